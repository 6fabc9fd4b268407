// Rewrites a student's file for the game, so that no answer and no slip can stop it. Every call of an
// exercise goes through a hook, which has the starter to fall back on. What the file's exports do not
// need is left out. Lines keep their numbers. The dev server does this; a build never does.
import ts from 'typescript';
import { ALL_EXERCISES } from '../../course/index.ts';
import { compiles, importLine } from './bundle.ts';
import { declaredBy, exportedBy, importedBy, usedBy } from './names.ts';
import { Outline } from './outline.ts';
import type { Project } from './project.ts';
import { whyNotImported } from './slips.ts';
import { markerOf } from './source.ts';
import { joinAtLines, statementsOf, type Statement } from './statements.ts';
import { withSteps } from './steps.ts';

export function instrument(path: string, work: Project): string {
  const outline = Outline.of(path, work);
  const running = [...outline.exercises].filter(([, number]) => {
    const found = work.functions.get(number);
    return found && compiles(found, work);
  });
  return rewrite(outline, new Map(running));
}

/** The same, but every exercise is left out, as one that does not compile is. */
export function withoutAnswers(path: string, work: Project): string {
  return rewrite(Outline.of(path, work), new Map());
}

/** `running` has the exercises whose code stays, with their numbers. */
function rewrite(outline: Outline, running: Map<Statement, number>): string {
  const numbers = exercisesAtHomeIn(outline);
  const starters = numbers.flatMap((number) => starterOf(number, outline.work) ?? []);
  const watched = outline.neededBy(running.keys());
  const exported = outline.statements.filter(
    (it) => exportedBy(it).length > 0 && !outline.exercises.has(it),
  );
  const needed = outline.neededBy([...watched, ...exported, ...starters]);
  const used = new Set([...needed].flatMap((statement) => [...usedBy(statement)]));

  // Of two that declare one name, only the first can stay.
  const declared = new Set([...outline.exercises.keys()].flatMap(declaredBy));
  const isNew = (name: string): boolean => !declared.has(name) && Boolean(declared.add(name));
  const kept = outline.statements
    .filter((it) => needed.has(it) && !it.isBroken && !ts.isImportDeclaration(it.node))
    .filter((it) => running.has(it) || declaredBy(it).every(isNew))
    .map((it) => {
      const [code, number] = [watched.has(it) ? withSteps(it) : it.code, running.get(it)];
      return { line: it.line, code: number ? renamed(code, it, `$mine${number}`) : code };
    });
  const imports = outline.statements.flatMap((statement) =>
    importedBy(statement)
      .filter((it) => used.has(it.ours) && !whyNotImported(it, outline) && isNew(it.ours))
      .map((it) => ({ line: statement.line, code: importLine(it) })),
  );
  const hooks = numbers.map((it) => hookFor(it, outline, [...running.values()].includes(it)));
  return [joinAtLines([...imports, ...kept]), ...hooks].join('\n');
}

/** Those that are in the file, and those that were deleted from it. */
function exercisesAtHomeIn({ path, work }: Outline): number[] {
  return ALL_EXERCISES.map(({ number }) => number).filter((number) => {
    const home = (work.functions.get(number) ?? work.starters?.functions[number])?.file;
    return home ? home === path : markerOf(number).test(work.sources.get(path) ?? '');
  });
}

/** For an exercise that is no longer set, the game runs the finished code, whatever the file has. */
function starterOf(number: number, { starters }: Project): Statement | undefined {
  return statementsOf(starters?.withdrawn?.[number] ?? starters?.functions[number]?.code ?? '')[0];
}

/** The function that takes the place of the student's own. It has their name for it, and ours. */
function hookFor(number: number, outline: Outline, isRunning: boolean): string {
  const given = ALL_EXERCISES.find((it) => it.number === number)?.name;
  const name = outline.work.functions.get(number)?.name ?? given;
  const starter = starterOf(number, outline.work);
  const isListed = (exported: string): boolean =>
    outline
      .exportsOf(exported)
      .some((it) => it.theirs === exported && ts.isExportDeclaration(it.statement.node));
  const exports = [...new Set([name, given])]
    .filter((exported) => exported && !isListed(exported))
    .map((exported) => `${name} as ${exported}`);
  const functions = [isRunning && `$mine${number}`, starter && `$starter${number}`];
  return `${starter ? renamed(starter.code, starter, `$starter${number}`) : ''}
function ${name}(...given) {
  return pivot2dCourse.call(${number}, given, ${functions.map((it) => it || 'undefined')});
}
export { ${exports} };`;
}

/** `code` is that of `statement`, perhaps with steps in its body. It is no longer exported. */
function renamed(code: string, { node }: Statement, to: string): string {
  const declaration = ts.isVariableStatement(node) ? node.declarationList.declarations[0] : node;
  const name = ts.getNameOfDeclaration(declaration as ts.Declaration) ?? declaration;
  const before = code.slice(0, name.getStart() - node.getStart());
  return (
    before.replace(/^((export|default)\s+)+/, '') + to + code.slice(name.end - node.getStart())
  );
}
