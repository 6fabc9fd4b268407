// The Vite plugin that makes `import … from 'pivot2d'` mean src/pivot2d.ts.
import type { Plugin } from 'vite';

export const oneImport = (): Plugin => ({
  name: 'pivot2d:one-import',
  config: () => ({ resolve: { alias: { pivot2d: '/src/pivot2d.ts' } } }),
});
