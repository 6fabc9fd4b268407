// The Vite plugin for play tests. Each run loads the game afresh, so a plain import at the top of a
// test would name another copy than the one that is played. This hands such imports to imports.ts.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { normalizePath, parseAst, type ESTree, type Plugin } from 'vite';

const IMPORTS = normalizePath(fileURLToPath(new URL('./imports.ts', import.meta.url)));
const USES_PLAY_TESTS = /from ['"]pivot2d\/test['"]/;
/** A helper of the tests must be loaded only once. */
const USES_VITEST = /from ['"](pivot2d\/test|vitest)['"]/;

export const playTests = (): Plugin => ({
  name: 'pivot2d:play-tests',
  async transform(code, id) {
    if (!USES_PLAY_TESTS.test(code)) return;
    // From last to first, so that the places of the others stay right.
    for (const node of parseAst(code).body.reverse()) {
      if (node.type !== 'ImportDeclaration' || !/^(\.|pivot2d$)/.test(node.source.value)) continue;
      const file = (await this.resolve(node.source.value, id))?.id.split('?')[0];
      if (!file || USES_VITEST.test(readFileSync(file, 'utf8'))) continue;
      // Every line keeps its number, so the source map still holds.
      const lineEnds = code.slice(node.start, node.end).replace(/[^\n]/g, '');
      code = code.slice(0, node.start) + following(node) + lineEnds + code.slice(node.end);
    }
    return {
      code: `${code}\nimport { followImport as $follow } from ${JSON.stringify(IMPORTS)};`,
      map: null,
    };
  },
});

/** Code that declares the imported names as variables, and has them assigned at each load. */
function following({ source, specifiers }: ESTree.ImportDeclaration): string {
  const declarations = specifiers.map(({ local }) => `let ${local.name};`);
  const assignments = specifiers.map((it) => `${it.local.name} = ${valueOf(it)};`);
  const load = `const $module = await import(${JSON.stringify(source.value)});`;
  return `${declarations.join(' ')} await $follow(async () => { ${load} ${assignments.join(' ')} });`;
}

function valueOf(specifier: ESTree.ImportDeclaration['specifiers'][number]): string {
  if (specifier.type === 'ImportNamespaceSpecifier') return '$module';
  if (specifier.type === 'ImportDefaultSpecifier') return '$module.default';
  const { imported } = specifier;
  return `$module[${JSON.stringify('name' in imported ? imported.name : imported.value)}]`;
}
