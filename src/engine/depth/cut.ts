// A cut sprite is drawn in two parts: its bottom under the layer's other sprites, its top over them.
import { empty } from '../math/arrays.ts';
import { rect, type Rect } from '../math/rect.ts';
import type { DrawItem, DrawList } from './draw-list.ts';

/** Rearranges a layer's sorted items: cut bottoms, then whole sprites, then cut tops. */
export function applyCuts(items: DrawItem[], list: DrawList): void {
  if (!items.some((item) => item.cut > 0)) return;
  const sorted = [...items];
  empty(items);
  for (const item of sorted) if (item.cut > 0) addHalf(item, 'bottom', list, items);
  for (const item of sorted) if (item.cut === 0) items.push(item);
  for (const item of sorted) if (item.cut > 0) addHalf(item, 'top', list, items);
}

function addHalf(item: DrawItem, part: 'bottom' | 'top', list: DrawList, out: DrawItem[]): void {
  const line = item.top + Math.max(0, item.size.height - item.cut);
  const half = list.addPart(item, cutInTwo(item, line)[part], out);
  if (half) half.part = part;
}

/**
 * The parts of `area` above and below the screen y `line`. The row at `line` is the bottom's first.
 * If the line misses the area, one part has a height of 0.
 * @exercise 18
 */
export function cutInTwo(area: Rect, line: number): { top: Rect; bottom: Rect } {
  const rows = Math.min(Math.max(line - area.y, 0), area.height);
  return {
    top: rect(area.x, area.y, area.width, rows),
    bottom: rect(area.x, area.y + rows, area.width, area.height - rows),
  };
}
