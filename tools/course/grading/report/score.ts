// A student's points: those of the checks, with the teacher's marks. The weights come from
// settings.ts alone, so everybody is marked out of the same total.
import { EXERCISES } from '../../../../course/index.ts';
import { OUT_OF, sum } from '../../../../course/points.ts';
import { isAnswer, questionsOf, wordingsOf, type Question } from '../../../../course/written.ts';
import type { SetExercise } from '../../../../course/exercise.ts';
import { listOf } from '../../words.ts';
import type { Item, Marks } from '../gradebook/marks.ts';
import type { Row } from '../rows.ts';

export const TOTAL = sum([OUT_OF.exercises, OUT_OF.questions]);

export interface Labelled extends Item {
  /** As in "exercise 7", "7a" or "the total". */
  label: string;
}

export interface Answer extends Labelled {
  /** In the wording that this student answered. */
  question: Question;
  text: string;
}

export interface Score {
  exercises: Labelled[];
  answers: Answer[];
  total: Labelled;
  /** Undefined if nothing could be marked, and the teacher has given no total. */
  points: number | undefined;
}

export function exerciseItem({ student, results }: Row, { number, weight }: SetExercise): Labelled {
  const { state, fingerprint = '' } = results[number] ?? {};
  const share = Number(state === 'solved');
  return {
    key: `${number} ${student.key}`,
    label: `exercise ${number}`,
    weight,
    share,
    fingerprint,
  };
}

/** One for each question that is asked. Of a student's answers to two wordings, the later counts. */
export function answerItems({ student, answers }: Row, exercise: SetExercise): Answer[] {
  return questionsOf(exercise).map((latest) => {
    const { label, weight } = latest;
    const wordings = wordingsOf(exercise).filter((it) => it.label === label && answers[it.id]);
    const question =
      wordings.findLast(({ id }) => isAnswer(answers[id]?.text)) ?? wordings.at(-1) ?? latest;
    const { text = '', fingerprint = '' } = answers[question.id] ?? {};
    const share = isAnswer(text) ? undefined : 0;
    return { key: `${label} ${student.key}`, label, weight, share, fingerprint, question, text };
  });
}

export function scoreOf(row: Row, marks: Marks): Score {
  const exercises = EXERCISES.map((exercise) => exerciseItem(row, exercise));
  const answers = EXERCISES.flatMap((exercise) => answerItems(row, exercise));
  const earned = marks.pointsOf(...exercises, ...answers);
  const total = {
    key: `total ${row.student.key}`,
    label: 'the total',
    weight: TOTAL,
    share: TOTAL && earned / TOTAL,
    fingerprint: row.fingerprint,
    isTotal: true,
  };
  const isMarked =
    !row.problem || [total, ...exercises, ...answers].some((it) => marks.isByHand(it));
  return { exercises, answers, total, points: isMarked ? marks.pointsOf(total) : undefined };
}

/** What the teacher should know of the marks that were given by hand. */
export function notesOnMarks(row: Row, marks: Marks): string[] {
  const { exercises, answers, total } = scoreOf(row, marks);
  const changed = [...exercises, ...answers, total].filter((it) => marks.isOutdated(it));
  const note = (words: string, items: Labelled[]): string[] =>
    items.length > 0 ? [`${words}: ${listOf(items.map(({ label }) => label))}.`] : [];
  return [
    ...note(
      'Changed since you marked it',
      changed.filter((it) => !marks.isSuperseded(it)),
    ),
    ...note(
      'New work earns more than you gave, so it counts instead',
      changed.filter((it) => marks.isSuperseded(it)),
    ),
    ...note(
      'Points set by hand',
      [...exercises, total].filter((it) => marks.isByHand(it)),
    ),
  ];
}

/** Whose exercises have marks by hand, but no row. The key of such a mark is a word, then the student's. */
export function markedButAbsent(rows: Row[], marks: Marks): string[] {
  const present = new Set(rows.map(({ student }) => student.key));
  const owners = marks.keys.flatMap((key) => /^(?:\d+[a-z]?|total) (.*)/.exec(key)?.[1] ?? []);
  return [...new Set(owners)].filter((key) => !present.has(key));
}

/** All that the teacher should know of a row. It may name a classmate. */
export function teachersNotes(row: Row, marks: Marks): string[] {
  return [row.problem ?? [], notesOnMarks(row, marks), row.student.remarks, row.notes].flat();
}
