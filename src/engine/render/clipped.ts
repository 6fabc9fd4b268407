// The painter's less common jobs, which draw only within some area: a part of a picture, a picture
// that is zoomed out, and drawing by game code. `scale` is canvas pixels for each world pixel.
import type { CustomDrawing } from '../depth/draw-list.ts';
import { areaOf, isEmpty, type Rect } from '../math/rect.ts';
import type { Context } from '../pictures/canvas.ts';
import type { Picture } from '../pictures/frame.ts';

/** Chromium draws a part of more pixels than this faster as the whole image under a clip. */
const LARGE_PART = 6000;

/** Draws what lies in `part` of an image that covers `place`. */
export function paintPart(
  context: Context,
  image: Picture['image'],
  place: Rect,
  part: Rect,
  scale: number,
): void {
  if (isEmpty(part)) return;
  if (scale === 1 && areaOf(part) > LARGE_PART) {
    saveClipAndScale(context, part, scale);
    context.drawImage(image, place.x, place.y);
    context.restore();
    return;
  }
  const { x, y, width, height } = part;
  // An image that was made for a zoomed-out view has fewer pixels than its place.
  const resolution = scale === 1 ? 1 : image.width / place.width;
  // Zoomed out, each edge goes to the nearest whole pixel, so that neighbours meet with no seam.
  const left = Math.round(x * scale);
  const top = Math.round(y * scale);
  context.drawImage(
    image,
    (x - place.x) * resolution,
    (y - place.y) * resolution,
    width * resolution,
    height * resolution,
    left,
    top,
    Math.round((x + width) * scale) - left,
    Math.round((y + height) * scale) - top,
  );
}

/** Draws an image by filling its place with it. No browser smooths a pattern unasked. */
export function paintAsPattern(context: Context, image: Picture['image'], place: Rect): void {
  context.translate(place.x, place.y);
  context.fillStyle = context.createPattern(image, 'no-repeat') ?? 'transparent';
  context.fillRect(0, 0, place.width, place.height);
}

/** A mitre limit that no game uses. It marks the painter's own place in the stack of saved states. */
const MARK = 4321;
const SPARE_SAVES = 8;

/** Runs game code, which may call `save` and `restore` more or less often than it should. */
export function paintCustom(
  context: Context,
  { draw, matrix }: CustomDrawing,
  area: Rect,
  scale: number,
): void {
  saveClipAndScale(context, area, scale);
  context.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
  context.fillStyle = 'black';
  context.beginPath();
  context.miterLimit = MARK;
  context.save();
  context.miterLimit = 10;
  for (let spare = 0; spare < SPARE_SAVES; spare++) context.save();
  try {
    draw(context);
  } finally {
    for (let left = 1000; left > 0 && context.miterLimit !== MARK; left--) context.restore();
    context.restore();
  }
}

/** Until the next `restore`, the context draws in world pixels, and only in `area`. */
export function saveClipAndScale(
  context: Context,
  { x, y, width, height }: Rect,
  scale: number,
): void {
  context.save();
  context.beginPath();
  // On whole pixels of the canvas, or the edges of two parts that meet would both be blurred.
  const left = Math.round(x * scale);
  const top = Math.round(y * scale);
  const right = Math.round((x + width) * scale);
  context.rect(left, top, right - left, Math.round((y + height) * scale) - top);
  context.clip();
  if (scale !== 1) context.scale(scale, scale);
}
