// student.json, in which a submission says whose it is. `npm run submit` and the site both write it.

export const STUDENT_FILE = 'student.json';

/** The words with which a student is asked. */
export const PROMPTS = {
  name: 'Your full name',
  id: 'Your student number, if you have one',
};

/** In characters. */
const LONGEST = 100;

export interface Signature {
  name: string;
  /** It may be empty. */
  id: string;
}

/** Format 1. Later releases must go on reading it. */
export function writeStudent({ name, id }: Signature): string {
  return `${JSON.stringify({ version: 1, name: oneLine(name), id: oneLine(id) }, null, 2)}\n`;
}

/** Undefined if the file is empty or damaged, or gives no name. */
export function readStudent(json: string): Signature | undefined {
  try {
    const { name, id } = JSON.parse(json);
    return oneLine(name) ? { name: oneLine(name), id: oneLine(id) } : undefined;
  } catch {
    return undefined;
  }
}

/** What `npm run submit` calls its zip, without the ending. `typed` is what followed the command. */
export function zipName(stem: string, typed: string): string {
  return [stem, ...(typed.match(/[\p{L}\p{M}\d]+/gu) ?? [])].join('-');
}

function oneLine(value: unknown): string {
  if (typeof value !== 'string' && typeof value !== 'number') return '';
  const text = String(value).replace(/[\s\p{Control}\p{Bidi_Control}]+/gu, ' ');
  return text.normalize().trim().slice(0, LONGEST);
}
