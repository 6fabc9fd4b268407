// Chooses what to call a student: by a platform's account, by the name in the work, or by a file.
import { zipName, type Signature } from '../../../project/student.ts';
import type { Account } from './platforms.ts';

/** A platform knows who has handed in, but a student may have typed any name. */
export function nameOf(account?: Account, signature?: Signature): string | undefined {
  if (!account?.name) return signature?.name ?? account?.id;
  const isBetter =
    account.platform === 'Canvas' && signature && isSamePerson(account.name, signature.name);
  return isBetter ? signature.name : account.name;
}

/** Does every longer word of one name occur in the other, apart from accents and letter case? */
export function isSamePerson(a: string, b: string): boolean {
  const wordsOf = (name: string): string[] =>
    name
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/\p{L}{2,}/gu) ?? [];
  const isIn = (name: string, other: string): boolean =>
    wordsOf(name).every((word) => wordsOf(other).join('').includes(word));
  return isIn(a, b) || isIn(b, a);
}

/** From "submission-Ana-Muñoz.zip", "submission - Ana Muñoz.zip" or "Ana Muñoz - submission.zip". */
export function nameIn(fileName: string): string {
  const stem = stemOf(fileName);
  const name = stem.startsWith('submission-')
    ? stem.slice('submission-'.length).replaceAll('-', ' ')
    : stem.replace(/^submission( - |$)| - submission$/i, '');
  return name || fileName;
}

/** Is it one of the names that `npm run submit` gives to this student's zip? */
export function isOwnZipName(fileName: string, { name, id }: Signature): boolean {
  const own = ['', name, `${name} ${id}`].map((typed) => zipName('submission', typed));
  return own.includes(stemOf(fileName).normalize());
}

/** Without ".zip", and without the "(2)" that a second download gets. */
export const stemOf = (name: string): string => name.replace(/ ?(\(\d+\))?(\.zip)?$/i, '');
