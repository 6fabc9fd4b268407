// Does a submission compile? Checking a whole project takes seconds, and a class hands in nearly the
// same one. So a file that has passed is checked again only if what the others offer it has changed.
import { createHash } from 'node:crypto';
import type { Mistake } from '../../../course/checking/verdict.ts';
import { importedFiles } from '../imports.ts';
import type { Project } from '../project.ts';
import { tokensOf } from '../source.ts';
import { statementsOf } from '../statements.ts';
import { compilerFor } from '../type-errors.ts';

const hashOf = (...texts: string[]): string =>
  texts.reduce((hash, text) => hash.update(text), createHash('sha256')).digest('hex');

export class Compiling {
  readonly #passed = new Set<string>();

  firstMistake(work: Project): Mistake | undefined {
    const paths = [...importedFiles(work.sources)];
    const offered = hashOf(...paths.toSorted().map((path) => path + offeredBy(path, work)));
    const keyOf = (path: string): string => hashOf(offered, path, work.sources.get(path) ?? '');
    // A mistake in an exercise's file causes others in the files that import it, so those come first.
    const exercises = [...work.functions.values()].map(({ file }) => file);
    const doubtful = [...new Set([...exercises, ...paths])].filter(
      (it) => !this.#passed.has(keyOf(it)),
    );
    if (doubtful.length === 0) return undefined;
    const mistakesIn = compilerFor(work.sources, doubtful, true);
    for (const path of doubtful) {
      const [mistake] = mistakesIn(path);
      if (mistake) return mistake;
      this.#passed.add(keyOf(path));
    }
    return undefined;
  }
}

/** What a file's exports look like from outside, near enough: all of it but the exercises' bodies. */
function offeredBy(path: string, { sources, functions }: Project): string {
  const text = sources.get(path) ?? '';
  const here = [...functions.values()].filter(({ file }) => file === path);
  if (here.length === 0) return text;
  return statementsOf(text)
    .map(
      ({ start, end }) =>
        here.find((it) => it.start === start)?.signature ?? text.slice(start, end),
    )
    .filter((code) => code.startsWith('export'))
    .map((code) => tokensOf(code).join(' '))
    .join();
}
