// A student's work, or this project's own, with the exercises found in it. It uses nothing of Node.
import type { Files } from '../project/files.ts';
import type { Sources } from './imports.ts';
import { findFunctions, markerOf, tokensOf, type Found } from './source.ts';
import { sourcesOf, startersOf, type Starters } from './work.ts';

export class Project {
  readonly sources: Sources;
  /** By exercise number. */
  readonly functions: ReadonlyMap<number, Found>;
  readonly starters: Starters | undefined;

  constructor(readonly files: Files) {
    this.sources = sourcesOf(files);
    this.starters = startersOf(files);
    this.functions = findFunctions(this.sources, this.starters);
  }

  #exportedNames: Set<string> | undefined;

  /** Every function, class and constant that one of its files exports. */
  get exportedNames(): ReadonlySet<string> {
    // Parsing every file for this would take longer than a check does.
    const namesIn = (text: string): string[] =>
      [...text.matchAll(/^export (?:function|class|const) (\w+)/gm)].map(([, name]) => name);
    return (this.#exportedNames ??= new Set([...this.sources.values()].flatMap(namesIn)));
  }

  hasMarker(number: number): boolean {
    const marker = markerOf(number);
    return [...this.sources.values()].some((text) => marker.test(text));
  }

  /** Is it from a handout that did not set this exercise, and so had the finished function? */
  predates(number: number): boolean {
    return !!this.starters && !(number in this.starters.functions) && !this.hasMarker(number);
  }

  /** Is the function still its starter, apart from comments and layout? */
  isUntouched(number: number): boolean {
    const [mine, starter] = [this.functions.get(number), this.starters?.functions[number]];
    if (!mine || !starter) return false;
    return tokensOf(mine.code).join(' ') === tokensOf(starter.code).join(' ');
  }
}
