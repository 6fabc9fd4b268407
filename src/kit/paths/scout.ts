// Finds the first stretch of a far chaser's way, while the search from the target is still coming.
//
// It looks ahead from the chaser with A*, until it finds a spot that is well nearer to the target.
// So the chaser sets off at once, and yet leaves a dead end and does not press into it.
import type { Point } from '../../engine/index.ts';
import { GREED, Search, type Budget } from './search.ts';
import { FARTHEST_IN_SIGHT, spotsBetween, type Spot, type Spots } from './spots.ts';

/** In spots: how much nearer it tries to get, and how many it may look at to do so. */
const LOOK_AHEAD = 48;
const MOST_SPOTS = 5000;

export class Scout {
  readonly spots: Spots;
  readonly #goal: Spot;
  readonly #nearEnough: number;
  readonly #lookAhead: Search;
  /** The ways to the spot where the look ahead ended. */
  #way: Search | undefined;

  constructor(spots: Spots, start: Spot, goal: Spot) {
    this.spots = spots;
    this.#goal = goal;
    this.#nearEnough = Math.max(spotsBetween(start, goal) - LOOK_AHEAD, 1);
    this.#lookAhead = new Search(spots, [start], Infinity, GREED);
    this.#lookAhead.aimAt(goal);
  }

  /** Has it looked at every spot around the chaser, and found none that is near enough? */
  get isStuck(): boolean {
    return this.#lookAhead.isOver && !this.#end();
  }

  /** Is it sure that there is no way? It does not see a one-way ramp, or an end beside the target. */
  get isWalledIn(): boolean {
    return this.isStuck && this.spots.levels.length === 1 && this.#nearEnough > FARTHEST_IN_SIGHT;
  }

  /** The step that leads on from a spot. Undefined if the budget has run out before that is known. */
  stepFrom(spot: Spot, budget: Budget): Point | undefined {
    this.#lookAhead.spreadUntil(() => this.#end() !== undefined, budget);
    const end = this.#end();
    if (!end) return undefined;
    this.#way ??= new Search(this.spots, [end], Infinity, GREED);
    return this.#way.headFor(spot, budget);
  }

  /** In a dead end that is too large to see out of, the newest spot lies towards its mouth. */
  #end(): Spot | undefined {
    const { newest, reached } = this.#lookAhead;
    const isNear = newest && spotsBetween(newest, this.#goal) <= this.#nearEnough;
    return isNear || reached >= MOST_SPOTS ? newest : undefined;
  }
}
