// The teacher's files in a class's folder: the marks that were saved there, and names for new files.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PROJECT_FOLDER, UserError } from '../../../project/command.ts';
import { decode } from '../../work.ts';
import { Marks } from './marks.ts';

/** A browser saves a second one as "marks (1).json". */
const SAVED_MARKS = /^marks[-\d ()]*\.json$/i;
/** Git ignores that folder, and it goes into no handout. */
const STAMP_FILE = join(PROJECT_FOLDER, 'backups/marks-stamp.txt');

/**
 * A random word that only the teacher's reports know. They put it into each marks file, which tells
 * that file from one that a student has handed in.
 */
export function ownStamp(): string {
  const known = existsSync(STAMP_FILE) && readFileSync(STAMP_FILE, 'utf8').trim();
  if (known) return known;
  const stamp = randomUUID();
  mkdirSync(dirname(STAMP_FILE), { recursive: true });
  writeFileSync(STAMP_FILE, stamp);
  return stamp;
}

/**
 * Merges the folder's marks files that have the stamp, and the `named` ones, so that several teachers
 * can share the marking. The folder's other marks files are the `strangers`.
 */
export function readMarks(
  folder: string,
  stamp: string,
  named: string[] = [],
): { marks: Marks; strangers: string[] } {
  const found = readdirSync(folder)
    .filter((name) => SAVED_MARKS.test(name))
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile() && !named.includes(path));
  const stamped = found.filter((path) => decode(readFileSync(path)).includes(stamp));
  const marks = new Marks(stamp);
  for (const path of [...stamped, ...named]) {
    if (!existsSync(path)) throw new UserError(`There is no marks file at ${path}.`);
    try {
      marks.read(decode(readFileSync(path)));
    } catch (error) {
      throw new UserError(
        `${path} cannot be read: ${(error as Error).message}.\nMove it away, and save it again from the report.`,
      );
    }
    console.log(`Your marks are taken from ${path}`);
  }
  return { marks, strangers: found.filter((path) => !stamped.includes(path)) };
}

/** The paths for `names`, with a number in all if one is taken. A teacher may have edited those. */
export function unusedPaths(folder: string, names: string[]): string[] {
  for (let copy = 1; ; copy++) {
    const ending = copy > 1 ? `-${copy}` : '';
    const paths = names.map((name) => join(folder, name.replace(/(?=\.|$)/, ending)));
    if (!paths.some((path) => existsSync(path))) return paths;
  }
}
