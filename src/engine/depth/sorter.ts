// Puts one layer's items in order by its rule, and adds them to the draw list.
import type { Rect } from '../math/rect.ts';
import { orderBoxes } from './box-order.ts';
import { addWithCuts } from './cut.ts';
import type { DrawItem, DrawList } from './draw-list.ts';
import { Neighbours } from './neighbours.ts';
import { settleStrips } from './slices.ts';
import { byDepth, byOrder, insertionSort, type Compare, type SortRule } from './sort.ts';

export class Sorter {
  readonly #list: DrawList;
  readonly #neighbours = new Neighbours();

  constructor(list: DrawList) {
    this.#list = list;
  }

  /**
   * Orders `items` in place. With `nearlySorted` it tries insertion sort first, for about as long
   * as a full sort would take. Returns whether it came to a full sort.
   */
  sort(items: DrawItem[], rule: SortRule, screen: Rect, nearlySorted: boolean): boolean {
    const strips = items.filter((item) => item.ground);
    if (strips.length > 0) {
      this.#neighbours.index(items, screen);
      settleStrips(strips, items, this.#neighbours);
    }

    const compare = comparisonFor(rule);
    const maxMoves = 2 * items.length * Math.log2(items.length + 1);
    const repaired = nearlySorted && insertionSort(items, compare, maxMoves);
    if (!repaired) items.sort(compare);

    if (rule === 'box') {
      this.#neighbours.index(items, screen);
      orderBoxes(items, this.#neighbours, this.#list);
    }
    addWithCuts(items, this.#list);
    return !repaired;
  }
}

function comparisonFor(rule: SortRule): Compare {
  if (typeof rule === 'function') return (a, b) => rule(a, b) || byOrder(a, b);
  return rule === 'none' ? byOrder : byDepth;
}
