// A tile layer's gids. A finite map keeps them in one block. An infinite map keeps them in square
// pages, so that its empty stretches cost nothing.
import { contains, intersect, isEmpty, rect, union, type Rect } from '../math/rect.ts';
import { gridKey } from '../math/spatial-grid.ts';
import type { CellBlock } from '../tiled/types.ts';

/** Cells along each side of a page. */
const PAGE = 32;

export class Cells {
  /** Holds every cell that the map has or that has been set. */
  readonly bounds = rect();
  /** All the cells, if they are in one block. Then there are no pages. */
  #whole: CellBlock | undefined;
  readonly #pages = new Map<number, CellBlock>();

  /** One block by itself is taken over, not copied. */
  constructor(blocks: readonly CellBlock[]) {
    for (const block of blocks) union(this.bounds, block, this.bounds);
    if (blocks.length === 1) this.#whole = blocks[0];
    else for (const block of blocks) this.#copyToPages(block);
  }

  get(column: number, row: number): number {
    const block = this.#whole ?? this.#pages.get(keyOf(column, row));
    return block && contains(block, column, row) ? block.gids[indexIn(block, column, row)] : 0;
  }

  set(column: number, row: number, gid: number): void {
    if (!contains(this.bounds, column, row)) {
      union(this.bounds, rect(column, row, 1, 1), this.bounds);
      if (this.#whole) this.#copyToPages(this.#whole);
      this.#whole = undefined;
    }
    const block = this.#whole ?? this.#pageAt(column, row);
    block.gids[indexIn(block, column, row)] = gid;
  }

  /** The parts of `range` that can hold tiles. All its other cells are empty. */
  blocksIn(range: Rect): Rect[] {
    const blocks = this.#whole ? [this.#whole] : [...this.#pagesIn(range)];
    return blocks.map((block) => intersect(block, range)).filter((part) => !isEmpty(part));
  }

  #copyToPages(block: CellBlock): void {
    for (let y = pageStart(block.y); y < block.y + block.height; y += PAGE) {
      for (let x = pageStart(block.x); x < block.x + block.width; x += PAGE) {
        const page = this.#pageAt(x, y);
        const part = intersect(page, block);
        for (let row = part.y; row < part.y + part.height; row++) {
          const from = indexIn(block, part.x, row);
          page.gids.set(block.gids.subarray(from, from + part.width), indexIn(page, part.x, row));
        }
      }
    }
  }

  #pagesIn(range: Rect): Iterable<CellBlock> {
    const spanned = (range.width / PAGE + 1) * (range.height / PAGE + 1);
    if (spanned > this.#pages.size) return this.#pages.values();
    const pages = [];
    for (let row = pageStart(range.y); row < range.y + range.height; row += PAGE) {
      for (let column = pageStart(range.x); column < range.x + range.width; column += PAGE) {
        const page = this.#pages.get(keyOf(column, row));
        if (page) pages.push(page);
      }
    }
    return pages;
  }

  #pageAt(column: number, row: number): CellBlock {
    let page = this.#pages.get(keyOf(column, row));
    if (!page) {
      const gids = new Uint32Array(PAGE * PAGE);
      page = { x: pageStart(column), y: pageStart(row), width: PAGE, height: PAGE, gids };
      this.#pages.set(keyOf(column, row), page);
    }
    return page;
  }
}

const pageStart = (cell: number): number => Math.floor(cell / PAGE) * PAGE;
const keyOf = (column: number, row: number): number =>
  gridKey(Math.floor(column / PAGE), Math.floor(row / PAGE));
const indexIn = (block: Rect, column: number, row: number): number =>
  (row - block.y) * block.width + column - block.x;
