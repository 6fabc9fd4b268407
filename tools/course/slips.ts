// Finds the slips around the exercises: fences, prose, stray lines and bad imports. The checks and
// the game leave them out, so they cost no mark. But a build would trip on them, so each gets a note.
import { describeMistake } from '../../course/checking/verdict.ts';
import { syntaxMistake } from './diagnostics.ts';
import { slicesOf } from './helpers.ts';
import { importedFiles } from './imports.ts';
import { declaredBy, exportedBy, importedBy, isAction, usedBy, type Binding } from './names.ts';
import { Outline } from './outline.ts';
import type { Project } from './project.ts';
import type { Found } from './source.ts';
import { FENCE, INVISIBLE, lineCounter, statementsOf, type Statement } from './statements.ts';

export interface Slip {
  file: string;
  line: number;
  /** It names the file and the line. */
  message: string;
  /** Is the game unable to load, even with the slip left out? */
  stopsGame: boolean;
}

/** For one file. A whole essay in it is not worth a note for each line. */
const MOST_SLIPS = 8;

/** Those of every file that the game imports. */
export function slipsIn(work: Project): Slip[] {
  const homes = new Set([...work.functions.values()].map(({ file }) => file));
  for (const starter of Object.values(work.starters?.functions ?? {}))
    homes.add(starter?.file ?? '');
  return [...importedFiles(work.sources)].flatMap((path) =>
    homes.has(path) ? slipsAroundExercises(Outline.of(path, work)) : syntaxErrorIn(path, work),
  );
}

/** The slips of the function's file that are nearer to it than to any other exercise. */
export function notesOn(found: Found, work: Project): string[] {
  const neighbours = [...work.functions.values()].filter(({ file }) => file === found.file);
  const distance = (line: number, to: Found): number =>
    Math.max(to.line - line, line - to.lastLine);
  return slipsAroundExercises(Outline.of(found.file, work))
    .filter(({ line }) => neighbours.every((it) => distance(line, found) <= distance(line, it)))
    .map(({ message }) => message);
}

/** Why the project cannot give a name that `outline` imports. Packages and pictures are not its to give. */
export function whyNotImported(
  { theirs, from = '' }: Binding,
  outline: Outline,
): string | undefined {
  const source = outline.imported(from);
  if (source)
    return source.offers(theirs) ? undefined : `${source.path} exports no value named ${theirs}.`;
  const isCode = from.startsWith('.') && !/\.(?![jt]s$)\w+(\?\w+)?$/.test(from);
  return isCode ? `There is no file ${from}.` : undefined;
}

/** The game loads a file with no exercise as it is. */
function syntaxErrorIn(path: string, { sources }: Project): Slip[] {
  const text = path.endsWith('.ts') ? (sources.get(path) ?? '') : '';
  const mistake = statementsOf(text).some(({ isBroken }) => isBroken) && syntaxMistake(path, text);
  if (!mistake) return [];
  return [{ file: path, line: mistake.line, message: describeMistake(mistake), stopsGame: true }];
}

function slipsAroundExercises(outline: Outline): Slip[] {
  const { path: file, work, statements } = outline;
  const slips: Slip[] = [];
  const add = (line: number, text: string, stopsGame = false): void =>
    void slips.push({ file, line, message: `${file}:${line}: ${text}`, stopsGame });

  const text = work.sources.get(file) ?? '';
  const [fence, invisible] = [FENCE, INVISIBLE].map((pattern) => text.search(pattern));
  if (fence >= 0) {
    add(lineCounter(text)(fence), 'Lines of ``` are fences from Markdown, not code. Delete them.');
  }
  if (invisible >= 0) {
    const code = text.charCodeAt(invisible).toString(16).toUpperCase().padStart(4, '0');
    const advice = `This line has an invisible character, U+${code}. Type the line again.`;
    add(lineCounter(text)(invisible), advice);
  }

  // The verdicts tell of what is wrong with an answer or its helpers.
  const answers = [...work.functions.values()].filter((found) => found.file === file);
  const ofAnswers = new Set(answers.flatMap((it) => [...slicesOf(it, work)[0].statements]));
  const needed = outline.neededBy(statements.filter((it) => exportedBy(it).length > 0));
  for (const { name, line, exported } of answers.filter(({ isBroken }) => !isBroken)) {
    if (!exported) add(line, `${name} has lost the word "export" before it. Put it back.`);
  }
  for (const statement of statements) {
    if (slips.length >= MOST_SLIPS) break;
    const isUsed = ofAnswers.has(statement) || needed.has(statement);
    const { line, code, isBroken } = statement;
    const quoted = `\n  ${code.split('\n')[0].slice(0, 100)}`;
    if (isBroken && !ofAnswers.has(statement)) {
      const mistake = syntaxMistake(file, '\n'.repeat(line - 1) + code);
      const isCode = declaredBy(statement).length > 0 && mistake;
      if (isCode) add(mistake.line, mistake.text + quoted, isWantedElsewhere(statement, outline));
      else
        add(line, `This is not code, so it is left out. Delete it, or put // before it.${quoted}`);
    } else if (!isUsed && (isAction(statement) || isTrial(statement, outline))) {
      add(line, `This line is outside every function, so it is left out. Delete it.${quoted}`);
    } else if (!isBroken) {
      const problem = whyNotDeclared(statement, outline);
      if (problem) add(line, problem + quoted);
    }
  }
  return slips.sort((a, b) => a.line - b.line);
}

/** As in `const result = byDepth(a, b)`. */
function isTrial(statement: Statement, outline: Outline): boolean {
  const isVariable = /^(const|let|var)\b/.test(statement.code) && !statement.code.includes('=>');
  return isVariable && outline.triesAnExercise(statement);
}

/** Why a statement cannot give the file its names: they are taken, or its import fails. */
function whyNotDeclared(statement: Statement, outline: Outline): string | undefined {
  const twice = declaredBy(statement).find((name) => outline.declarationOf(name) !== statement);
  if (twice) return `This file has another ${twice}. Rename one of them, or delete it.`;
  // An import that is not used as a value may be that of a type.
  const isValue = ({ ours }: Binding): boolean =>
    outline.statements.some((it) => usedBy(it).has(ours));
  return importedBy(statement)
    .filter((it) => isValue(it) || !outline.imported(it.from ?? ''))
    .map((it) => whyNotImported(it, outline))
    .find(Boolean);
}

/** Does another file import what the statement should declare? */
function isWantedElsewhere(statement: Statement, outline: Outline): boolean {
  const { work } = outline;
  const [name] = declaredBy(statement);
  const mentions = [...importedFiles(work.sources)].filter((it) =>
    work.sources.get(it)?.includes(name),
  );
  return mentions.some((path) => {
    const importer = Outline.of(path, work);
    const isHere = ({ from }: Binding): boolean =>
      from !== undefined && importer.imported(from) === outline;
    return importer.statements.some(
      (it) =>
        importedBy(it).some((binding) => binding.theirs === name && isHere(binding)) ||
        exportedBy(it).some((binding) => binding.ours === name && isHere(binding)),
    );
  });
}
