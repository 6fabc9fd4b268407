// A function cannot outlive its page. So that a save can come back to a scene from code, each file
// of a game lists what it declares at its top level, where src/debug/live-reload.ts finds it by name.
import { posix } from 'node:path';
import type { Plugin } from 'vite';

const GAME_FILE = /^(src\/(?!(engine|kit|debug|lab|course)\/)|starters\/|examples\/).*\.[jt]s$/;

export const topLevelNames = (): Plugin => ({
  name: 'pivot2d:top-level-names',
  apply: 'serve',
  transform(code, id) {
    const file = posix.relative(this.environment.config.root, id);
    if (!GAME_FILE.test(file)) return undefined;
    const names = this.parse(code).body.flatMap((statement) => {
      const node = 'declaration' in statement ? statement.declaration : statement;
      if (node?.type === 'FunctionDeclaration') return node.id?.name ?? [];
      if (node?.type !== 'VariableDeclaration') return [];
      return node.declarations.flatMap(({ id }) => (id.type === 'Identifier' ? id.name : []));
    });
    const listing = `(globalThis.pivot2dNames ??= {})[${JSON.stringify(file)}] = { ${names.join()} };`;
    // No line moves, so the source map still holds.
    return { code: `${code}\n;${listing}`, map: null };
  },
});
