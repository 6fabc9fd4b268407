// What is wrong with a student's answer, as far as can be told without running it.
import { describeMistake, type Mistake } from '../../course/checking/verdict.ts';
import type { Exercise } from '../../course/exercise.ts';
import { syntaxMistake, type CompilerFor } from './diagnostics.ts';
import { slicesOf, type Slice } from './helpers.ts';
import { importedFiles, importsOf, resolveImport, type Sources } from './imports.ts';
import { declaredBy, isAction } from './names.ts';
import type { Project } from './project.ts';
import { whyNotImported } from './slips.ts';
import { listedExports, tokensOf, type Found } from './source.ts';
import { joinAtLines, statementsOf, type Statement } from './statements.ts';

/** A line that begins with a capital letter and three plain words, as in "Here is the function:". */
const SENTENCE = /^[\s*#>-]*\p{Lu}[\p{L}'’]*[!,.:*]*( [\p{L}'’`]+[!,.:*]*){2}[^=;{}]*$/u;

export function whyMissing({ number, name }: Exercise, { starters, sources }: Project): string {
  const file = starters?.functions[number]?.file;
  if (file && !sources.has(file)) return `${file} is missing, and ${name} with it.`;
  const where = file ?? 'the files that the game imports';
  return `There is no function ${name} in ${where}. To start again: npm run reset ${number}`;
}

/** Why the function is not worth running, if it is not. */
export function whyUnusable(exercise: Exercise, found: Found, work: Project): string | undefined {
  const slices = slicesOf(found, work);
  for (const { outline, statements, imports } of slices) {
    const broken = [...statements].find(({ isBroken }) => isBroken);
    if (broken) return whyBroken(outline.path, broken);
    for (const binding of imports.values()) {
      const { from = '', statement } = binding;
      const lacking = outline.imported(from) ? undefined : `An answer cannot use "${from}".`;
      const text = whyNotImported(binding, outline) ?? lacking;
      if (!text) continue;
      return describeMistake({
        file: outline.path,
        line: statement.line,
        text,
        source: statement.code,
      });
    }
  }
  const shortcut = whyNotAllowed(exercise, slices);
  // The first handout did not ask its students to do without them.
  if (shortcut && work.starters?.version !== 1) return shortcut;
  const caller = staleCaller(exercise, found, work.sources);
  if (!caller) return undefined;
  return `The function at ${found.file}:${found.line} is now named ${found.name}, but ${caller} still asks for ${exercise.name}. Give it its name back.`;
}

/** Why the answer will not do, if it uses a function that would do the exercise for the student. */
function whyNotAllowed({ name, without }: Exercise, slices: Slice[]): string | undefined {
  if (!without) return undefined;
  const tokens = slices.flatMap(({ statements }) =>
    [...statements].flatMap((it) => tokensOf(it.code)),
  );
  // A variable of the student's own may have such a name. The engine's functions are exported.
  const isOwn = (word: string): boolean =>
    tokens.some(
      (token, at) =>
        token === word &&
        /^(const|let|function)$/.test(tokens[at - 1]) &&
        tokens[at - 2] !== 'export',
    );
  const used = without.names.find((word) => tokens.includes(word) && !isOwn(word));
  return used && `Do not use \`${used}\` in ${name}. ${without.why}`;
}

/** It is parsed alone, because one missing brace spoils the rest of its file. */
function whyBroken(file: string, statement: Statement): string {
  const { line, code } = statement;
  const mistake = syntaxMistake(file, '\n'.repeat(line - 1) + code);
  if (!mistake) return `There is a mistake at ${file}:${line}.`;
  if (SENTENCE.test(mistake.source)) {
    const text = 'This line is not code. Delete it and any like it, or put // before them.';
    return describeMistake({ ...mistake, text });
  }
  const tokens = tokensOf(code);
  const count = (sign: string): number => tokens.filter((it) => it === sign).length;
  const pair = ['{}', '()', '[]'].find(([left, right]) => count(left) !== count(right));
  const [name = 'it'] = declaredBy(statement);
  return (
    describeMistake(mistake) + (pair ? `\nEach ${pair[0]} in ${name} needs one ${pair[1]}.` : '')
  );
}

/** A function may be renamed, as long as its callers follow. This finds one that has not. */
export function staleCaller(
  { name }: Exercise,
  found: Found,
  sources: Sources,
): string | undefined {
  if (found.name === name || listedExports(sources.get(found.file) ?? '').includes(name)) return;
  return [...importedFiles(sources)].find((path) => {
    const text = sources.get(path) ?? '';
    const imported = importsOf(text).map((it) => resolveImport(sources, path, it));
    if (path !== found.file && !imported.includes(found.file)) return false;
    const tokens = tokensOf(text);
    const first = tokens.indexOf(name);
    return first >= 0 && tokens[first - 1] !== 'as';
  });
}

const compilers = new WeakMap<Project, (path: string) => Mistake[]>();

/** The first type error in the function or its helpers. */
export function mistakeNear(
  found: Found,
  work: Project,
  compilerFor: CompilerFor,
): Mistake | undefined {
  const roots = [...new Set([...work.functions.values()].map(({ file }) => file))];
  const mistakesIn = compilers.get(work) ?? compilerFor(withoutSlips(work.sources, roots), roots);
  compilers.set(work, mistakesIn);
  for (const { outline, statements } of slicesOf(found, work)) {
    const mistakes = statements.size > 0 ? mistakesIn(outline.path) : [];
    const mistake = [...statements].flatMap(({ line, lastLine }) =>
      mistakes.filter((it) => it.line >= line && it.line <= lastLine),
    )[0];
    const lines = work.sources.get(outline.path)?.split('\n') ?? [];
    if (mistake) return { ...mistake, source: lines[mistake.line - 1] };
  }
  return undefined;
}

export const isInside = ({ file, line }: Mistake, found: Found): boolean =>
  file === found.file && line >= found.line && line <= found.lastLine;

/** What does not parse is replaced by its name, with no type. Lines keep their numbers. */
function withoutSlips(sources: Sources, paths: string[]): Sources {
  const mended = new Map(sources);
  for (const path of paths) {
    const statements = statementsOf(sources.get(path) ?? '').filter((it) => !isAction(it));
    const nameOnly = (it: Statement): string =>
      declaredBy(it)
        .map((name) => `export declare const ${name}: any`)
        .join();
    const parts = statements.map((it) => (it.isBroken ? { ...it, code: nameOnly(it) } : it));
    mended.set(path, joinAtLines(parts));
  }
  return mended;
}

/** For work that predates an exercise, as when an old zip from the site is unpacked over a new handout. */
export const whyTooOld = ({ number }: Exercise): string =>
  `This work is from before exercise ${number} was set. It has the finished function, which earns nothing. ` +
  'Copy your own functions and ANSWERS.md into a new handout. Or use "Open a zip" on the course site, and download your work again.';
