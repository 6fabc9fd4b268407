// The Vite plugin that gives a meaning to 'pivot2d', which games import, and to 'pivot2d/test'.
// `paths` in tsconfig.json says the same to TypeScript.
import type { Plugin } from 'vite';

const alias = [
  { find: /^pivot2d$/, replacement: '/src/pivot2d.ts' },
  { find: /^pivot2d\/test$/, replacement: '/tools/play-test/index.ts' },
];

export const oneImport = (): Plugin => ({
  name: 'pivot2d:one-import',
  config: () => ({ resolve: { alias } }),
});
