// A tile layer's gids, kept in square pages, so that empty stretches of an infinite map cost nothing.
import { contains, intersect, isEmpty, rect, union, type Rect } from '../math/rect.ts';
import { gridKey } from '../math/spatial-grid.ts';
import type { CellBlock } from '../tiled/types.ts';

const PAGE = 32;

/** A square of cells, and the block that holds their gids. */
interface Page {
  area: Rect;
  block: CellBlock;
}

type VisitCell = (gid: number, column: number, row: number) => void;

export class Cells {
  /** Holds every cell that the map has or that has been set. */
  readonly bounds = rect();
  readonly #pages = new Map<number, Page>();

  get(column: number, row: number): number {
    const block = this.#pages.get(keyOf(column, row))?.block;
    return block ? block.gids[indexIn(block, column, row)] : 0;
  }

  set(column: number, row: number, gid: number): void {
    const { block } = this.#pageAt(column, row);
    block.gids[indexIn(block, column, row)] = gid;
    if (!contains(this.bounds, column, row))
      union(this.bounds, rect(column, row, 1, 1), this.bounds);
  }

  /** Takes over a block's array: the pages that lie wholly inside it share that, and copy nothing. */
  paste(block: CellBlock): void {
    union(this.bounds, block, this.bounds);
    for (let y = pageStart(block.y); y < block.y + block.height; y += PAGE) {
      for (let x = pageStart(block.x); x < block.x + block.width; x += PAGE) {
        const part = intersect(rect(x, y, PAGE, PAGE), block);
        if (part.width === PAGE && part.height === PAGE) {
          this.#pages.set(keyOf(x, y), { area: part, block });
          continue;
        }
        const to = this.#pageAt(x, y).block;
        for (let row = part.y; row < part.y + part.height; row++) {
          const from = indexIn(block, part.x, row);
          to.gids.set(block.gids.subarray(from, from + part.width), indexIn(to, part.x, row));
        }
      }
    }
  }

  /** Calls `visit` for each cell in `range` that is not empty. Returns how many it looked at. */
  forEachIn(range: Rect, visit: VisitCell): number {
    let visited = 0;
    const part = rect();
    for (const { area, block } of this.#pagesIn(range)) {
      intersect(area, range, part);
      visited += part.width * part.height;
      for (let row = part.y; row < part.y + part.height; row++) {
        for (let column = part.x; column < part.x + part.width; column++) {
          const gid = block.gids[indexIn(block, column, row)];
          if (gid !== 0) visit(gid, column, row);
        }
      }
    }
    return visited;
  }

  /** The parts of `range` that lie in pages. All its other cells are empty. */
  blocksIn(range: Rect): Rect[] {
    const parts = [...this.#pagesIn(range)].map(({ area }) => intersect(area, range));
    return parts.filter((part) => !isEmpty(part));
  }

  #pagesIn(range: Rect): Iterable<Page> {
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

  #pageAt(column: number, row: number): Page {
    let page = this.#pages.get(keyOf(column, row));
    if (!page) {
      const area = rect(pageStart(column), pageStart(row), PAGE, PAGE);
      page = { area, block: { ...area, gids: new Uint32Array(PAGE * PAGE) } };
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
