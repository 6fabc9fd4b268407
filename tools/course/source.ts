// Finds an exercise's function in the source, and rewrites it. It goes by the layout of the text,
// not by a parser, because it must also work on a student's file that does not parse.
import type { Exercise } from '../../course/exercise.ts';
import { setText, textOf, type Files } from '../project/files.ts';

export interface Found {
  file: string;
  /** From 1. */
  line: number;
  /** From `export` to the closing brace, without the doc comment. */
  code: string;
  start: number;
}

export const isSource = (path: string): boolean => /^src\/.*\.(ts|js|json)$/.test(path);

/** A line that begins something else, which a function with a missing brace must not swallow. */
const NEXT_DECLARATION = /\n+(?=\/\*\*|export |function |class )/;
/** Up to a brace at the left margin that has a blank line and then more of the margin after it. */
const UP_TO_CLOSING_BRACE = /^[^]*?\n\}(?=\s*\n\n\S)/;

export function findFunction(files: Files, { number, name }: Exercise): Found | undefined {
  const marker = new RegExp(`@exercise ${number}\\s+\\*/\\s*`);
  const named = new RegExp(`^(export )?(function|const) ${name}\\b`, 'm');
  const renamed = new RegExp(`(?<=${marker.source})^(export )?function\\b`, 'm');
  const sources = [...files.keys()].filter(isSource);
  const holds = (text: string) => (path: string) =>
    Buffer.from(files.get(path) ?? []).includes(text);
  // A student may have deleted the comment, and the marker with it.
  const file =
    sources.filter(holds('@exercise')).find((path) => marker.test(textOf(files, path))) ??
    sources.find(holds(`export function ${name}`));
  if (!file) return undefined;

  const text = textOf(files, file);
  const start = (named.exec(text) ?? renamed.exec(text))?.index;
  if (start === undefined) return undefined;
  const [most] = text.slice(start).split(NEXT_DECLARATION, 1);
  const code = UP_TO_CLOSING_BRACE.exec(most)?.[0] ?? most.trimEnd();
  return { file, start, code, line: text.slice(0, start).split('\n').length };
}

export function replaceFunction(files: Files, found: Found, code: string): void {
  const text = textOf(files, found.file);
  setText(
    files,
    found.file,
    text.slice(0, found.start) + code + text.slice(found.start + found.code.length),
  );
}

/** Splits a function that Prettier has laid out. The body keeps its indentation. */
export function partsOf(code: string): { signature: string; body: string } {
  const bodyStart = code.indexOf(' {\n') + ' {\n'.length;
  return { signature: code.slice(0, bodyStart), body: code.slice(bodyStart, -'\n}'.length) };
}

export function indent(text: string, by = '  '): string {
  return text.replace(/^(?=.)/gm, by);
}

/** Breaks each line that is longer than `width` at spaces. */
export function wrap(text: string, width: number): string {
  return text.replace(new RegExp(`^.{${width + 1},}$`, 'gm'), (line) =>
    `${line} `.replace(new RegExp(`(.{1,${width}}) `, 'g'), '$1\n').trimEnd(),
  );
}
