// Joins one of this project's checks to anybody's src/, as a single script.
import { SourceMap } from 'node:module';
import { join, posix, relative, sep } from 'node:path';
import { build, transform, type BuildFailure, type Plugin } from 'esbuild';
import type { Exercise } from '../../course/exercise.ts';
import { EXERCISES } from '../../course/index.ts';
import { PROJECT_FOLDER, UserError } from '../project/command.ts';
import { textOf, type Files } from '../project/files.ts';
import { findFunction, replaceFunction } from './source.ts';

const STUDENT = 'student';

export interface Bundle {
  /** Sets the global `bundled` to the check's module. */
  script: string;
  /** The student's file and line for a place in the script, if it is in their code. */
  placeOf(line: number, column: number): string | undefined;
}

/** Rejects with a UserError, which names the file and line, if the code does not compile. */
export async function bundleCheck(exercise: Exercise, work: Files): Promise<Bundle> {
  const files = new Map(work);
  const others = EXERCISES.filter((other) => other !== exercise);
  for (const other of others) if (other.number === exercise.calls) standInFor(files, other);
  try {
    return await bundle(exercise, files);
  } catch {
    // Exercises share files. A slip in a neighbour must not fail this one.
    for (const other of others) {
      const code = findFunction(files, other)?.code ?? '';
      await transform(code, { loader: 'ts' }).catch(() => standInFor(files, other));
    }
    return bundle(exercise, files).catch((failure: BuildFailure) => explain(exercise, failure));
  }
}

/** Passes the function's calls on to the check. The lines after it keep their numbers. */
function standInFor(files: Files, exercise: Exercise): void {
  const found = findFunction(files, exercise);
  if (!found) return;
  const code = `export function ${exercise.name}(...given) { return standIn(...given); }`;
  replaceFunction(files, found, code + found.code.replace(/.+/g, ''));
}

async function bundle({ folder }: Exercise, files: Files): Promise<Bundle> {
  const { outputFiles } = await build({
    entryPoints: [join(PROJECT_FOLDER, 'course', folder, 'check.ts')],
    absWorkingDir: PROJECT_FOLDER,
    plugins: [sourceFrom(files)],
    ...{ bundle: true, platform: 'node', packages: 'external', target: 'node20' },
    ...{ format: 'iife', globalName: 'bundled', banner: { js: '"use strict";' } },
    ...{ sourcemap: 'external', sourcesContent: false, outfile: 'check.js', write: false },
    logLevel: 'silent',
  });
  const [map, script] = outputFiles.map(({ text }) => text);
  return {
    script,
    placeOf(line, column) {
      const entry = new SourceMap(JSON.parse(map)).findEntry(line - 1, column - 1);
      if (!('originalSource' in entry) || !entry.originalSource.startsWith(STUDENT))
        return undefined;
      return `${withoutNamespace(entry.originalSource)}:${entry.originalLine + 1}`;
    },
  };
}

/** Takes everything under src/ from `files`, and lets that import nothing else of the project. */
function sourceFrom(files: Files): Plugin {
  return {
    name: STUDENT,
    setup(bundler) {
      bundler.onResolve({ filter: /^\./ }, ({ path: name, importer, namespace, resolveDir }) => {
        const path =
          namespace === STUDENT
            ? posix.join(posix.dirname(importer), name)
            : relative(PROJECT_FOLDER, join(resolveDir, name)).replaceAll(sep, '/');
        if (namespace !== STUDENT && !path.startsWith('src/')) return undefined;
        // Editors write imports in all of these ways, and Vite takes them all.
        const spellings = [path, `${path}.ts`, path.replace(/\.js$/, '.ts'), `${path}/index.ts`];
        const found = spellings.find((spelling) => files.has(spelling));
        return found
          ? { path: found, namespace: STUDENT }
          : { errors: [{ text: `${path} is missing` }] };
      });
      bundler.onResolve({ filter: /./, namespace: STUDENT }, () => ({ external: true }));
      bundler.onLoad({ filter: /./, namespace: STUDENT }, ({ path }) => ({
        contents: textOf(files, path),
        loader: path.endsWith('.json') ? 'json' : 'ts',
      }));
    },
  };
}

function explain({ name, number }: Exercise, failure: BuildFailure): never {
  if (!failure.errors) throw failure;
  const [{ text, location }] = failure.errors;
  const problem = text.replaceAll(`${STUDENT}:`, '');
  if (location?.file.startsWith(STUDENT)) {
    const place = `${withoutNamespace(location.file)}:${location.line}`;
    const advice = /end of file|"export"/.test(text)
      ? '\nA bracket further up may not be closed.'
      : '';
    throw new UserError(
      `There is a mistake at ${place}: ${problem}\n  ${location.lineText.trim().slice(0, 100)}${advice}`,
    );
  }
  throw new UserError(
    `${problem}.\nKeep the names of the files, and the line "export function ${name}". To start again: npm run reset ${number}`,
  );
}

const withoutNamespace = (path: string): string => path.slice(`${STUDENT}:`.length);
