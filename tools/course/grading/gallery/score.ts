// What the gallery knows of a class, and the marks that follow from the rubric. It runs in Node and
// in the gallery's page.
import { sum } from '../../../../course/points.ts';
import { csvOf } from '../gradebook/csv.ts';
import type { Item, Marks, Student } from '../gradebook/marks.ts';

export const CSV_FILE = 'projects.csv';

export interface Criterion {
  name: string;
  points: number;
  levels: { title: string; text: string }[];
}

export interface Exhibit {
  student: Student;
  title: string;
  fingerprint: string;
  /** The address of the script that holds its `Game`. Without one, nothing could be read. */
  script?: string;
  /** Why it cannot be played. */
  problem?: string;
}

export interface Gallery {
  classId: string;
  rubric: Criterion[];
  exhibits: Exhibit[];
  /** The text of a marks file. */
  savedMarks: string;
  /** The sandbox's script. */
  player: string;
}

/** One student's game. It is loaded when the teacher comes to it, since a class's art is large. */
export interface Game {
  /** All its code, as one module. Empty if that does not compile. */
  main: string;
  /** What the game can load, in base64. */
  files: Record<string, string>;
  sources: Record<string, string>;
  /** The student's page, as HTML. */
  report: string;
}

export function itemOf({ student, fingerprint }: Exhibit, { name, points }: Criterion): Item {
  return { key: `${student.key} project ${name}`, weight: points, share: undefined, fingerprint };
}

export const outOf = (rubric: Criterion[]): number => sum(rubric.map(({ points }) => points));

/** There is no total until every line has a mark, so that no half-marked work is uploaded. */
export function totalOf(exhibit: Exhibit, rubric: Criterion[], marks: Marks): number | undefined {
  const items = rubric.map((criterion) => itemOf(exhibit, criterion));
  return items.some((it) => marks.isWaiting(it)) ? undefined : marks.pointsOf(...items);
}

export function commentOn(exhibit: Exhibit, rubric: Criterion[], marks: Marks): string {
  const comments = rubric.flatMap((criterion) => {
    const { comment } = marks.of(itemOf(exhibit, criterion));
    return comment ? `${criterion.name}: ${comment}` : [];
  });
  return comments.join(' | ');
}

export function projectsCsv(exhibits: Exhibit[], rubric: Criterion[], marks: Marks): string {
  const rows = exhibits.map((exhibit) => {
    const { submission, name, id, remarks } = exhibit.student;
    const items = rubric.map((criterion) => itemOf(exhibit, criterion));
    const points = items.map((it) => (marks.isWaiting(it) ? undefined : marks.pointsOf(it)));
    const changed =
      items.some((it) => marks.isOutdated(it)) && 'The work has changed since you marked it.';
    const notes = [exhibit.problem, changed, ...remarks].filter(Boolean);
    const total = totalOf(exhibit, rubric, marks);
    return [
      submission,
      name,
      id,
      exhibit.title,
      ...points,
      total,
      outOf(rubric),
      commentOn(exhibit, rubric, marks),
      notes.join(' | '),
    ];
  });
  const names = rubric.map(({ name }) => name);
  return csvOf([
    ['submission', 'name', 'id', 'game', ...names, 'points', 'out of', 'comments', 'notes'],
    ...rows,
  ]);
}
