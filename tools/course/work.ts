// Which of a project's files are a student's work: what the checks read, and what is handed in.
import { ALL_EXERCISES } from '../../course/index.ts';
import { STUDENT_FILE } from '../project/student.ts';
import { ANSWERS_FILE } from '../../course/written.ts';
import type { Sources } from './imports.ts';

/** Only a handout has this file. It is what `npm run reset` goes back to. */
export const STARTERS_FILE = 'course/starters.json';

export interface Starters {
  /** 1 had exercises 1 to 14. */
  version: 1 | 2;
  /** The handout's exercises, by number. */
  functions: Record<number, { file: string; code: string } | undefined>;
  /** The finished code of those that the teacher has left out since they were handed out. */
  withdrawn?: Record<number, string | undefined>;
}

type Bytes = ReadonlyMap<string, Uint8Array>;

export const isSource = (path: string): boolean => /^src\/(?!lab\/).*\.(ts|js|json)$/.test(path);

export function isWork(path: string): boolean {
  return (
    isSource(path) ||
    path === STARTERS_FILE ||
    path === ANSWERS_FILE ||
    path === STUDENT_FILE ||
    ALL_EXERCISES.some(({ reads }) => reads?.test(path))
  );
}

const texts = new WeakMap<Uint8Array, string>();
/** What a decoder puts in place of bytes that it cannot read. */
const NOT_UTF_8 = '\ufffd';

/** Windows PowerShell saves text as UTF-16, and says so in the first two bytes. */
export const encodingOf = (bytes: Uint8Array): 'utf-16le' | 'utf-8' =>
  bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8';

/** The text of a file, with plain line ends and no byte order mark. Some tools add a second one. */
export function decode(bytes: Uint8Array = new Uint8Array()): string {
  const text =
    texts.get(bytes) ??
    charactersOf(bytes)
      .replace(/^\ufeff+/, '')
      .replace(/\r\n?/g, '\n');
  texts.set(bytes, text);
  return text;
}

/**
 * What is not UTF-8 is taken to be what Notepad calls ANSI. That is decided for each line, since
 * new questions are added to such a file as UTF-8.
 */
function charactersOf(bytes: Uint8Array): string {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (!text.includes(NOT_UTF_8) || encodingOf(bytes) !== 'utf-8') return text;
  const ansi = new TextDecoder('windows-1252').decode(bytes).split('\n');
  const lines = text.split('\n').map((line, at) => (line.includes(NOT_UTF_8) ? ansi[at] : line));
  return lines.join('\n');
}

export function sourcesOf(files: Bytes): Sources {
  const sources = [...files].filter(([path]) => isSource(path));
  return new Map(sources.map(([path, bytes]) => [path, decode(bytes)]));
}

/** Undefined if the file is missing or damaged. */
export function startersOf(files: Bytes): Starters | undefined {
  try {
    const starters: Starters = JSON.parse(decode(files.get(STARTERS_FILE)));
    const isWhole = Object.values(starters.functions).every((it) => typeof it?.code === 'string');
    return isWhole ? starters : undefined;
  } catch {
    return undefined;
  }
}
