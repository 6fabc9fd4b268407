// `npm run grade FOLDER` runs this project's checks on every submission, and writes one CSV.
import { existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { EXERCISES } from '../../../course/index.ts';
import { runCommand, typedPath, UserError } from '../../project/command.ts';
import { textOf, type Files } from '../../project/files.ts';
import { Checker } from '../checker.ts';
import { STARTERS_FILE } from '../handout.ts';
import { findFunction } from '../source.ts';
import { findSubmissions, type Submission } from '../submissions.ts';

const checker = new Checker();

interface Grade {
  /** 1 or 0 for each exercise. Empty if the submission could not be checked at all. */
  marks: number[];
  notes: string[];
}

async function grade(submission: Submission): Promise<Grade> {
  if ('problem' in submission) return { marks: [], notes: [submission.problem] };
  let work: Files;
  try {
    work = submission.read();
  } catch (error) {
    return { marks: [], notes: [`It cannot be read: ${(error as Error).message}.`] };
  }
  const verdicts = await checker.checkEach(EXERCISES, work);
  const notes = EXERCISES.flatMap((exercise, at) => {
    const { state, message } = verdicts[at];
    // An exercise that was never begun needs no explanation.
    const code = findFunction(work, exercise)?.code;
    const untouched = code && textOf(work, STARTERS_FILE).includes(JSON.stringify(code));
    return state === 'solved' || untouched ? [] : `${exercise.number}: ${message.split('\n')[0]}`;
  });
  const marks = verdicts.map(({ state }) => Number(state === 'solved'));
  if (!work.has(STARTERS_FILE) && marks.every(Boolean)) {
    notes.unshift(`It has no ${STARTERS_FILE}, so it may be a copy of the solved main branch.`);
  }
  return { marks, notes };
}

/** A teacher may have typed marks into the last one. */
function unusedName(folder: string): string {
  let path = join(folder, 'grades.csv');
  for (let copy = 2; existsSync(path); copy++) path = join(folder, `grades-${copy}.csv`);
  return path;
}

await runCommand(async (name, ...more) => {
  if (!name || more.length > 0) {
    throw new UserError('Name one folder of submissions, as in: npm run grade "../class 2B"');
  }
  const path = typedPath(name);
  if (!existsSync(path)) throw new UserError(`There is no folder or zip at ${path}.`);
  console.log("This runs the students' code on this computer, with your permissions.\n");

  const rows = [];
  for (const submission of findSubmissions(path)) {
    const { marks, notes } = await grade(submission);
    const solved = marks.length > 0 ? marks.filter(Boolean).length : '';
    rows.push([
      submission.name,
      ...EXERCISES.map((_, at) => marks[at] ?? ''),
      solved,
      notes.join(' | '),
    ]);
    console.log(`${submission.name}: ${solved === '' ? notes[0] : `${solved} of ${marks.length}`}`);
  }
  if (rows.length === 0) throw new UserError(`${path} holds no submissions.`);

  const heading = [
    'submission',
    ...EXERCISES.map(({ number, name }) => `${number} ${name}`),
    'solved',
    'notes',
  ];
  const output = unusedName(statSync(path).isDirectory() ? path : dirname(path));
  // The byte order mark is what makes Excel read accents.
  writeFileSync(output, stringify([heading, ...rows], { bom: true, escape_formulas: true }));
  console.log(`\nWrote ${output}`);
});
