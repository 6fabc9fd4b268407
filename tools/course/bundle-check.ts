// Makes the script of one check, with the parts of the engine that it needs. No answer is in it, so
// it does not matter where a handout of another version keeps its exercises.
import { dirname, relative, sep } from 'node:path';
import { build, type BuildFailure, type Plugin } from 'esbuild';
import { PNG } from 'pngjs';
import type { Exercise } from '../../course/exercise.ts';
import { PROJECT_FOLDER } from '../project/command.ts';
import { CompileError } from './bundle.ts';
import { withoutAnswers } from './instrument.ts';
import type { Project } from './project.ts';

/** The script is an expression, whose value is the function that `closeRealm` gives. */
export async function bundleCheck({ folder, reads }: Exercise, course: Project): Promise<string> {
  const pictures = [...course.files]
    .filter(([path]) => reads?.test(path) && path.endsWith('.png'))
    .map(([path, bytes]) => {
      const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
      return [path, { width, height, data: [...data] }];
    });
  const contents = `import check from './course/${folder}/check.ts';
    import { closeRealm } from './course/checking/realm.ts';
    export const run = closeRealm(check, JSON.parse('${JSON.stringify(Object.fromEntries(pictures))}'));`;
  try {
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: PROJECT_FOLDER },
      absWorkingDir: PROJECT_FOLDER,
      plugins: [engineOf(course)],
      bundle: true,
      format: 'iife',
      globalName: 'bundled',
      target: 'es2022',
      banner: { js: '(() => { "use strict";' },
      footer: { js: 'return bundled.run; })()' },
      define: { 'import.meta.env': '{}' },
      write: false,
      logLevel: 'silent',
    });
    return outputFiles[0].text;
  } catch (failure) {
    const [error] = (failure as Partial<BuildFailure>).errors ?? [];
    if (!error?.location) throw failure;
    const { file, line, lineText: source } = error.location;
    throw new CompileError({ file, line, text: error.text, source });
  }
}

/** A student's copy of the engine may have answers and slips in it. Both are left out. */
function engineOf(course: Project): Plugin {
  return {
    name: 'engine',
    setup(bundler) {
      bundler.onLoad({ filter: /\.ts$/ }, ({ path: file }) => {
        const path = relative(PROJECT_FOLDER, file).replaceAll(sep, '/');
        if (!course.sources.has(path)) return undefined;
        return { contents: withoutAnswers(path, course), loader: 'ts', resolveDir: dirname(file) };
      });
    },
  };
}
