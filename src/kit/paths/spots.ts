// The grid that is searched: the spots where a body of one size fits, on each level. The scene is
// asked about a spot only when a search comes to it, and only once.
import { clamp, rect } from '../../engine/index.ts';
import type { Entity, Point, Rect, Size } from '../../engine/index.ts';
import { SparseGrid } from './grid.ts';

/** A place for the middle of a body. */
export interface Spot {
  column: number;
  row: number;
  level: number;
}

export function spotsBetween(a: Spot, b: Spot): number {
  return Math.max(Math.abs(a.column - b.column), Math.abs(a.row - b.row));
}

/** In spots: how far from a place where the body does not fit a way may end. */
export const FARTHEST_IN_SIGHT = 4;
/** Pixels. A smaller body counts as this large, so that the grid does not become very fine. */
const SMALLEST_BODY = 4.5;
/** Spots are looked up in square blocks with this many along a side: a power of two. */
const BLOCK_SIDE = 4;
/** What is stored for a spot. A free one has FREE plus the index of the level that it leads to. */
const [UNKNOWN, BLOCKED, FREE] = [0, 1, 2];
/** Pixels. It absorbs rounding where a body just touches the map's edge. */
const TOLERANCE = 1e-6;

export class Spots {
  /** Pixels from one spot to the next. */
  readonly spacing: Point;
  readonly levels: number[];
  /** How many times it has asked the scene what is solid. */
  queries = 0;

  readonly #target: Entity;
  readonly #size: Size;
  readonly #toFoot: Point;
  /** Where the spot in column 0 and row 0 is, in object space. */
  readonly #origin: Point;
  /** The middle of a body that is on the map lies between these. */
  readonly #least = { x: -Infinity, y: -Infinity };
  readonly #most = { x: Infinity, y: Infinity };
  readonly #states = new SparseGrid();

  /** `target` gives the scene, and is never in the way. `toFoot` leads from a body's middle. */
  constructor(target: Entity, size: Size, toFoot: Point) {
    const { map, projection, layers } = target.scene;
    const width = Math.max(size.width, SMALLEST_BODY);
    const height = Math.max(size.height, SMALLEST_BODY);
    const across = fitToTiles(width, projection.isometric ? map.tileHeight : map.tileWidth);
    const down = fitToTiles(height, map.tileHeight);
    this.spacing = { x: across.spacing, y: down.spacing };
    this.levels = [...new Set([target.level, ...layers.map(({ level }) => level)])];
    this.#target = target;
    this.#size = { width, height };
    this.#toFoot = toFoot;
    this.#origin = { x: across.origin, y: down.origin };
    const { edge } = target.scene;
    if (!edge) return;
    this.#least = { x: edge.x + width / 2, y: edge.y + height / 2 };
    this.#most = { x: edge.x + edge.width - width / 2, y: edge.y + edge.height - height / 2 };
  }

  /** In object space. */
  placeOf(column: number, row: number): Point {
    const { spacing } = this;
    return { x: this.#origin.x + column * spacing.x, y: this.#origin.y + row * spacing.y };
  }

  /** The nearest place for the body's middle at which all of the body is on the map. */
  ontoMap({ x, y }: Point): Point {
    const [least, most] = [this.#least, this.#most];
    return { x: clamp(x, least.x, most.x), y: clamp(y, least.y, most.y) };
  }

  /** The level of a body that steps on a spot, which a ramp changes. Undefined if it does not fit. */
  levelAfter(column: number, row: number, level: number): number | undefined {
    const state = this.#states.get(column, row, level);
    if (state !== UNKNOWN) return state === BLOCKED ? undefined : this.levels[state - FREE];
    this.#lookUp(column & -BLOCK_SIDE, row & -BLOCK_SIDE, level, BLOCK_SIDE);
    return this.levelAfter(column, row, level);
  }

  /** The spot that is nearest to a point, free or not. */
  at({ x, y }: Point, level: number): Spot {
    const column = Math.round((x - this.#origin.x) / this.spacing.x) | 0;
    return { column, row: Math.round((y - this.#origin.y) / this.spacing.y) | 0, level };
  }

  /** The nearest free one of the four spots around a point. */
  nearest(point: Point, level: number): Spot | undefined {
    const spot = this.at(point, level);
    const { column, row } = spot;
    // Its block may never be needed.
    if (this.#states.get(column, row, level) === UNKNOWN) this.#lookUp(column, row, level, 1);
    const isFree = this.levelAfter(column, row, level) === level;
    return isFree ? spot : this.around(point, level, 1)[0];
  }

  /** The free spots that are at most `reach` spots from a point, each way. The nearest is first. */
  around(point: Point, level: number, reach: number): Spot[] {
    const left = Math.floor((point.x - this.#origin.x) / this.spacing.x);
    const top = Math.floor((point.y - this.#origin.y) / this.spacing.y);
    const found: (Spot & { distance: number })[] = [];
    for (let row = top - reach + 1; row <= top + reach; row++) {
      for (let column = left - reach + 1; column <= left + reach; column++) {
        const after = this.levelAfter(column, row, level);
        // On a ramp, it has to fit on the other level too.
        if (after === undefined || this.levelAfter(column, row, after) !== after) continue;
        const { x, y } = this.placeOf(column, row);
        found.push({
          column,
          row,
          level: after,
          distance: (x - point.x) ** 2 + (y - point.y) ** 2,
        });
      }
    }
    return found.sort((a, b) => a.distance - b.distance);
  }

  /** The same, for a point where the body may not fit: the closest ones that it has in sight. */
  inSightOf(point: Point, level: number): Spot[] {
    const filter = { level, fixed: true, ignores: [this.#target] };
    const isInSight = ({ column, row }: Spot): boolean =>
      !this.#target.scene.raycast(this.placeOf(column, row), point, filter);
    for (let reach = 1; reach <= FARTHEST_IN_SIGHT; reach++) {
      const spots = this.around(point, level, reach).filter(isInSight);
      if (spots.length > 0) return spots;
    }
    return [];
  }

  /** Most blocks lie in the open, where one question answers for all. The others are quartered. */
  #lookUp(left: number, top: number, level: number, side: number): void {
    const isOpen = this.#fits(left, top, level, side);
    const part = isOpen ? 1 : Math.ceil(side / 2);
    for (let row = top; row < top + side; row += part) {
      for (let column = left; column < left + side; column += part) {
        if (isOpen) this.#states.set(column, row, level, this.#freeState(column, row, level));
        else if (side === 1) this.#states.set(column, row, level, BLOCKED);
        else this.#lookUp(column, row, level, part);
      }
    }
  }

  #freeState(column: number, row: number, level: number): number {
    if (this.levels.length === 1) return FREE;
    const { x, y } = this.placeOf(column, row);
    const foot = { x: x + this.#toFoot.x, y: y + this.#toFoot.y };
    const after = this.#target.scene.levelAfter(level, foot);
    return FREE + this.levels.indexOf(after);
  }

  /** Does the body fit everywhere in a square of spots, with `side` of them along a side? */
  #fits(left: number, top: number, level: number, side: number): boolean {
    const first = this.placeOf(left, top);
    const last = this.placeOf(left + side - 1, top + side - 1);
    const [least, most] = [this.#least, this.#most];
    const overhang = Math.max(
      least.x - first.x,
      least.y - first.y,
      last.x - most.x,
      last.y - most.y,
    );
    const filter = { level, fixed: true, ignores: [this.#target] };
    this.queries++;
    return overhang < TOLERANCE && this.#target.scene.isFree(this.#sweep(first, last), filter);
  }

  #sweep(first: Point, last: Point): Rect {
    const { width, height } = this.#size;
    const [x, y] = [first.x - width / 2, first.y - height / 2];
    return rect(x, y, width + last.x - first.x, height + last.y - first.y);
  }
}

/**
 * Lays out the spots along one axis. One lies in the middle of every gap between tiles that the body
 * fits through. They are closer together than the body is long, so no thin wall lies between two.
 */
function fitToTiles(body: number, tile: number): { origin: number; spacing: number } {
  const narrowestGap = Math.ceil(body / tile - TOLERANCE) * tile;
  return { origin: narrowestGap / 2, spacing: tile / (Math.floor(tile / body) + 1) };
}
