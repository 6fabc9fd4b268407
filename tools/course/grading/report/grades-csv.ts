// grades.csv: the marks for a spreadsheet, with 1 or 0 for each exercise unless the teacher set it.
import { EXERCISES } from '../../../../course/index.ts';
import { OUT_OF, sum } from '../../../../course/points.ts';
import { isAnswer } from '../../../../course/written.ts';
import { csvOf } from '../gradebook/csv.ts';
import type { Marks } from '../gradebook/marks.ts';
import type { Row } from '../rows.ts';
import { exerciseItem, scoreOf, teachersNotes, TOTAL } from './score.ts';

const BY_NUMBER = EXERCISES.toSorted((a, b) => a.number - b.number);
const HEADINGS = [
  'submission',
  'name',
  'id',
  'given id',
  ...BY_NUMBER.map(({ number, name }) => `${number} ${name}`),
  'solved',
  'points',
  'out of',
  'questions answered',
  'answers to mark',
  'written points',
  'total',
  'total out of',
  'notes',
];

export function gradesCsv(rows: Row[], marks: Marks): string {
  return csvOf([HEADINGS, ...rows.map((row) => cellsOf(row, marks))]);
}

function cellsOf(row: Row, marks: Marks): (string | number | undefined)[] {
  const { submission, name, id, givenId } = row.student;
  const { exercises, answers, points } = scoreOf(row, marks);
  const ifMarked = (value: number): number | undefined =>
    points === undefined ? undefined : value;
  const shares = BY_NUMBER.map((exercise) =>
    sum([marks.shareOf(exerciseItem(row, exercise)) ?? 0]),
  );
  const failures = BY_NUMBER.flatMap(({ number }) => {
    const message = row.results[number]?.message;
    return message ? `${number}: ${message.split('\n')[0]}` : [];
  });
  return [
    submission,
    name,
    id,
    givenId,
    ...shares.map(ifMarked),
    ifMarked(shares.filter((share) => share === 1).length),
    ifMarked(marks.pointsOf(...exercises)),
    OUT_OF.exercises,
    ifMarked(answers.filter(({ text }) => isAnswer(text)).length),
    ifMarked(answers.filter((it) => marks.isWaiting(it)).length),
    ifMarked(marks.pointsOf(...answers)),
    points,
    TOTAL,
    [...teachersNotes(row, marks), ...failures].join(' | '),
  ];
}
