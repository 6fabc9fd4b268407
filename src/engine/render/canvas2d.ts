// The Canvas2D painter. This is where a sprite or a tile meets `drawImage`.
import type { DrawItem } from '../depth/draw-list.ts';
import { scaleOf } from '../math/matrix.ts';
import { intersect, isInside, overlaps, rect, type Point, type Rect } from '../math/rect.ts';
import { blursWhenShrinking, smoothFor, type Context } from '../pictures/canvas.ts';
import { cssOf, overBlack } from '../pictures/color.ts';
import { colored, padded, repainted } from '../pictures/copies.ts';
import { Frame, type Picture } from '../pictures/frame.ts';
import { paintAsPattern, paintCustom, paintPart, saveClipAndScale } from './clipped.ts';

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
 * The speed-ups pass `within`, to draw only in that area.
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
      // A plain item is painted whole. A clip is for a part, painted art, or a `scale` below 1.
      if (needsClip(context, item, clip, scale)) paintClipped(context, item, clip, scale);
      else paintWhole(context, item);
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

/** `image` is the picture, tinted and without its transparent border. `trim` is where it sits in that. */
function paintWhole(context: Context, item: DrawItem): void {
  const { image, trim } = pictureOf(item, context);
  if (!item.matrix) return context.drawImage(image, item.left + trim.x, item.top + trim.y);
  const { a, b, c, d, e, f } = item.matrix;
  context.save();
  context.transform(a, b, c, d, e, f);
  // Firefox would blur pixel art here, unless it is drawn another way.
  if (!context.imageSmoothingEnabled && blursWhenShrinking()) paintAsPattern(context, image, trim);
  else context.drawImage(image, trim.x, trim.y);
  context.restore();
}

// The rest is for colours, parts of pictures, painted art and zooming out.

/** The item's picture in its colours. A canvas blurs the edges of what it turns, so pixel art gets a border. */
function pictureOf({ picture, coloring, matrix }: DrawItem, context: Context): Picture {
  if (!(picture instanceof Frame)) return picture;
  const frame = matrix && !context.imageSmoothingEnabled ? padded(picture, matrix) : picture;
  if (!coloring) return frame;
  return coloring.isChanging ? repainted(frame, coloring) : colored(frame, coloring);
}

/** A clip is slow. It is needed to draw a part, to zoom out, and to keep smoothing from spreading. */
function needsClip(context: Context, item: DrawItem, clip: Rect, scale: number): boolean {
  if (scale !== 1 || (item.matrix && context.imageSmoothingEnabled)) return true;
  return !isInside(coveredBy(item), clip);
}

function paintClipped(context: Context, item: DrawItem, clip: Rect, scale: number): void {
  const covered = coveredBy(item);
  const part = intersect(covered, clip);
  if (!item.matrix) return paintPart(context, pictureOf(item, context).image, covered, part, scale);
  saveClipAndScale(context, part, scale);
  smoothFor(context, scale * scaleOf(item.matrix));
  paintWhole(context, item);
  context.restore();
}

/** The rectangle that holds all that shows of the item's picture, if nothing is clipped. */
function coveredBy({ left, top, size, matrix, picture: { trim } }: DrawItem): Rect {
  if (matrix) return rect(left, top, size.width, size.height);
  return rect(left + trim.x, top + trim.y, trim.width, trim.height);
}
