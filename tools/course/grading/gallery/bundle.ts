// Makes one module of a student's game, with the debug tools on. None of its code runs here, and it
// can import nothing from the teacher's disk but the packages that the engine itself uses.
import { posix } from 'node:path';
import { build, type BuildFailure, type Loader, type Plugin } from 'esbuild';
import { withStyle } from '../../../../course-site/frame.ts';
import { withGameSteps } from '../../../../course-site/player/steps.ts';
import { PROJECT_FOLDER } from '../../../project/command.ts';
import type { Files } from '../../../project/files.ts';
import { isGameCode } from '../../../project/game-zip.ts';
import { pathOfImport, resolveImport } from '../../imports.ts';
import { decode, sourcesOf } from '../../work.ts';

const PACKAGES = ['fast-xml-parser', 'flatqueue', 'fzstd', 'lil-gui', 'stats.js', 'zzfx'];
const LOADERS: Record<string, Loader | undefined> = {
  '.ts': 'ts',
  '.js': 'js',
  '.json': 'json',
  '.css': 'css',
};
const NAMESPACE = 'game';

/** Throws, with the file and line, if the code does not compile. */
export async function bundleGame(files: Files): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: ['./src/main.ts'],
    bundle: true,
    format: 'esm',
    minifyWhitespace: true,
    outfile: 'game.js',
    write: false,
    logLevel: 'silent',
    tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
    define: { 'import.meta.env': '{"DEV":true}', 'import.meta.hot': 'undefined' },
    plugins: [fromMemory(files)],
  }).catch(({ errors: [{ text, location }] }: BuildFailure) => {
    const place =
      location && `${location.file.replace(`${NAMESPACE}:`, '')}, line ${location.line}: `;
    throw new Error((place ?? '') + text);
  });
  const [script, style = ''] = outputFiles.map(({ text }) => text);
  return withStyle({ script, style });
}

function fromMemory(files: Files): Plugin {
  const sources = sourcesOf(files);
  return {
    name: NAMESPACE,
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ path: name, importer, namespace, kind }) => {
        if (namespace !== NAMESPACE && kind !== 'entry-point') return undefined;
        if (kind === 'url-token') return { external: true };
        if (PACKAGES.includes(name)) {
          return bundler.resolve(name, { kind, resolveDir: PROJECT_FOLDER });
        }
        const [bare, query] = name.split('?');
        const path = resolveImport(sources, importer, bare) ?? pathOfImport(importer, bare);
        if (files.has(path)) return { path, namespace: NAMESPACE, pluginData: query };
        const text = name.startsWith('.')
          ? `there is no file ${path}`
          : `the gallery lacks the package ${name}. To play the game, unzip it and run "npx serve" there`;
        return { errors: [{ text }] };
      });
      bundler.onLoad({ filter: /./, namespace: NAMESPACE }, ({ path, pluginData: query }) => {
        const bytes = files.get(path);
        const loader = query === 'raw' ? 'text' : (LOADERS[posix.extname(path)] ?? 'dataurl');
        if (loader === 'dataurl') return { contents: bytes, loader };
        const hasLoops = isGameCode(path) && (loader === 'ts' || loader === 'js');
        return { contents: hasLoops ? withGameSteps(decode(bytes)) : decode(bytes), loader };
      });
    },
  };
}
