// Finds the exercises' functions in anybody's source, with TypeScript's parser. It uses nothing of
// Node, so that a browser can do the same.
import ts from 'typescript';
import { ALL_EXERCISES } from '../../course/index.ts';
import { importedFiles, type Sources } from './imports.ts';
import { declaredBy, exportedBy } from './names.ts';
import { remembering } from './remember.ts';
import { statementsOf, type Statement } from './statements.ts';
import type { Starters } from './work.ts';

export interface Found {
  file: string;
  /** Its lines, counted from 1. */
  line: number;
  lastLine: number;
  /** The whole declaration, without its doc comment, and where that starts in the file. */
  code: string;
  start: number;
  /** What it is called now. A student may have renamed it. */
  name: string;
  /** By the word before it, or by `export { name }`. */
  exported: boolean;
  /** The code up to the function's body. */
  signature: string;
  /** All that stands between it and the statement before. */
  comments: string;
  /** Does its code fail to parse? */
  isBroken: boolean;
}

export const markerOf = (number: number): RegExp => new RegExp(`@exercise ${number}\\b`);

/** By exercise number. A copy of a file that nothing imports is not looked at. */
export function findFunctions(sources: Sources, starters?: Starters): Map<number, Found> {
  const candidates = [...sources].flatMap(([path, text]) => [...functionsIn(path, text)]);
  const isMarked = ([number, { file }]: [number, Found]): boolean =>
    markerOf(number).test(sources.get(file) ?? '');
  const marked = candidates.filter(isMarked);
  // Following the imports takes longer than a check does, and a tidy project has no need of it.
  const isTidy =
    new Map(candidates).size === marked.length &&
    new Map(marked).size === marked.length &&
    marked.every(([number, { file }]) => (starters?.functions[number]?.file ?? file) === file);
  if (isTidy) return new Map(marked);

  // Another file may have a function of the same name. The marker settles it, or else the first import.
  const imported = [...importedFiles(sources)].flatMap((path) =>
    candidates.filter(([, { file }]) => file === path),
  );
  const best = [...imported.filter(isMarked), ...imported];
  return new Map(best.reverse());
}

const remember = remembering<[number, Omit<Found, 'file'>][]>();

/** The exercises of one file: each by its name, or else by the marker in its doc comment. */
export function functionsIn(file: string, text: string): Map<number, Found> {
  const exercises = remember(text, () =>
    ALL_EXERCISES.flatMap(({ number, name }) => {
      const marker = markerOf(number);
      const isMarked = marker.test(text);
      if (!isMarked && !text.includes(`function ${name}`) && !text.includes(`const ${name}`))
        return [];
      const functions = allFunctionsIn(text);
      const named = functions.filter((it) => it.name === name && (isMarked || isSurely(it)));
      // A line of prose that mentions the function is no rival to it.
      const match =
        named.findLast(({ isBroken }) => !isBroken) ??
        named.findLast(({ exported }) => exported) ??
        named.at(-1) ??
        functions.find(({ comments }) => marker.test(comments));
      return match ? [[number, match]] : [];
    }),
  );
  return new Map(exercises.map(([number, found]) => [number, { ...found, file }]));
}

/** With no marker to go by, a constant of the right name counts only if it is exported. */
const isSurely = ({ exported, code }: Omit<Found, 'file'>): boolean =>
  exported || code.startsWith('function');

/** Every function and constant at the top level of a file. */
function allFunctionsIn(text: string): Omit<Found, 'file'>[] {
  const statements = statementsOf(text);
  const exports = statements.flatMap(exportedBy).filter(({ from }) => !from);
  const exported = new Set(exports.map(({ ours }) => ours));
  return statements.flatMap((statement, at) => {
    const { node, start, end, line, lastLine, isBroken } = statement;
    const [name] = declaredBy(statement);
    const isFunction = isBroken || ts.isFunctionDeclaration(node) || ts.isVariableStatement(node);
    if (!name || !isFunction) return [];
    return {
      name,
      start,
      line,
      lastLine,
      isBroken,
      exported: exported.has(name),
      code: text.slice(start, end),
      signature: text.slice(start, startOfBody(statement)),
      comments: text.slice(statements[at - 1]?.end ?? 0, start),
    };
  });
}

function startOfBody({ node, offset, start, code, isBroken }: Statement): number {
  if (isBroken) return start + Math.max(0, code.indexOf('{\n'));
  const value = ts.isVariableStatement(node)
    ? node.declarationList.declarations[0].initializer
    : node;
  const body = value && ts.isFunctionLike(value) && 'body' in value ? value.body : value;
  return offset + (body ?? node).getStart();
}

export function replaceFunction(text: string, found: Found, code: string): string {
  return text.slice(0, found.start) + code + text.slice(found.start + found.code.length);
}

/** The lines between the braces of a function that Prettier has laid out. */
export function bodyOf({ code, signature }: Found): string {
  return code.slice(`${signature}{\n`.length, -'\n}'.length);
}

export function withBody({ signature }: Found, body: string): string {
  return `${signature}{\n${body}\n}`;
}

/** What the parser sees in some code: no comments and no layout. */
export function tokensOf(code: string): string[] {
  const scanner = ts.createScanner(ts.ScriptTarget.Latest, true, undefined, code);
  const tokens: string[] = [];
  while (scanner.scan() !== ts.SyntaxKind.EndOfFileToken) tokens.push(scanner.getTokenText());
  return tokens;
}

/** The names that a file gives out in lists, as in `export { a, b as c }`. */
export function listedExports(text: string): string[] {
  return statementsOf(text).flatMap(({ node }) => {
    const list = ts.isExportDeclaration(node) ? node.exportClause : undefined;
    return list && ts.isNamedExports(list) ? list.elements.map(({ name }) => name.text) : [];
  });
}
