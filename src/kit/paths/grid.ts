// A whole number for each cell of a grid that has no edges. Memory is taken in square pages, and
// only where something is stored, so the size of the map costs nothing.

/** A page is 2 to this power cells wide. Unlike / and %, >> and & are right for negative numbers. */
const SHIFT = 4;
const SIDE = 2 ** SHIFT;

export class SparseGrid {
  /** For each level. */
  readonly #pages: Map<number, Int32Array>[] = [];
  /** A search reads neighbouring cells, which mostly lie in the page that it used last. */
  readonly #last = { key: 0, level: 0, page: undefined as Int32Array | undefined };

  /** 0 where nothing has been stored. */
  get(column: number, row: number, level: number): number {
    const page = this.#pageAt(keyOf(column, row), level);
    return page ? page[placeInPage(column, row)] : 0;
  }

  set(column: number, row: number, level: number, value: number): void {
    const key = keyOf(column, row);
    let page = this.#pageAt(key, level);
    if (!page) {
      page = this.#last.page = new Int32Array(SIDE ** 2);
      (this.#pages[level] ??= new Map()).set(key, page);
    }
    page[placeInPage(column, row)] = value;
  }

  #pageAt(key: number, level: number): Int32Array | undefined {
    const last = this.#last;
    if (key === last.key && level === last.level) return last.page;
    last.key = key;
    last.level = level;
    return (last.page = this.#pages[level]?.get(key));
  }
}

function keyOf(column: number, row: number): number {
  return (row >> SHIFT) * 2 ** 16 + (column >> SHIFT);
}

function placeInPage(column: number, row: number): number {
  return (row & (SIDE - 1)) * SIDE + (column & (SIDE - 1));
}
