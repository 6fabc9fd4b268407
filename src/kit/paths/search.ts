// One search, which spreads out from the target. Each spot that it reaches points to the next one on
// the shortest way back. It can stop, and go on later.
//
// It is Dijkstra's algorithm, which spreads evenly to all sides. Once it is aimed at a spot, it is
// A*, which first tries the ways that lead towards that spot.
import FlatQueue from 'flatqueue';
import type { Point } from '../../engine/index.ts';
import { SparseGrid } from './grid.ts';
import type { Spot, Spots } from './spots.ts';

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
/** A little over 1, so that of many equal ways, A* follows one and does not try them all. */
const TIE_BREAKER = 1.01;

interface Offer extends Spot {
  cost: number;
  /** The index in STEPS of the step that the search took to come here. */
  cameBy: number;
}

export class Search {
  /** How many spots it has reached. */
  reached = 0;

  readonly #spots: Spots;
  readonly #mostCost: number;
  readonly #stepCosts: number[];
  /** The cheapest offer for each spot, and for each that is reached, `cameBy`. Both are plus 1. */
  readonly #costs = new SparseGrid();
  readonly #cameBy = new SparseGrid();
  readonly #queue = new FlatQueue<Offer>();
  #aim: Spot | undefined;

  /** It finds ways to any of `ends` that are at most `range` pixels long. */
  constructor(spots: Spots, ends: readonly Spot[], range: number) {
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

  /** Goes on until it has reached `wanted`, or `limit` spots in all. */
  spreadTo(wanted: Spot, limit: number): void {
    while (this.reached < limit && !this.stepFrom(wanted)) {
      const offer = this.#queue.pop();
      if (!offer) return;
      if (!this.stepFrom(offer)) this.#reach(offer);
    }
  }

  /** From now on it heads for `spot`, unless it is still on its way to another. */
  aimAt(spot: Spot): void {
    if (this.#aim && !this.stepFrom(this.#aim)) return;
    this.#aim = spot;
    const offers = this.#queue.ids.slice(0, this.#queue.length);
    this.#queue.clear();
    for (const offer of offers) this.#enqueue(offer);
  }

  /** Makes an offer for each spot from which one step leads to this one. */
  #reach({ column, row, level: levelHere, cost, cameBy }: Offer): void {
    const spots = this.#spots;
    this.reached++;
    this.#cameBy.set(column, row, levelHere, cameBy + 1);
    // On a ramp, that step may start on another level.
    for (const level of spots.levels) {
      if (spots.levelAfter(column, row, level) !== levelHere) continue;
      const around = STEPS.map(({ x, y }) => spots.levelAfter(column + x, row + y, level));
      STEPS.forEach(({ x, y }, at) => {
        const isDiagonal = x !== 0 && y !== 0;
        const cutsCorner =
          isDiagonal && (around[at - 1] !== level || around[(at + 1) % 8] !== level);
        if (around[at] !== level || cutsCorner) return;
        this.#offer(column + x, row + y, level, cost + this.#stepCosts[at], at);
      });
    }
  }

  #offer(column: number, row: number, level: number, cost: number, cameBy: number): void {
    const cheapest = this.#costs.get(column, row, level) || Infinity;
    if (cost + 1 >= cheapest || cost > this.#mostCost) return;
    this.#costs.set(column, row, level, cost + 1);
    this.#enqueue({ column, row, level, cost, cameBy });
  }

  #enqueue(offer: Offer): void {
    const rest = this.#aim ? this.#leastCostBetween(offer, this.#aim) : 0;
    this.#queue.push(offer, offer.cost + rest * TIE_BREAKER);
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
