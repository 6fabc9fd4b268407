// Draws items on a canvas. This is the only place where a scene meets `drawImage`.
import type { DrawItem } from '../depth/draw-list.ts';
import type { Matrix } from '../math/matrix.ts';
import { isEmpty, type Rect } from '../math/rect.ts';
import { CALL_COST } from './settings.ts';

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

/** Draws back to front. `scale` is 1, or less when zoomed out. Returns the number of draw calls. */
export function paint(
  context: CanvasRenderingContext2D,
  items: readonly DrawItem[],
  scale = 1,
): number {
  let calls = 0;
  let opacity = 1;
  let blend: GlobalCompositeOperation = 'source-over';
  context.imageSmoothingEnabled = false;
  for (const item of items) {
    if (isEmpty(item)) continue;
    if (item.opacity !== opacity) context.globalAlpha = opacity = item.opacity;
    if (item.blend !== blend) context.globalCompositeOperation = blend = item.blend;
    if (item.transform) paintTransformed(context, item, item.transform, scale);
    else if (scale !== 1) paintShrunk(context, item, scale);
    else paintExactly(context, item);
    calls++;
  }
  if (opacity !== 1) context.globalAlpha = 1;
  if (blend !== 'source-over') context.globalCompositeOperation = 'source-over';
  return calls;
}

/** Chromium draws a whole image faster than a rectangle of it, even where that takes a clip. */
function paintExactly(context: CanvasRenderingContext2D, item: DrawItem): void {
  const { picture, imageX, imageY, x, y, width, height } = item;
  if (!item.isPart) {
    context.drawImage(picture.image, imageX, imageY);
  } else if (width * height < 2 * CALL_COST) {
    context.drawImage(picture.image, x - imageX, y - imageY, width, height, x, y, width, height);
  } else {
    context.save();
    clipTo(context, item);
    context.drawImage(picture.image, imageX, imageY);
    context.restore();
  }
}

export function clipTo(context: CanvasRenderingContext2D, { x, y, width, height }: Rect): void {
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
}

/** Each edge goes to the nearest whole pixel, so that neighbours meet with no seam. */
function paintShrunk(context: CanvasRenderingContext2D, item: DrawItem, scale: number): void {
  const { picture, x, y, width, height, resolution } = item;
  const left = Math.round(x * scale);
  const top = Math.round(y * scale);
  context.drawImage(
    picture.image,
    (x - item.imageX) * resolution,
    (y - item.imageY) * resolution,
    width * resolution,
    height * resolution,
    left,
    top,
    Math.round((x + width) * scale) - left,
    Math.round((y + height) * scale) - top,
  );
}

function paintTransformed(
  context: CanvasRenderingContext2D,
  item: DrawItem,
  { a, b, c, d, e, f }: Matrix,
  scale: number,
): void {
  const { image, trim } = item.picture;
  context.save();
  try {
    context.scale(scale, scale);
    if (item.isPart || item.custom) clipTo(context, item);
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
