// A function cannot outlive its page. So that a save can come back to a scene from code, each file
// of a game lists what it declares at its top level, where src/debug/live-reload.ts finds it by name.
// A function that is written inside a call of `start` or `goTo` is listed too, by its text.
import { posix } from 'node:path';
import type { ESTree, Plugin } from 'vite';
import { calledName, declaredBy, variablesIn, walk, type Visit } from './syntax-tree.ts';

const GAME_FILE = /^(src\/(?!(engine|kit|debug|lab|course)\/)|starters\/|examples\/).*\.[jt]s$/;

export const topLevelNames = (): Plugin => ({
  name: 'pivot2d:top-level-names',
  apply: 'serve',
  transform(code, id) {
    const file = posix.relative(this.environment.config.root, id);
    if (!GAME_FILE.test(file)) return undefined;
    const program = this.parse(code);
    const names = program.body.flatMap((statement) => {
      const node = 'declaration' in statement ? statement.declaration : statement;
      if (node?.type === 'FunctionDeclaration') return node.id?.name ?? [];
      if (node?.type !== 'VariableDeclaration') return [];
      return node.declarations.flatMap(({ id }) => (id.type === 'Identifier' ? id.name : []));
    });
    const entries = [...names, ...inlineSources(program, code)];
    const listing = `(globalThis.pivot2dNames ??= {})[${JSON.stringify(file)}] = { ${entries.join()} };`;
    // No line moves, so the source map still holds.
    return { code: `${code}\n;${listing}`, map: null };
  },
});

/** Each entry holds a copy of the function, or null if a copy would not mean the same. */
function inlineSources(program: ESTree.Program, code: string): string[] {
  const copies = new Map<string, string>();
  for (const visit of walk(program)) {
    const { node, ancestors } = visit;
    if (node.type !== 'ArrowFunctionExpression' && node.type !== 'FunctionExpression') continue;
    if (!/\.(start|goTo)$/.test(calledName(ancestors[ancestors.length - 1]))) continue;
    const text = code.slice(node.start, node.end);
    copies.set(text, usesLocals(visit) ? 'null' : (copies.get(text) ?? text));
  }
  return [...copies].map(([text, copy]) => `${JSON.stringify(text)}: ${copy}`);
}

/** Might the function use a variable of a function or a block around it? */
function usesLocals({ node, ancestors }: Visit): boolean {
  const outermost = ancestors.find(({ type }) => /Function|Class|Block|For|Switch|Try/.test(type));
  if (!outermost) return false;
  const around = walk(outermost).filter((it) => it.node !== node && !it.ancestors.includes(node));
  const locals = around.flatMap((it) => declaredBy(it.node));
  // A top-level function's own name comes first, and is no local.
  if (outermost.type === 'FunctionDeclaration' && outermost.id) locals.shift();
  return variablesIn(node).some((name) => [...locals, 'this', 'arguments'].includes(name));
}
