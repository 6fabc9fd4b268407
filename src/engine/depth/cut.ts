// A cut sprite is drawn in two parts: its bottom under the layer's other sprites, its top over them.
import { rect } from '../math/rect.ts';
import type { DrawItem, DrawList } from './draw-list.ts';

/** Adds a layer's sorted items to the list: cut bottoms, then whole sprites, then cut tops. */
export function addWithCuts(sorted: readonly DrawItem[], list: DrawList): void {
  for (const item of sorted) if (item.cut > 0) addHalf(item, 'bottom', list);
  for (const item of sorted) if (item.cut === 0) list.items.push(item);
  for (const item of sorted) if (item.cut > 0) addHalf(item, 'top', list);
}

function addHalf(item: DrawItem, part: 'bottom' | 'top', list: DrawList): void {
  // The rectangle of a transformed item is round its untrimmed picture already.
  const { height } = item.transform ? item : item.picture;
  const line = (item.transform ? item.y : item.top) + Math.max(0, height - item.cut);
  const area = rect(item.x, part === 'bottom' ? line : line - height, item.width, height);
  const half = list.addPart(item, area, list.items);
  if (half) half.part = part;
}
