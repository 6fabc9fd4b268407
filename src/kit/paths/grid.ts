// A whole number for each cell of a grid that has no edges. Memory is taken in square pages, and
// only where something is stored, so the size of the map costs nothing.

const PAGE_SIDE = 16;

export class SparseGrid {
  /** For each level. */
  readonly #pages: Map<number, Int32Array>[] = [];

  /** 0 where nothing has been stored. */
  get(column: number, row: number, level: number): number {
    return this.#pages[level]?.get(pageOf(column, row))?.[placeInPage(column, row)] ?? 0;
  }

  set(column: number, row: number, level: number, value: number): void {
    const pages = (this.#pages[level] ??= new Map());
    let page = pages.get(pageOf(column, row));
    if (!page) pages.set(pageOf(column, row), (page = new Int32Array(PAGE_SIDE ** 2)));
    page[placeInPage(column, row)] = value;
  }
}

function pageOf(column: number, row: number): number {
  return Math.floor(row / PAGE_SIDE) * 2 ** 16 + Math.floor(column / PAGE_SIDE);
}

/** Unlike %, & is right for negative numbers too. */
function placeInPage(column: number, row: number): number {
  return (row & (PAGE_SIDE - 1)) * PAGE_SIDE + (column & (PAGE_SIDE - 1));
}
