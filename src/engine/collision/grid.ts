// A spatial hash: finds the bodies near a rectangle without looking at the rest.
//
// Drawing has another grid, so that no mistake in the drawing code can let anyone through a wall.
// A cell is a linked list, so inserting a body takes the same short time however full the cell is.
import { clamp } from '../math/clamp.ts';
import type { Rect } from '../math/rect.ts';
import type { Body } from './body.ts';

/** What lies further out than this many pixels is stored as if it were there. */
const LIMIT = 2 ** 28;

const toInteger = (value: number): number => clamp(value, -LIMIT, LIMIT) | 0;

/** Cells of one size. They wrap around at the edges, so a few cover a map of any size. */
export class Tier {
  /** A cell is 2 to this power pixels wide. */
  readonly shift: number;
  /** Cells along each edge: a power of two. */
  readonly side: number;
  /** The first body of each cell's list. */
  readonly firsts: (Body | undefined)[];
  /** No body in this tier is wider or taller than this. */
  largest = 0;

  constructor(rank: number) {
    this.shift = Math.min(4 + 2 * rank, 30);
    this.side = 256 >> Math.min(rank, 8);
    this.firsts = new Array(this.side ** 2).fill(undefined);
  }

  slotOf(column: number, row: number): number {
    return (row & (this.side - 1)) * this.side + (column & (this.side - 1));
  }
}

export class BodyGrid {
  /** Large bodies go in a tier of large cells. Only the tiers that have been needed exist. */
  readonly #tiers: (Tier | undefined)[] = [];

  /** Puts a body first in the cell under its top-left corner. Call it again when the body moves. */
  insert(body: Body): void {
    removeFromGrid(body);
    const { x, y, width, height } = body.bounds;
    const size = Math.max(width, height);
    let rank = 0;
    for (let fits = 16; fits < size; fits *= 4) rank++;
    const tier = (body.tier = this.#tiers[rank] ??= new Tier(rank));
    if (size > tier.largest) tier.largest = Math.min(Math.ceil(size), 2 * LIMIT);
    body.left = toInteger(Math.floor(x));
    body.top = toInteger(Math.floor(y));
    body.right = toInteger(Math.ceil(x + width));
    body.bottom = toInteger(Math.ceil(y + height));
    body.slot = tier.slotOf(body.left >> tier.shift, body.top >> tier.shift);
    body.next = tier.firsts[body.slot];
    if (body.next) body.next.previous = body;
    tier.firsts[body.slot] = body;
  }

  /** Adds to `out` the bodies whose bounds overlap `area`. */
  near(area: Rect, out: Body[]): Body[] {
    const left = toInteger(Math.floor(area.x));
    const top = toInteger(Math.floor(area.y));
    const right = toInteger(Math.ceil(area.x + area.width));
    const bottom = toInteger(Math.ceil(area.y + area.height));
    for (const tier of this.#tiers) {
      if (!tier) continue;
      const { shift, side, largest, firsts } = tier;
      const firstColumn = toInteger(left - largest) >> shift;
      const firstRow = toInteger(top - largest) >> shift;
      const lastColumn = Math.min(right >> shift, firstColumn + side - 1);
      const lastRow = Math.min(bottom >> shift, firstRow + side - 1);
      for (let row = firstRow; row <= lastRow; row++) {
        for (let column = firstColumn; column <= lastColumn; column++) {
          for (let body = firsts[tier.slotOf(column, row)]; body; body = body.next) {
            if (body.left > right || body.right < left) continue;
            if (body.top > bottom || body.bottom < top) continue;
            // Rounding moves an edge by less than a pixel, so only a close call needs the exact test.
            const isDeepInX = body.left + 2 <= right && body.right - 2 >= left;
            const isDeep = isDeepInX && body.top + 2 <= bottom && body.bottom - 2 >= top;
            if (isDeep || body.reaches(area)) out.push(body);
          }
        }
      }
    }
    return out;
  }
}

/** Takes a body out of whichever grid it is in. */
export function removeFromGrid(body: Body): void {
  const { tier, next, previous } = body;
  if (next) next.previous = previous;
  if (previous) previous.next = next;
  else if (tier) tier.firsts[body.slot] = next;
  body.tier = body.next = body.previous = undefined;
}
