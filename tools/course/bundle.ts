// Makes one script of a student's function and the helpers that it uses. `check`, `grade` and the
// course's site all use it, so it needs nothing but TypeScript. course/checking/load.ts runs it.
import ts from 'typescript';
import { SCRIPT_NAME } from '../../course/checking/load.ts';
import type { Mistake } from '../../course/checking/verdict.ts';
import { slicesOf, type Slice } from './helpers.ts';
import { importsOf, resolveImport } from './imports.ts';
import type { Binding } from './names.ts';
import type { Project } from './project.ts';
import { remembering } from './remember.ts';
import type { Found } from './source.ts';
import { joinAtLines } from './statements.ts';
import { withSteps } from './steps.ts';

/** For code that does not compile. */
export class CompileError extends Error {
  constructor(readonly mistake: Mistake) {
    super(mistake.text);
  }
}

/** Its value is an `AnswerScript`, which also has the other exercises that the function calls. */
export function bundleAnswer(number: number, work: Project): string {
  const numbers = new Set([number]);
  const entries: string[] = [];
  for (const next of numbers) {
    const found = work.functions.get(next);
    if (!found || (next !== number && !compiles(found, work))) continue;
    entries.push(`${next}: ${modulesOf(found, work)}`);
    for (const { calls, exportedCalls } of slicesOf(found, work)) {
      for (const called of [...calls.values(), ...exportedCalls.values()]) numbers.add(called);
    }
  }
  return `({\n${entries.join(',\n')}})`;
}

export function compiles(found: Found, work: Project): boolean {
  const slices = slicesOf(found, work);
  if (slices.some(({ statements }) => [...statements].some((it) => it.isBroken))) return false;
  try {
    return Boolean(modulesOf(found, work));
  } catch (error) {
    if (error instanceof CompileError) return false;
    throw error;
  }
}

/** Each "file:line" of the student's code that a stack goes through, the innermost first. */
export function placesIn(stack: string, script: string): string[] {
  const lines = script.split('\n');
  return stack
    .split(`${SCRIPT_NAME}:`)
    .slice(1)
    .flatMap((rest) => {
      const marked = lines.slice(0, parseInt(rest)).findLast((line) => PLACE.test(line));
      return PLACE.exec(marked ?? '')?.[1] || [];
    });
}

export function importLine({ ours, theirs, from }: Binding): string {
  const name = theirs === ours ? ours : `${theirs} as ${ours}`;
  const path = JSON.stringify(from).slice(1, -1).replaceAll("'", "\\'");
  return `import ${theirs === '*' ? name : `{ ${name} }`} from '${path}'`;
}

/** The comment before each compiled statement. It is empty for those that the course adds. */
const PLACE = /\/\*@(.*?)\*\//;
const remember = remembering<string>();

function modulesOf(found: Found, work: Project): string {
  const slices = slicesOf(found, work);
  const paths = slices.map(({ outline }) => outline.path);
  const modules = slices.map((slice, at) => {
    const { path } = slice.outline;
    const source = sourceOf(slice) + (at === 0 ? `\nexports.$answer = ${found.name};` : '');
    const code = remember(`${path} ${source}`, () => compile(path, source));
    const imports = importsOf(source).map((name) => {
      return [name, paths.indexOf(resolveImport(work.sources, path, name) ?? '')];
    });
    try {
      // This only parses it. It finds what TypeScript's parser lets through, such as `let a, a`.
      new Function(code);
    } catch (error) {
      const [{ line, code: source }] = slice.statements;
      const text = (error as Error).message;
      throw new CompileError({ file: path, line, text, source: source.split('\n')[0] });
    }
    return `[${JSON.stringify(imports)}, function (exports, require, pivot2dCourse) {\n${code}}]`;
  });
  return `[${modules.join(',\n')}]`;
}

function sourceOf({ outline, statements, imports, calls, exportedCalls }: Slice): string {
  if (outline.path.endsWith('.json')) {
    const json = JSON.stringify(outline.work.sources.get(outline.path));
    return `Object.assign(exports, exports.default = JSON.parse(${json}));`;
  }
  const body = (number: number): string =>
    `(...given) { return pivot2dCourse.call(${number}, given); }`;
  return [
    joinAtLines([
      ...[...imports.values()].map((it) => ({ line: 1, code: importLine(it) })),
      ...[...statements].map((it) => ({ line: it.line, code: withSteps(it) })),
    ]),
    ...[...calls].map(([name, number]) => `function ${name}${body(number)}`),
    ...[...exportedCalls].map(([name, number]) => `exports.${name} = function ${body(number)};`),
  ].join('\n');
}

function compile(path: string, source: string): string {
  const { outputText } = ts.transpileModule(source, {
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.CommonJS,
      moduleDetection: ts.ModuleDetectionKind.Force,
    },
    transformers: { before: [() => (file) => markPlaces(file, path)] },
  });
  // A script, unlike a module, may not even mention `import.meta`.
  return outputText.replaceAll('import.meta', '({ env: {} })');
}

/** TypeScript lays the code out anew, so each statement takes its file and line along. */
export function markPlaces(file: ts.SourceFile, path: string): ts.SourceFile {
  function visit(node: ts.Node): void {
    if (ts.isStatement(node) && !ts.isBlock(node)) {
      const line = file.getLineAndCharacterOfPosition(node.getStart(file)).line + 1;
      const isAdded = node.getText(file).startsWith('return pivot2dCourse.call');
      const comment = `@${isAdded ? '' : `${path.replaceAll('*', '')}:${line}`}`;
      ts.addSyntheticLeadingComment(node, ts.SyntaxKind.MultiLineCommentTrivia, comment);
    }
    ts.forEachChild(node, visit);
  }
  visit(file);
  return file;
}
