// The teacher's files in a class's folder: the marks that were saved there, and names for new files.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../../project/command.ts';
import { decode } from '../../work.ts';
import { Marks } from './marks.ts';

/** A browser saves a second one as "marks (1).json". */
const SAVED_MARKS = /^marks[-\d ()]*\.json$/i;

/** All the files are merged, so several teachers can share the marking. */
export function readMarks(folder: string): Marks {
  const marks = new Marks();
  for (const name of readdirSync(folder).filter((it) => SAVED_MARKS.test(it))) {
    const path = join(folder, name);
    try {
      marks.read(decode(readFileSync(path)));
    } catch (error) {
      throw new UserError(
        `${path} cannot be read: ${(error as Error).message}.\nMove it away, and save it again from the report.`,
      );
    }
    console.log(`Your marks are taken from ${path}`);
  }
  return marks;
}

/** The paths for `names`, with a number in all if one is taken. A teacher may have edited those. */
export function unusedPaths(folder: string, names: string[]): string[] {
  for (let copy = 1; ; copy++) {
    const ending = copy > 1 ? `-${copy}` : '';
    const paths = names.map((name) => join(folder, name.replace(/(?=\.|$)/, ending)));
    if (!paths.some((path) => existsSync(path))) return paths;
  }
}
