// A search of one size, which is started anew from time to time as the target moves.
import type { Point } from '../../engine/index.ts';
import type { Search } from './search.ts';
import type { Spot } from './spots.ts';

export interface TierSettings {
  /** How many spots one search may reach. */
  size: number;
  /** How much work it may do in one step. */
  pace: number;
  /** The least time from one search to the next. */
  seconds: number;
}

export class Tier {
  /** What is left of this step's work. */
  readonly budget = { work: 0 };
  /** Has the target moved, or the map been forgotten, since the search began? */
  isOutdated = true;
  /** Has any of its searches grown to its full size? */
  hasBeenFull = false;

  readonly #settings: TierSettings;
  #search!: Search;
  /** It answers while the newer one is still on its way. */
  #previous: Search | undefined;
  #startedAt = -Infinity;
  /** Did this step's work run out before it reached someone? Then the search has to go on. */
  #isAwaited = false;

  constructor(settings: TierSettings) {
    this.#settings = settings;
  }

  /** Has the search reached every spot that has a way? */
  get isOver(): boolean {
    return this.#search.isOver;
  }

  /** The same, but while the search is on its way, the one before it counts. */
  get wasOver(): boolean {
    return this.isOver || (this.#isAwaited && Boolean(this.#previous?.isOver));
  }

  beginStep(time: number, newSearch: () => Search): void {
    const { pace, seconds } = this.#settings;
    if (this.isOutdated && !this.#isAwaited && time - this.#startedAt >= seconds) {
      this.#previous = this.#search;
      this.#search = newSearch();
      this.#startedAt = time;
      this.isOutdated = false;
    }
    this.#isAwaited = false;
    this.budget.work = pace;
  }

  /** The step that leads on from a spot. It searches only as far as it has to. */
  stepFrom(spot: Spot): Point | undefined {
    const search = this.#search;
    const { size } = this.#settings;
    // A search that is limited must not spend itself on someone whom it may never reach.
    const step =
      size === Infinity
        ? search.headFor(spot, this.budget)
        : search.spreadTo(spot, this.budget, size);
    this.hasBeenFull ||= search.reached === size;
    if (step || search.isOver || search.reached === size) return step;
    this.#isAwaited = true;
    return this.#previous?.stepFrom(spot);
  }
}
