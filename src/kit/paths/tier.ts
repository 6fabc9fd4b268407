// A search of one size, which is started anew from time to time as the target moves.
import type { Point } from '../../engine/index.ts';
import type { Search } from './search.ts';
import type { Spot } from './spots.ts';

export interface TierSettings {
  /** How many spots one search may reach, in all and in one step. */
  size: number;
  pace: number;
  /** The least time from one search to the next. */
  seconds: number;
}

export class Tier {
  /** How many spots all its searches have reached. */
  work = 0;
  /** Has the target moved, or the map been forgotten, since the search began? */
  isOutdated = true;

  readonly #settings: TierSettings;
  #search!: Search;
  /** It answers while the newer one is still on its way. */
  #previous: Search | undefined;
  #startedAt = -Infinity;
  /** How many spots the search may have reached by the end of this step. */
  #limit = 0;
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
    const { size, pace, seconds } = this.#settings;
    if (this.isOutdated && !this.#isAwaited && time - this.#startedAt >= seconds) {
      this.#previous = this.#search;
      this.#search = newSearch();
      this.#startedAt = time;
      this.isOutdated = false;
    }
    this.#isAwaited = false;
    this.#limit = Math.min(this.#search.reached + pace, size);
  }

  /** The step that leads on from a spot. It searches only as far as it has to. */
  stepFrom(spot: Spot): Point | undefined {
    const search = this.#search;
    const { size } = this.#settings;
    const before = search.reached;
    // A search that is limited must not spend itself on someone whom it may never reach.
    if (size === Infinity && before < this.#limit && !search.stepFrom(spot)) search.aimAt(spot);
    search.spreadTo(spot, this.#limit);
    this.work += search.reached - before;

    const step = search.stepFrom(spot);
    if (step || search.isOver || search.reached === size) return step;
    this.#isAwaited = true;
    return this.#previous?.stepFrom(spot);
  }
}
