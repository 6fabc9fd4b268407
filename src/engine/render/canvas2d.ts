// The Canvas2D painter. This is where a sprite or a tile meets `drawImage`.
import type { DrawItem } from '../depth/draw-list.ts';
import { scaleOf, type Matrix } from '../math/matrix.ts';
import { intersect, isInside, overlaps, rect, type Point, type Rect } from '../math/rect.ts';
import { blursWhenShrinking, smoothFor, type Context } from '../pictures/canvas.ts';
import { cssOf, overBlack } from '../pictures/color.ts';
import { colored, padded, repainted } from '../pictures/copies.ts';
import { Frame, type Picture } from '../pictures/frame.ts';
import { paintAsPattern, paintCustom, paintPart, saveAndClip } from './clipped.ts';

/** What a frame is painted on. */
export interface Surface {
  readonly context: Context;
  /** The frame's size in world pixels, and the world pixel at its top-left corner. */
  readonly screen: Rect;
  readonly corner: Point;
  /** Canvas pixels for each world pixel: 1, or less when the camera is zoomed out. */
  readonly scale: number;
  readonly smooth: boolean;
  /** Makes an opaque image the whole frame. Its pixel x, y goes to the frame's top-left corner. */
  show(image: CanvasImageSource, x: number, y: number): void;
}

/** The painter's algorithm: the background, then each item over the one before. Returns the draw calls. */
export function paintFrame(
  { context, screen, scale }: Surface,
  background: string,
  items: readonly DrawItem[],
): number {
  const all = rect(0, 0, Math.ceil(screen.width * scale), Math.ceil(screen.height * scale));
  paintBackground(context, background, [all]);
  return paintItems(context, items, scale);
}

/** Fills areas with a CSS colour, as it would look over black. */
export function paintBackground(context: Context, color: string, areas: readonly Rect[]): void {
  if (areas.length > 0) context.fillStyle = cssOf(overBlack(color));
  for (const { x, y, width, height } of areas) context.fillRect(x, y, width, height);
}

/**
 * Draws back to front, and returns the draw calls. `scale` is 1 unless the camera is zoomed out.
 * With `within`, it draws only in that area.
 */
export function paintItems(
  context: Context,
  items: readonly DrawItem[],
  scale = 1,
  within?: Rect,
): number {
  let calls = 0;
  let opacity = 1;
  let blend: GlobalCompositeOperation = 'source-over';
  smoothFor(context, scale);
  try {
    for (const item of items) {
      if (item.opacity === 0 || (within && !overlaps(item, within))) continue;
      if (item.opacity !== opacity) context.globalAlpha = opacity = item.opacity;
      if (item.blend !== blend) context.globalCompositeOperation = blend = item.blend;
      const clip = within ? intersect(item, within) : item;
      if (item.matrix) paintTransformed(context, item, item.matrix, clip, scale);
      else paintUntransformed(context, item, clip, scale);
      if (item.custom) paintCustom(context, item.custom, clip, scale);
      calls++;
    }
  } finally {
    // Game code may throw, and the context must be left as it was found.
    if (opacity !== 1) context.globalAlpha = 1;
    if (blend !== 'source-over') context.globalCompositeOperation = 'source-over';
  }
  return calls;
}

function paintUntransformed(context: Context, item: DrawItem, clip: Rect, scale: number): void {
  const { image, trim } = pictureOf(item);
  const place = rect(item.left + trim.x, item.top + trim.y, trim.width, trim.height);
  if (scale === 1 && isInside(place, clip)) context.drawImage(image, place.x, place.y);
  else paintPart(context, image, place, intersect(place, clip), scale);
}

function paintTransformed(
  context: Context,
  item: DrawItem,
  matrix: Matrix,
  clip: Rect,
  scale: number,
): void {
  const isSmooth = context.imageSmoothingEnabled;
  const { image, trim } = pictureOf(item, isSmooth ? undefined : matrix);
  const place = rect(item.left, item.top, item.size.width, item.size.height);
  // A clip is slow. It is needed only for a part, or to keep smoothing from spreading outwards.
  if (scale === 1 && isInside(place, clip) && !isSmooth) context.save();
  else saveAndClip(context, intersect(place, clip), scale);
  if (isSmooth) smoothFor(context, scale * scaleOf(matrix));
  context.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
  if (!isSmooth && blursWhenShrinking()) paintAsPattern(context, image, trim);
  else context.drawImage(image, trim.x, trim.y);
  context.restore(); // Undoes the transform and any clip.
}

/** The item's picture in its colours, and with a transparent border if a matrix will transform it. */
function pictureOf({ picture, coloring }: DrawItem, matrix?: Matrix): Picture {
  if (!(picture instanceof Frame)) return picture;
  const frame = matrix ? padded(picture, matrix) : picture;
  if (!coloring) return frame;
  return coloring.isChanging ? repainted(frame, coloring) : colored(frame, coloring);
}
