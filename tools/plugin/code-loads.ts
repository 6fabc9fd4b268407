// Finds the paths that a game gives to the engine's loaders. It reads the bundled code, where a
// constant has become its value, and what can never run is gone.
import { parseSync, type ESTree } from 'vite';
import { calledName, declaredBy, lastName, walk, type Visit } from './syntax-tree.ts';

const FUNCTION = /^(loadSprite|loadTile|loadScene|useFont)$/;
const METHOD = /^(art\.(frame|parts|atlas|tileset|map)|tiles\.load|stage\.addWorld)$/;
/** These show their failure to the player, so no `catch` makes their file optional. */
const UNCATCHABLE = /^(game\.start|stage\.goTo|speaker\.(play|playMusic)|Game|Speaker)$/;
const CATCHING = /\.(catch|allSettled|any)$/;

/** For each of the game's modules, the paths that it loads and cannot do without. */
export function loadsIn(modules: string[]): string[][] {
  const trees = modules.map((code) => walk(parseSync('module.js', code).program));
  const visits = trees.flat();
  const ownNames = new Set(visits.flatMap(({ node }) => declaredBy(node)));
  // A game that reads its files in a way of its own may have them anywhere.
  if (visits.some(({ node }) => calledName(node) === 'Locator')) return modules.map(() => []);
  /** The functions and promises whose failure the game catches. */
  const caught = new Set(
    visits.flatMap((visit) => (isCaught(visit) ? promiseName(visit.node) || [] : [])),
  );
  const isOptional = (visit: Visit): boolean =>
    isCaught(visit) ||
    visit.ancestors.some((it) => 'id' in it && it.id && caught.has(lastName(it.id)));

  function pathsOf(visit: Visit): string[] {
    const { node } = visit;
    if (node.type !== 'CallExpression' && node.type !== 'NewExpression') return [];
    if (node.callee.type === 'Identifier' && ownNames.has(node.callee.name)) return [];
    const name = calledName(node);
    const paths = literalsIn(node.arguments[0]);
    if (FUNCTION.test(name)) return isOptional(visit) ? [] : paths;
    const isNeeded = UNCATCHABLE.test(name) || (METHOD.test(name) && !isOptional(visit));
    // The game may have a `stage` or an `art` of its own, which takes names that are no files.
    return isNeeded ? paths.filter((path) => /\.[a-z]\w+$/i.test(path)) : [];
  }
  return trees.map((tree) => [...new Set(tree.flatMap(pathsOf))]);
}

/** The strings that an argument may be. Of a game's settings, only the sounds are files. */
function literalsIn(node: ESTree.Node | null | undefined): string[] {
  switch (node?.type) {
    case 'Literal':
      return typeof node.value === 'string' ? [node.value] : [];
    case 'TemplateLiteral':
      return node.expressions.length === 0 ? [node.quasis[0].value.cooked ?? ''] : [];
    case 'ConditionalExpression':
      return [node.consequent, node.alternate].flatMap(literalsIn);
    case 'ArrayExpression':
      return node.elements.flatMap(literalsIn);
    case 'ObjectExpression':
      return node.properties.flatMap((it) =>
        it.type === 'Property' && lastName(it.key) === 'sounds' ? literalsIn(it.value) : [],
      );
    default:
      return [];
  }
}

function isCaught({ node, ancestors }: Visit): boolean {
  return ancestors.some((it) => {
    if (it.type === 'TryStatement') return it.handler && node.end <= it.block.end;
    if (it.type !== 'CallExpression') return false;
    const name = calledName(it);
    return CATCHING.test(name) || (name.endsWith('.then') && it.arguments.length > 1);
  });
}

/** The `skin` of `skin()`, of `await skin` and of `skin.catch`. Else ''. */
function promiseName(node: ESTree.Node): string {
  if (node.type === 'CallExpression') return lastName(node.callee);
  if (node.type === 'AwaitExpression') return lastName(node.argument);
  const isChained = node.type === 'MemberExpression' && /^(catch|then)$/.test(lastName(node));
  return isChained ? lastName(node.object) : '';
}
