// Follows a project's imports, to tell the files that the game runs from copies that lie beside them.
import ts from 'typescript';
import { remembering } from './remember.ts';

/** The text of each source file, by its path from the project's folder. */
export type Sources = ReadonlyMap<string, string>;

/** The game, and what stays part of the course even if a student's own game does not import it. */
const ROOTS = ['src/main.ts', 'src/engine/index.ts', 'src/game/props.ts', 'src/course/my-frame.ts'];

const remember = remembering<string[]>();

/** All that the game imports, directly or not. */
export function importedFiles(sources: Sources): Set<string> {
  const paths = new Set(ROOTS.filter((path) => sources.has(path)));
  for (const path of paths) {
    for (const name of importsOf(sources.get(path) ?? '')) {
      const imported = resolveImport(sources, path, name);
      if (imported && sources.has(imported)) paths.add(imported);
    }
  }
  return paths;
}

/** What a file imports from, as it is written there. */
export function importsOf(text: string): string[] {
  return remember(text, () => ts.preProcessFile(text).importedFiles.map((it) => it.fileName));
}

/** The path that a relative import stands for, as it was written. */
export function pathOfImport(importer: string, name: string): string {
  const steps = importer.split('/').slice(0, -1);
  for (const step of name.split('/')) {
    if (step === '..') steps.pop();
    else if (step !== '.') steps.push(step);
  }
  return steps.join('/');
}

export function resolveImport(
  sources: Sources,
  importer: string,
  name: string,
): string | undefined {
  if (name === 'pivot2d') return 'src/pivot2d.ts';
  if (!name.startsWith('.')) return undefined;
  const path = pathOfImport(importer, name);
  // Editors write imports in all of these ways, and Vite takes them all.
  const spellings = [path, `${path}.ts`, path.replace(/\.js$/, '.ts'), `${path}/index.ts`];
  return spellings.find((spelling) => sources.has(spelling));
}
