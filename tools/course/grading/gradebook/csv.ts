// Writes CSV files: any table, and the two that Moodle and Canvas import.
import { stringify } from 'csv-stringify/browser/esm/sync';
import type { Student } from './marks.ts';

export interface Total {
  student: Student;
  /** Undefined leaves the student's grade on the platform as it is. */
  points: number | undefined;
  /** For the student. Only Moodle imports it. */
  comment?: string;
}

type Cell = string | number | undefined;

/** The byte order mark makes Excel read accents. No cell can be taken for a formula. */
export const csvOf = (rows: Cell[][]): string =>
  stringify(rows, { bom: true, escape_formulas: true });

/**
 * An assignment's "Upload grading worksheet" needs Identifier, Grade and Last modified (grade).
 * The gradebook's own import can use ID number, for work that was not collected in Moodle.
 */
export function moodleCsv(totals: Total[]): string {
  const known = totals.filter(({ student }) => student.platform === 'Moodle');
  // An empty cell would wipe out a comment that is in Moodle, so the column is there only if it is used.
  const hasComments = totals.some(({ comment }) => comment);
  const rows = (known.length > 0 ? known : totals).map(({ student, points, comment }) => {
    const identifier = known.length > 0 ? `Participant ${student.id}` : '';
    return [
      identifier,
      student.name,
      student.givenId,
      points,
      '',
      ...(hasComments ? [comment] : []),
    ];
  });
  return csvOf([
    [
      'Identifier',
      'Full name',
      'ID number',
      'Grade',
      'Last modified (grade)',
      ...(hasComments ? ['Feedback comments'] : []),
    ],
    ...rows,
  ]);
}

/** Canvas looks for a student by ID, then by SIS User ID, and then by name. */
export function canvasCsv(totals: Total[], title: string, outOf: number): string {
  const POSSIBLE = 'Points Possible';
  const rows = totals.map(({ student: { name, id, givenId, platform }, points }) => {
    const ids = platform === 'Canvas' ? [id, ''] : ['', givenId];
    // Any row with those words would set the assignment's points.
    return [name.replaceAll(POSSIBLE, POSSIBLE.toLowerCase()), ...ids, '', '', points];
  });
  return csvOf([
    ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', title],
    [POSSIBLE, '', '', '', '', outOf],
    ...rows,
  ]);
}
