// Estimates how much less items cost by hand than by the canvas, from the figures in costs.ts.
import type { DrawItem } from '../../depth/draw-list.ts';
import { areaOf, isEmpty, type Rect } from '../../math/rect.ts';
import { Frame } from '../../pictures/frame.ts';
import type { Surface } from '../../render/canvas2d.ts';
import { BY_HAND, canvasCost, COPY_COST, LARGEST_COMPOSED, ROW_COST } from '../costs.ts';
import { SMALL_AREA, SMALL_SAVING } from '../costs.ts';
import { inkOf } from './texture.ts';

/** The saving on an item that cannot be composed. No run that holds one can pay. */
export const NEVER = -Infinity;

/** An accelerated canvas is paid for its calls, and not for its pixels. */
export function savingsOn(
  items: readonly DrawItem[],
  { screen, smooth }: Surface,
  isAccelerated = false,
): Float64Array {
  const savings = new Float64Array(items.length);
  for (let at = 0; at < items.length; at++)
    savings[at] = savingOn(items[at], screen, smooth, isAccelerated);
  return savings;
}

/** How many items, from the very back, are best composed with their ground. 0 if that never pays. */
export function bestAtBack(savings: Float64Array, screen: Rect): { count: number; saving: number } {
  let [count, saving, sum] = [0, 0, -areaOf(screen) * BY_HAND.put];
  for (let at = 0; at < savings.length && savings[at] !== NEVER; at++) {
    sum += savings[at];
    if (sum <= saving) continue;
    saving = sum;
    count = at + 1;
  }
  return { count, saving };
}

function savingOn(item: DrawItem, screen: Rect, isSmooth: boolean, isAccelerated: boolean): number {
  const { picture, matrix, blend } = item;
  if (item.custom || (blend !== 'source-over' && blend !== 'lighter')) return NEVER;
  // The composer takes the nearest pixel, and cannot smooth.
  if (matrix && isSmooth) return NEVER;
  if (item.width * item.height <= SMALL_AREA && picture instanceof Frame && isReadable(picture)) {
    return matrix ? SMALL_SAVING.transformed : SMALL_SAVING.plain;
  }
  const paid = isAccelerated ? 0 : 1;
  // This runs for every item, and is quicker written out than with `intersect` and `areaOf`.
  const width = Math.max(0, Math.min(item.x + item.width, screen.width) - Math.max(item.x, 0));
  const height = Math.max(0, Math.min(item.y + item.height, screen.height) - Math.max(item.y, 0));
  if (!(picture instanceof Frame)) {
    const unfaded = isEmpty(picture.opaque) ? BY_HAND.partialChunk : COPY_COST;
    const perPixel = item.hides ? unfaded : BY_HAND.translucent;
    return canvasCost(item, paid * width * height) - height * (ROW_COST + width * perPixel);
  }
  if (!isReadable(picture)) return NEVER;

  const { opaque, translucent } = inkOf(picture);
  let perPixel = BY_HAND.clear + translucent * BY_HAND.translucent;
  perPixel += opaque * (item.hides ? BY_HAND.opaque : BY_HAND.translucent);
  if (item.coloring) perPixel += (opaque + translucent) * BY_HAND.colored;
  if (!matrix)
    return canvasCost(item, paid * width * height) - height * (ROW_COST + width * perPixel);
  // A turned picture fills only a part of its item's rectangle.
  const { trim } = picture;
  const turned = trim.width * trim.height * Math.abs(matrix.a * matrix.d - matrix.b * matrix.c);
  const pixels = (turned * width * height) / (item.width * item.height || 1);
  return (
    canvasCost(item, paid * pixels) - height * ROW_COST - pixels * (perPixel + BY_HAND.sampled)
  );
}

function isReadable({ width, height }: Frame): boolean {
  return width <= LARGEST_COMPOSED && height <= LARGEST_COMPOSED;
}
