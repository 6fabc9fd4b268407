// The grid that is searched: the spots where a body of one size fits, on each level. The scene is
// asked about a spot only when a search comes to it, and only once.
import { clamp, rect } from '../../engine/index.ts';
import type { Entity, Point, Rect, Size } from '../../engine/index.ts';
import { edgeOf } from '../walker.ts';
import { SparseGrid } from './grid.ts';

/** A place for the middle of a body. */
export interface Spot {
  column: number;
  row: number;
  level: number;
}

/** Pixels. A smaller body counts as this large, so that the grid does not become very fine. */
const SMALLEST_BODY = 4.5;
/** Spots are looked up in square blocks with this many along a side. */
const BLOCK_SIDE = 4;
/** What is stored for a spot. A free one has FREE plus the index of the level that it leads to. */
const [UNKNOWN, BLOCKED, FREE] = [0, 1, 2];
/** Pixels. It absorbs rounding where a body just touches the map's edge. */
const TOLERANCE = 1e-6;

export class Spots {
  /** Pixels from one spot to the next. */
  readonly spacing: Point;
  readonly levels: number[];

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
    const edge = edgeOf(target.scene);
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
    if (this.#states.get(column, row, level) === UNKNOWN) this.#lookUpBlock(column, row, level);
    const state = this.#states.get(column, row, level);
    return state === BLOCKED ? undefined : this.levels[state - FREE];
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
    for (let reach = 1; reach <= 4; reach++) {
      const spots = this.around(point, level, reach).filter(isInSight);
      if (spots.length > 0) return spots;
    }
    return [];
  }

  /** Most blocks lie in the open, where one question answers for all their spots. */
  #lookUpBlock(inColumn: number, inRow: number, level: number): void {
    const left = Math.floor(inColumn / BLOCK_SIDE) * BLOCK_SIDE;
    const top = Math.floor(inRow / BLOCK_SIDE) * BLOCK_SIDE;
    const isOpen = this.#fits(left, top, level, BLOCK_SIDE);
    for (let row = top; row < top + BLOCK_SIDE; row++) {
      for (let column = left; column < left + BLOCK_SIDE; column++) {
        const isFree = isOpen || this.#fits(column, row, level, 1);
        this.#states.set(
          column,
          row,
          level,
          isFree ? this.#freeState(column, row, level) : BLOCKED,
        );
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
