// Finds the draw items that overlap each other on screen, without comparing every pair.
import { empty } from '../math/arrays.ts';
import { isEmpty, overlaps, rect, type Rect } from '../math/rect.ts';
import { SpatialGrid } from '../math/spatial-grid.ts';
import type { DrawItem } from './draw-list.ts';

export class Neighbours {
  readonly #grid = new SpatialGrid<number>(32);
  readonly #near: number[] = [];
  readonly #found: number[] = [];
  #items: readonly DrawItem[] = [];
  #screen = rect();

  /** Off-screen items are left out, so that no order depends on whether they were culled. */
  index(items: readonly DrawItem[], screen: Rect): void {
    this.#items = items;
    this.#screen = screen;
    this.#grid.clear();
    for (let at = 0; at < items.length; at++) {
      if (this.#shows(items[at])) this.#grid.place(at, items[at]);
    }
  }

  /** The places in the indexed list of the items that overlap `item`. The array is reused. */
  of(item: DrawItem): readonly number[] {
    const found = empty(this.#found);
    if (!this.#shows(item)) return found;
    for (const at of this.#grid.query(item, empty(this.#near))) {
      if (this.#items[at] !== item && overlaps(this.#items[at], item)) found.push(at);
    }
    return found;
  }

  #shows(item: DrawItem): boolean {
    return overlaps(item, this.#screen) && !isEmpty(item);
  }
}
