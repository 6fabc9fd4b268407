// Decides where rectangles go on sheets. It knows nothing of what is in them.
import potpack from 'potpack';
import type { Point, Size } from '../math/rect.ts';

/** The most that every phone's graphics chip takes without fuss. */
export const MAX_SHEET_SIDE = 2048;
/** Clear pixels between neighbours, so that an engine that smooths never mixes two frames. */
const PADDING = 1;
/** Each box has padding to its right and below, which may hang over the sheet's edge. */
const ROOM = MAX_SHEET_SIDE + PADDING;
/** Given more area than this, potpack would choose a sheet wider than ROOM. */
const MAX_AREA = 0.949 * ROOM * ROOM;
/** How many boxes may be placed, for each sheet, while looking for its best shape. */
const SEARCH_EFFORT = 400_000;

export interface Layout<Item> extends Size {
  places: (Point & { item: Item })[];
}

/** No item may have a side over MAX_SHEET_SIDE. Neighbours in `items` tend to share a sheet. */
export function layOut<Item extends Size>(items: readonly Item[]): Layout<Item>[] {
  const layouts: Layout<Item>[] = [];
  let batch: Item[] = [];
  let next = 0;
  while (next < items.length || batch.length > 0) {
    let area = batch.reduce((sum, item) => sum + paddedArea(item), 0);
    while (next < items.length && (area === 0 || area + paddedArea(items[next]) <= MAX_AREA)) {
      area += paddedArea(items[next]);
      batch.push(items[next++]);
    }
    // What runs off the bottom starts the next sheet.
    const { places } = inRows(batch, ROOM);
    const fitting = places.filter(({ y, item }) => y + item.height <= MAX_SHEET_SIDE);
    const placed = new Set(fitting.map(({ item }) => item));
    layouts.push(tighten(layoutOf(fitting)));
    batch = batch.filter((item) => !placed.has(item));
  }
  return layouts;
}

/** How much is wasted at the ends of rows depends on their length, so this tries many. */
function tighten<Item extends Size>(layout: Layout<Item>): Layout<Item> {
  const items = layout.places.map(({ item }) => item);
  const square = Math.floor(Math.sqrt(items.reduce((sum, item) => sum + paddedArea(item), 0)));
  const longest = Math.min(ROOM, 2 * square);
  const step = Math.max(1, Math.ceil(((longest - square) * items.length) / SEARCH_EFFORT));
  let best = layout;
  for (let length = square; length <= longest; length += step) {
    const other = inRows(items, length);
    const fits = Math.max(other.width, other.height) <= MAX_SHEET_SIDE;
    if (fits && other.width * other.height < best.width * best.height) best = other;
  }
  return best;
}

/** Like frames end up side by side, which is where PNG's compression finds their likeness. */
function inRows<Item extends Size>(items: Item[], width: number): Layout<Item> {
  const boxes = items.map((item) => {
    return { item, x: 0, y: 0, w: item.width + PADDING, h: item.height + PADDING };
  });
  // potpack takes no width, but makes the sheet as wide as its widest box: here, a flat one.
  potpack([...boxes, { w: width, h: 0 }]);
  return layoutOf(boxes);
}

function layoutOf<Item extends Size>(places: Layout<Item>['places']): Layout<Item> {
  return {
    width: places.reduce((right, { x, item }) => Math.max(right, x + item.width), 0),
    height: places.reduce((bottom, { y, item }) => Math.max(bottom, y + item.height), 0),
    places,
  };
}

function paddedArea({ width, height }: Size): number {
  return (width + PADDING) * (height + PADDING);
}
