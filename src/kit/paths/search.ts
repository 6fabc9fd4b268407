// One search, which spreads out from the target. Each spot that it reaches points to the next one on
// the shortest way back. It can stop, and go on later.
//
// It is Dijkstra's algorithm, which spreads evenly to all sides. Once it is aimed at a spot, it is
// A*, which first tries the ways that lead towards that spot.
import FlatQueue from 'flatqueue';
import type { Point } from '../../engine/index.ts';
import { SparseGrid } from './grid.ts';
import { spotsBetween, type Spot, type Spots } from './spots.ts';

/** Clockwise, so that each diagonal lies between the two straight steps beside it. */
const STEPS = [
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
];
/** The step at a spot where the way ends. */
export const ARRIVED: Point = { x: 0, y: 0 };
/** Costs are whole numbers. */
const COST_OF_A_PIXEL = 16;
/** A* counts the distance that is left this many times. So it goes for a good way, and soon. */
export const GREED = 1.5;
/** In spots. A chaser that has walked less than this is still found by the old aim. */
const SAME_AIM = 16;
/** Reaching a spot is one unit of work, and asking the scene what is solid is this many. */
const WORK_OF_A_QUERY = 2;

/** The work that may still be done. Each search takes from it what it uses. */
export interface Budget {
  work: number;
}

interface Offer extends Spot {
  cost: number;
  /** The index in STEPS of the step that the search took to come here. */
  cameBy: number;
}

export class Search {
  /** How many spots it has reached. */
  reached = 0;
  /** The one that it reached last. */
  newest: Spot | undefined;

  readonly #spots: Spots;
  readonly #mostCost: number;
  readonly #greed: number;
  readonly #stepCosts: number[];
  /** The cheapest offer for each spot, and for each that is reached, `cameBy`. Both are plus 1. */
  readonly #costs = new SparseGrid();
  readonly #cameBy = new SparseGrid();
  readonly #queue = new FlatQueue<Offer>();
  /** For each step from the spot that is being reached. Reusing it shows in the kit's benchmark. */
  readonly #isOpen = STEPS.map(() => false);
  #aim: Spot | undefined;

  /** It finds ways to any of `ends` that are at most `range` pixels long. */
  constructor(spots: Spots, ends: readonly Spot[], range: number, greed: number) {
    this.#greed = greed;
    this.#spots = spots;
    this.#mostCost = range * COST_OF_A_PIXEL;
    this.#stepCosts = STEPS.map(({ x, y }) =>
      Math.round(Math.hypot(x * spots.spacing.x, y * spots.spacing.y) * COST_OF_A_PIXEL),
    );
    for (const { column, row, level } of ends) this.#offer(column, row, level, 0, STEPS.length);
  }

  /** Has it reached every spot that has a way? */
  get isOver(): boolean {
    return this.#queue.length === 0;
  }

  /** The step that leads on from a spot, in columns and rows. Undefined if it is not reached yet. */
  stepFrom({ column, row, level }: Spot): Point | undefined {
    const cameBy = this.#cameBy.get(column, row, level) - 1;
    if (cameBy < 0) return undefined;
    return cameBy === STEPS.length ? ARRIVED : STEPS[(cameBy + 4) % 8];
  }

  /** The same, but it goes on until it has reached the spot, or `size` spots in all. */
  spreadTo(spot: Spot, budget: Budget, size = Infinity): Point | undefined {
    const known = this.stepFrom(spot);
    if (known || budget.work <= 0 || this.reached >= size) return known;
    this.spreadUntil(() => this.reached >= size || isSame(this.newest, spot), budget);
    return this.stepFrom(spot);
  }

  /** The same, and it heads for the spot. Each turn to a new aim sorts its whole queue again. */
  headFor(spot: Spot, budget: Budget): Point | undefined {
    const aim = this.#aim;
    const isOnCourse = aim && !this.stepFrom(aim) && spotsBetween(aim, spot) < SAME_AIM;
    if (!isOnCourse && budget.work > 0 && !this.stepFrom(spot)) {
      budget.work -= this.#queue.length >> 3;
      this.aimAt(spot);
    }
    return this.spreadTo(spot, budget);
  }

  spreadUntil(isDone: () => boolean, budget: Budget): void {
    const spots = this.#spots;
    while (budget.work > 0 && !isDone()) {
      const offer = this.#queue.pop();
      if (!offer) return;
      if (this.stepFrom(offer)) continue;
      const { queries } = spots;
      this.#reach(offer);
      budget.work -= 1 + WORK_OF_A_QUERY * (spots.queries - queries);
    }
  }

  aimAt(spot: Spot): void {
    this.#aim = spot;
    const offers = this.#queue.ids.slice(0, this.#queue.length);
    this.#queue.clear();
    for (const offer of offers) this.#enqueue(offer);
  }

  /** Makes an offer for each spot from which one step leads to this one. */
  #reach(offer: Offer): void {
    const { column, row, level: levelHere, cost, cameBy } = offer;
    const spots = this.#spots;
    this.reached++;
    this.newest = offer;
    this.#cameBy.set(column, row, levelHere, cameBy + 1);
    const isOpen = this.#isOpen;
    // On a ramp, that step may start on another level.
    for (const level of spots.levels) {
      if (spots.levelAfter(column, row, level) !== levelHere) continue;
      for (let at = 0; at < 8; at++) {
        isOpen[at] = spots.levelAfter(column + STEPS[at].x, row + STEPS[at].y, level) === level;
      }
      for (let at = 0; at < 8; at++) {
        const cutsCorner = at % 2 === 1 && !(isOpen[at - 1] && isOpen[(at + 1) % 8]);
        if (!isOpen[at] || cutsCorner) continue;
        const { x, y } = STEPS[at];
        this.#offer(column + x, row + y, level, cost + this.#stepCosts[at], at);
      }
    }
  }

  #offer(column: number, row: number, level: number, cost: number, cameBy: number): void {
    const cheapest = this.#costs.get(column, row, level);
    if ((cheapest > 0 && cost + 1 >= cheapest) || cost > this.#mostCost) return;
    this.#costs.set(column, row, level, cost + 1);
    this.#enqueue({ column, row, level, cost, cameBy });
  }

  #enqueue(offer: Offer): void {
    const rest = this.#aim ? this.#leastCostBetween(offer, this.#aim) : 0;
    this.#queue.push(offer, offer.cost + rest * this.#greed);
  }

  /** With nothing in the way: diagonal steps first, and then straight ones. */
  #leastCostBetween(a: Spot, b: Spot): number {
    const [down, diagonal, across] = this.#stepCosts;
    const columns = Math.abs(a.column - b.column);
    const rows = Math.abs(a.row - b.row);
    const both = Math.min(columns, rows);
    return both * diagonal + (columns - both) * across + (rows - both) * down;
  }
}

function isSame(a: Spot | undefined, b: Spot): boolean {
  return a?.column === b.column && a.row === b.row && a.level === b.level;
}
