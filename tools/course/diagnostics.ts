// How TypeScript is asked about a student's code. It is not strict: a missing annotation or a possible
// `undefined` is seldom why an answer fails, and would hide the check's own message.
import ts from 'typescript';
import type { Mistake } from '../../course/checking/verdict.ts';
import type { Sources } from './imports.ts';

/** Gives a function that lists the mistakes of one file among `roots`: syntax first, then types. */
export type CompilerFor = (sources: Sources, roots: string[]) => (path: string) => Mistake[];

export const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  types: ['vite/client'],
  allowImportingTsExtensions: true,
  allowJs: true,
  noEmit: true,
  strict: false,
};
/** The codes of strict mode's mildest complaints: "possibly undefined", and "implicitly any". */
export const MERE_DOUBTS = new Set([
  2454, 2531, 2532, 2533, 2722, 18047, 18048, 18049, 7005, 7006, 7015, 7019, 7022, 7023, 7031, 7034,
  7053,
]);

/** The code of "Unknown keyword or identifier. Did you mean ...?" */
const MISSPELT_KEYWORD = 1435;

export function syntaxMistake(path: string, code: string): Mistake | undefined {
  const all = ts.transpileModule(code, { reportDiagnostics: true }).diagnostics ?? [];
  // In `export fucntion`, the parser first objects to `export`.
  const first = all.slice(0, 2).find((it) => it.code === MISSPELT_KEYWORD) ?? all[0];
  return first && mistakeOf(first, path, code);
}

export function mistakeOf(
  { start = 0, messageText }: ts.Diagnostic,
  file: string,
  code: string,
): Mistake {
  const line = code.slice(0, start).split('\n').length;
  const [text] = ts.flattenDiagnosticMessageText(messageText, '\n').split('\n');
  return { file, line, text, source: code.split('\n')[line - 1] };
}
