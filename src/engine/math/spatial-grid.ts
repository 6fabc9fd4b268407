// Finds what is near a rectangle without looking at everything else.
//
// Each thing is kept in one cell: the one under its top-left corner. Big things go in a tier
// with bigger cells, so that one huge thing does not widen the search for all the small ones.
import { empty } from './arrays.ts';
import type { Rect } from './rect.ts';

export interface GridCell<T> {
  readonly column: number;
  readonly row: number;
  readonly things: T[];
  readonly tier: GridTier<T>;
  /** In a crowded cell: where each thing is in `things`. */
  places: Map<T, number> | undefined;
}

const CROWDED = 2048;

/** The cells of one size. Only those that hold something exist. */
export class GridTier<T> {
  readonly cells = new Map<number, GridCell<T>>();
  readonly cellSize: number;
  /** No thing in this tier is wider or taller than this. */
  largest = 0;

  constructor(cellSize: number) {
    this.cellSize = cellSize;
  }

  /** The things whose top-left corner lies in this cell. */
  thingsAt(column: number, row: number): readonly T[] {
    return this.cells.get(gridKey(column, row))?.things ?? NOTHING;
  }

  /** Adds every thing in the tier to `out`. */
  everything(out: T[]): void {
    for (const cell of this.cells.values()) for (const thing of cell.things) out.push(thing);
  }
}

const NOTHING: readonly never[] = [];

/** One number for a column and a row: unique within 2^25 of the origin, and small near it. */
export function gridKey(column: number, row: number): number {
  const near = Math.abs(column) < 0x4000 && Math.abs(row) < 0x4000;
  return near ? row * 0x8000 + column : row * 2 ** 26 + column + 0.5;
}

export class SpatialGrid<T> {
  readonly #tiers: GridTier<T>[];

  constructor(smallestCell: number) {
    this.#tiers = [new GridTier(smallestCell)];
  }

  get isEmpty(): boolean {
    return this.#tiers.every((tier) => tier.cells.size === 0);
  }

  /** Inserts a thing. Keep the cell that comes back, and pass it as `from` when the thing moves. */
  place(thing: T, bounds: Rect, from?: GridCell<T>): GridCell<T> {
    const size = Math.max(bounds.width, bounds.height);
    const tier = from && size <= from.tier.largest ? from.tier : this.#tierFor(size);
    const { cellSize, cells } = tier;
    const column = Math.floor(bounds.x / cellSize) | 0;
    const row = Math.floor(bounds.y / cellSize) | 0;
    tier.largest = Math.max(tier.largest, size);
    if (from?.tier === tier && from.column === column && from.row === row) return from;

    if (from) this.remove(thing, from);
    let cell = cells.get(gridKey(column, row));
    if (!cell) {
      cell = { column, row, things: [], tier, places: undefined };
      cells.set(gridKey(column, row), cell);
    }
    cell.places?.set(thing, cell.things.length);
    cell.things.push(thing);
    return cell;
  }

  remove(thing: T, cell: GridCell<T>): void {
    const { things } = cell;
    // Searching a crowded cell for each one that leaves would take quadratic time.
    if (things.length > CROWDED) cell.places ??= new Map(things.map((each, at) => [each, at]));
    const at = cell.places?.get(thing) ?? things.indexOf(thing);
    const last = (things[at] = things[things.length - 1]);
    cell.places?.set(last, at).delete(thing);
    things.pop();
    if (things.length === 0) cell.tier.cells.delete(gridKey(cell.column, cell.row));
  }

  /** Empties a grid that is refilled every frame. Its cells are kept for the next. */
  clear(): void {
    for (const tier of this.#tiers) for (const cell of tier.cells.values()) empty(cell.things);
  }

  /** Adds to `out` everything that overlaps `area`, and some things that are only close. */
  query(area: Rect, out: T[]): T[] {
    for (const tier of this.#tiers) {
      const cellsToVisit = (area.width * area.height) / tier.cellSize ** 2;
      if (cellsToVisit > tier.cells.size) tier.everything(out);
      else queryGrid(tier, area, out);
    }
    return out;
  }

  everything(out: T[]): T[] {
    for (const tier of this.#tiers) tier.everything(out);
    return out;
  }

  #tierFor(size: number): GridTier<T> {
    for (let place = 0; ; place++) {
      this.#tiers[place] ??= new GridTier(this.#tiers[place - 1].cellSize * 4);
      if (size <= this.#tiers[place].cellSize) return this.#tiers[place];
    }
  }
}

/**
 * Adds to `out` the things in the cells that could hold something overlapping `area`. A thing is
 * kept under its top-left corner, which may lie up to `tier.largest` above or left of the area.
 * @exercise 8
 */
export function queryGrid<T>(tier: GridTier<T>, area: Rect, out: T[]): void {
  const firstColumn = Math.floor((area.x - tier.largest) / tier.cellSize);
  const firstRow = Math.floor((area.y - tier.largest) / tier.cellSize);
  const lastColumn = Math.floor((area.x + area.width) / tier.cellSize);
  const lastRow = Math.floor((area.y + area.height) / tier.cellSize);
  for (let row = firstRow; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      for (const thing of tier.thingsAt(column, row)) out.push(thing);
    }
  }
}
