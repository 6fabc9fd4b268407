// Bundles the site's scripts. Whatever they import from src/ is the handout's, and never this
// project's own file, which holds the solutions.
import { join, relative, sep } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { EXERCISES } from '../../course/index.ts';
import { bundleCheck } from '../../tools/course/bundle-check.ts';
import { instrument } from '../../tools/course/instrument.ts';
import type { Project } from '../../tools/course/project.ts';
import { decode } from '../../tools/course/work.ts';
import { PROJECT_FOLDER } from '../../tools/project/command.ts';

const SITE_FOLDER = join(PROJECT_FOLDER, 'course-site');
/** TypeScript asks for these only when it finds itself in Node. */
const OF_NODE = ['fs', 'path', 'os', 'crypto', 'inspector', 'perf_hooks', 'source-map-support'];

export interface Bundled {
  script: string;
  style: string;
}

export class Scripts {
  constructor(readonly handout: Project) {}

  /** A TypeScript file under src/, with each exercise behind a hook. Undefined for any other file. */
  sourceOf(file: string): string | undefined {
    const path = relative(PROJECT_FOLDER, file).replaceAll(sep, '/');
    if (!path.startsWith('src/') || !path.endsWith('.ts')) return undefined;
    const { files, starters } = this.handout;
    if (!files.has(path)) throw new Error(`The site needs ${path}, which the handout lacks.`);
    const isHome = Object.values(starters?.functions ?? {}).some((it) => it?.file === path);
    return isHome ? instrument(path, this.handout) : decode(files.get(path));
  }

  bundle(entry: string): Promise<Bundled> {
    return this.#bundle({ entryPoints: [join(SITE_FOLDER, entry)] });
  }

  /** As an ES module. With `isDev` it behaves as under `npm start`, and else as in a build. */
  bundleModule(entry: string, isDev: boolean): Promise<Bundled> {
    const define = {
      'import.meta.env': '{}',
      'import.meta.env.DEV': String(isDev),
      'import.meta.hot': isDev ? 'globalThis.pivot2dHot' : 'undefined',
    };
    return this.#bundle({ entryPoints: [join(SITE_FOLDER, entry)], format: 'esm', define });
  }

  /** They are the scripts that the command line runs. */
  async bundleChecks(): Promise<Bundled> {
    const checks = await Promise.all(
      EXERCISES.map(async (it) => `${it.number}: () => ${await bundleCheck(it, this.handout)}`),
    );
    const contents = `import { serve } from './sandbox/checks.ts'; serve({ ${checks.join()} });`;
    return this.#bundle({ stdin: { contents, resolveDir: SITE_FOLDER } });
  }

  async #bundle(options: BuildOptions): Promise<Bundled> {
    const { outputFiles = [] } = await build({
      bundle: true,
      minify: true,
      format: 'iife',
      target: 'es2022',
      external: OF_NODE,
      outfile: 'site.js',
      write: false,
      logLevel: 'error',
      banner: { js: '"use strict";' },
      define: { 'import.meta.env': '{}', 'import.meta.hot': 'undefined' },
      ...options,
      plugins: [
        {
          name: 'handout',
          setup: (bundler) =>
            bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
              const contents = this.sourceOf(path);
              return contents === undefined ? undefined : { contents, loader: 'ts' };
            }),
        },
      ],
    });
    const textOf = (ending: string): string =>
      outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
    return { script: textOf('.js'), style: textOf('.css') };
  }
}
