// Grades everything in a class's folder, and makes one row for each student.
import { basename } from 'node:path';
import { EXERCISES } from '../../../course/index.ts';
import { sum } from '../../../course/points.ts';
import { sortByStudent, type Find, type HandIn } from './class/students.ts';
import { findSubmissions, type Submission } from './class/submissions.ts';
import { NO_PROJECT, recognizeExercises } from './exercise-projects.ts';
import type { Student } from './gradebook/marks.ts';
import type { Grade, Grader } from './grader.ts';

/** Enough to keep every processor busy, and few enough to fit in memory. */
const AT_ONCE = 4;

export interface Row extends Grade {
  student: Student;
  /** Why nothing could be marked. */
  problem?: string;
}

/** `onGraded` hears of each project as it is done. */
export async function gradeClass(
  folder: string,
  grader: Pick<Grader, 'grade'>,
  onGraded: (path: string) => void = () => {},
): Promise<Row[]> {
  const gradeOne = async ({ read, ...place }: Submission): Promise<Find<Grade>> => {
    try {
      const project = read && (await grader.grade(read()));
      if (project) onGraded(place.path.join('/') || basename(folder));
      return { ...place, project };
    } catch (error) {
      return { ...place, problem: `It cannot be read: ${(error as Error).message}.` };
    }
  };
  const finds: Promise<Find<Grade>>[] = [];
  for (const submission of findSubmissions(folder, recognizeExercises)) {
    finds.push(gradeOne(submission));
    await finds.at(-AT_ONCE);
  }
  return sortByStudent(await Promise.all(finds), basename(folder)).map(rowOf);
}

function checkedPoints({ results }: Grade): number {
  return sum(
    EXERCISES.map(({ number, weight }) => (results[number]?.state === 'solved' ? weight : 0)),
  );
}

/** A file's date is lost in a download, so the best copy is marked. Of equal ones, it is the last. */
function rowOf({ student, copies, problem = NO_PROJECT }: HandIn<Grade>): Row {
  const answersIn = ({ answers }: Grade): number => Object.keys(answers).length;
  const best = copies
    .toSorted(
      ({ project: a }, { project: b }) =>
        checkedPoints(a) - checkedPoints(b) || answersIn(a) - answersIn(b),
    )
    .at(-1);
  if (!best) return { student, problem, fingerprint: '', results: {}, answers: {}, notes: [] };
  const remarks = copies
    .filter(({ project }) => project.fingerprint !== best.project.fingerprint)
    .map(
      ({ path, project }) =>
        `Two copies differ. ${best.path} is marked (${checkedPoints(best.project)} for the exercises), and not ${path} (${checkedPoints(project)}).`,
    );
  const submission = remarks.length > 0 ? best.path : student.submission;
  return {
    ...best.project,
    student: { ...student, submission, remarks: [...remarks, ...student.remarks] },
  };
}
