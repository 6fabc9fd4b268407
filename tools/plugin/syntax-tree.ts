// Walks the syntax tree of compiled code.
import type { ESTree } from 'vite';

export interface Visit {
  node: ESTree.Node;
  /** The nodes that it is inside, outermost first. */
  ancestors: ESTree.Node[];
}

/** `node` and every node inside it. */
export function walk(node: ESTree.Node, ancestors: ESTree.Node[] = []): Visit[] {
  const children = Object.values(node).flat();
  const inner = [...ancestors, node];
  const visits = children.flatMap((child) => (child?.type ? walk(child, inner) : []));
  return [{ node, ancestors }, ...visits];
}

/** The names that this node itself declares: a variable's, or a function's and its parameters. */
export function declaredBy(node: ESTree.Node): string[] {
  const {
    id,
    param,
    params = [],
  } = node as Partial<Record<'id' | 'param', ESTree.Node>> & {
    params?: ESTree.Node[];
  };
  return [id, param, ...params].flatMap((pattern) => (pattern ? variablesIn(pattern) : []));
}

/** The variables that it spells, and `this`. The `level` of `run.level` is no variable. */
export function variablesIn(root: ESTree.Node): string[] {
  return walk(root).flatMap(({ node, ancestors }) => {
    if (node.type === 'ThisExpression') return 'this';
    const parent = ancestors.at(-1);
    const isProperty =
      parent?.type === 'MemberExpression' && parent.property === node && !parent.computed;
    return node.type === 'Identifier' && !isProperty ? node.name : [];
  });
}

/** The last two names of a call or a `new`: 'stage.goTo' for `game.stage.goTo(map)`. Else ''. */
export function calledName(node: ESTree.Node): string {
  if (node.type !== 'CallExpression' && node.type !== 'NewExpression') return '';
  const { callee } = node;
  const owner = callee.type === 'MemberExpression' ? `${lastName(callee.object)}.` : '';
  return owner + lastName(callee);
}

/** Without the $1 that the bundler adds where two files use one name. */
export function lastName(node: ESTree.Node): string {
  if (node.type === 'MemberExpression') return node.computed ? '' : lastName(node.property);
  return node.type === 'Identifier' ? node.name.replace(/\$\d+$/, '') : '';
}
