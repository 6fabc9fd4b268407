// Draws items on a canvas. This is where a sprite or a tile meets `drawImage`.
import type { DrawItem } from '../depth/draw-list.ts';
import type { Matrix } from '../math/matrix.ts';
import { intersect, isEmpty, overlaps, rect, type Rect } from '../math/rect.ts';
import { CALL_COST } from './settings.ts';

/** The area of the item that is being drawn. */
const shown = rect();

export function createContext(
  width: number,
  height: number,
  alpha: boolean,
): CanvasRenderingContext2D {
  // An opaque canvas is copied rather than blended, but only one from the document is.
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return contextOf(canvas, alpha);
}

export function contextOf(canvas: HTMLCanvasElement, alpha: boolean): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', { alpha });
  if (!context) throw new Error('This canvas is already in use for something other than 2D.');
  return context;
}

/** Fills areas with a CSS colour. A translucent colour is laid over black. */
export function paintBackground(
  context: CanvasRenderingContext2D,
  color: string,
  areas: readonly Rect[],
): void {
  if (areas.length === 0) return;
  for (const coat of /^#[\da-f]{6}$/i.test(color) ? [color] : ['black', color]) {
    context.fillStyle = coat;
    for (const { x, y, width, height } of areas) context.fillRect(x, y, width, height);
  }
}

/**
 * Draws back to front, and returns the number of draw calls. `scale` is 1, or less when zoomed
 * out. With `within`, nothing is drawn outside that area.
 */
export function paint(
  context: CanvasRenderingContext2D,
  items: readonly DrawItem[],
  scale = 1,
  within?: Rect,
): number {
  let calls = 0;
  let opacity = 1;
  let blend: GlobalCompositeOperation = 'source-over';
  context.imageSmoothingEnabled = false;
  try {
    for (const item of items) {
      if (within && !overlaps(item, within)) continue;
      const area = intersect(item, within ?? item, shown);
      if (isEmpty(area)) continue;
      const isPart = item.isPart || area.width < item.width || area.height < item.height;
      if (item.opacity !== opacity) context.globalAlpha = opacity = item.opacity;
      if (item.blend !== blend) context.globalCompositeOperation = blend = item.blend;
      if (item.transform) paintTransformed(context, item, item.transform, scale, isPart);
      else if (isPart || scale !== 1) paintPart(context, item, area, scale);
      else context.drawImage(item.picture.image, item.imageX, item.imageY);
      calls++;
    }
  } finally {
    if (opacity !== 1) context.globalAlpha = 1;
    if (blend !== 'source-over') context.globalCompositeOperation = 'source-over';
  }
  return calls;
}

function paintPart(
  context: CanvasRenderingContext2D,
  item: DrawItem,
  area: Rect,
  scale: number,
): void {
  const { picture, imageX, imageY, resolution } = item;
  const { x, y, width, height } = area;
  if (scale === 1 && width * height > 2 * CALL_COST) {
    // Chromium draws a whole image under a clip faster than a big rectangle of it.
    context.save();
    clipTo(context, area);
    context.drawImage(picture.image, imageX, imageY);
    context.restore();
    return;
  }
  // Zoomed out, each edge goes to the nearest whole pixel, so that neighbours meet with no seam.
  const left = Math.round(x * scale);
  const top = Math.round(y * scale);
  context.drawImage(
    picture.image,
    (x - imageX) * resolution,
    (y - imageY) * resolution,
    width * resolution,
    height * resolution,
    left,
    top,
    Math.round((x + width) * scale) - left,
    Math.round((y + height) * scale) - top,
  );
}

function clipTo(context: CanvasRenderingContext2D, { x, y, width, height }: Rect): void {
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
}

function paintTransformed(
  context: CanvasRenderingContext2D,
  item: DrawItem,
  { a, b, c, d, e, f }: Matrix,
  scale: number,
  isPart: boolean,
): void {
  const { image, trim } = item.picture;
  context.save();
  try {
    context.scale(scale, scale);
    if (isPart || item.custom) clipTo(context, shown);
    context.translate(item.imageX, item.imageY);
    if (!isEmpty(trim)) {
      context.save();
      context.transform(a, b, c, d, e, f);
      // `drawImage` would blur the picture's edges. A pattern keeps them as sharp as the rest.
      context.fillStyle = context.createPattern(image, 'no-repeat') ?? 'transparent';
      context.fillRect(-2, -2, trim.width + 4, trim.height + 4);
      context.restore();
    }
    if (item.custom) context.beginPath();
    item.custom?.(context);
  } finally {
    context.restore();
  }
}
