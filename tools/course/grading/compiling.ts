// Does a submission compile? Checking a whole project takes seconds, and a class hands in nearly the
// same one. So a file that has passed is checked again only if it has changed, or if an exercise that
// it names has another signature.
import { createHash } from 'node:crypto';
import type { Mistake } from '../../../course/checking/verdict.ts';
import { importedFiles } from '../imports.ts';
import type { Project } from '../project.ts';
import { compilerFor } from '../type-errors.ts';

export class Compiling {
  readonly #passed = new Set<string>();

  firstMistake({ sources, functions }: Project): Mistake | undefined {
    const exercises = [...functions.values()];
    const keyOf = (path: string): string => {
      const text = sources.get(path) ?? '';
      const signatures = exercises
        .filter(({ name }) => text.includes(name))
        .map((it) => it.signature);
      return createHash('sha256')
        .update([path, text, ...signatures].join('\0'))
        .digest('hex');
    };
    // A mistake in an exercise's file causes others in the files that import it, so those come first.
    const paths = new Set([...exercises.map(({ file }) => file), ...importedFiles(sources)]);
    const unchecked = [...paths].filter((path) => !this.#passed.has(keyOf(path)));
    if (unchecked.length === 0) return undefined;
    const mistakesIn = compilerFor(sources, unchecked, true);
    for (const path of unchecked) {
      const [mistake] = mistakesIn(path);
      if (mistake) return mistake;
      this.#passed.add(keyOf(path));
    }
    return undefined;
  }
}
