// What the commands ask of the project that they are run in.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Exercise } from '../../course/exercise.ts';
import { EXERCISES } from '../../course/index.ts';
import { PROJECT_FOLDER, UserError } from '../project/command.ts';
import { readFolder, type Files } from '../project/files.ts';
import { STARTERS_FILE } from './handout.ts';
import { isSource } from './source.ts';

/** False on main, where every exercise is solved. */
export const isHandout = (): boolean => existsSync(join(PROJECT_FOLDER, STARTERS_FILE));

export const ON_MAIN =
  'This is the finished game, with every exercise solved. To do them yourself, run: npm run course';

/** Is this a file that the checks look at? */
export function isWork(path: string): boolean {
  return (
    isSource(path) || path === STARTERS_FILE || EXERCISES.some(({ reads }) => reads?.test(path))
  );
}

export const readWork = (): Files => readFolder(PROJECT_FOLDER, isWork);

/** The exercise that a typed word names. `script` is for the example in the message. */
export function exerciseNamed(word: string | undefined, script: string): Exercise {
  const exercise = EXERCISES.find(({ number }) => number === Number(word));
  if (exercise) return exercise;
  const problem = word === undefined ? 'Which exercise?' : `There is no exercise "${word}".`;
  throw new UserError(
    `${problem} Give a number from 1 to ${EXERCISES.length}, as in: npm run ${script} 1`,
  );
}
