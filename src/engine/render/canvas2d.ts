// The Canvas2D painter. This is where a sprite or a tile meets `drawImage`.
import { smoothFor } from '../pictures/cutout.ts';
import type { CustomDrawing, DrawItem } from '../depth/draw-list.ts';
import { scaleOf, translation, type Matrix } from '../math/matrix.ts';
import { intersect, isEmpty, overlaps, rect, setRect, type Rect } from '../math/rect.ts';

type Context = CanvasRenderingContext2D;

/** What a frame is painted on. */
export interface Surface {
  readonly context: Context;
  /** The frame's size in world pixels, and the world pixel at its top-left corner. */
  readonly screen: Rect;
  readonly corner: { x: number; y: number };
  /** Canvas pixels for each world pixel: 1, or less when the camera is zoomed out. */
  readonly scale: number;
  /** Makes an opaque image the whole frame. Its pixel x, y goes to the frame's top-left corner. */
  show(image: CanvasImageSource, x: number, y: number): void;
}

/** The painter's algorithm: the background, then each item over the last. Returns the draw calls. */
export function paintFrame(
  { context, screen, scale }: Surface,
  background: string,
  items: readonly DrawItem[],
): number {
  const all = rect(0, 0, Math.ceil(screen.width * scale), Math.ceil(screen.height * scale));
  paintBackground(context, background, [all]);
  return paintItems(context, items, scale);
}

/** Fills areas with a CSS colour. A translucent colour is laid over black. */
export function paintBackground(context: Context, color: string, areas: readonly Rect[]): void {
  if (areas.length === 0) return;
  for (const coat of /^#[\da-f]{6}$/i.test(color) ? [color] : ['black', color]) {
    context.fillStyle = coat;
    for (const { x, y, width, height } of areas) context.fillRect(x, y, width, height);
  }
}

// Reused from item to item: the part of the screen to draw on, and the part that the image covers.
const shown = rect();
const covered = rect();

/** Draws back to front, and returns the draw calls. With `within`, it draws only in that area. */
export function paintItems(
  context: Context,
  items: readonly DrawItem[],
  scale = 1,
  within?: Rect,
): number {
  let calls = 0;
  smoothFor(context, scale);
  let opacity = 1;
  let blend: GlobalCompositeOperation = 'source-over';
  try {
    for (const item of items) {
      if (item.opacity === 0 || (within && !overlaps(item, within))) continue;
      if (item.opacity !== opacity) context.globalAlpha = opacity = item.opacity;
      if (item.blend !== blend) context.globalCompositeOperation = blend = item.blend;
      const area = intersect(item, within ?? item, shown);
      paintPicture(context, item, area, scale);
      if (item.custom) paintCustom(context, item.custom, area, scale);
      calls++;
    }
  } finally {
    if (opacity !== 1) context.globalAlpha = 1;
    if (blend !== 'source-over') context.globalCompositeOperation = 'source-over';
  }
  return calls;
}

function paintPicture(context: Context, item: DrawItem, area: Rect, scale: number): void {
  const { picture, imageX, imageY } = item;
  const { width, height } = picture.trim;
  const part = intersect(setRect(covered, imageX, imageY, width, height), area, covered);
  if (isEmpty(part)) return;
  const isWhole = scale === 1 && part.width === width && part.height === height;
  if (picture.matrix)
    paintTransformed(context, item, picture.matrix, isWhole ? undefined : part, scale);
  else if (isWhole) context.drawImage(picture.image, imageX, imageY);
  else paintPart(context, item, part, scale);
}

/** Chromium draws a part of more pixels than this faster as the whole image under a clip. */
const LARGE_PART = 6000;

function paintPart(context: Context, item: DrawItem, part: Rect, scale: number): void {
  const { picture, imageX, imageY } = item;
  const { image, resolution = 1 } = picture;
  const { x, y, width, height } = part;
  if (scale === 1 && width * height > LARGE_PART) {
    saveAndClip(context, part, scale);
    context.drawImage(image, imageX, imageY);
    context.restore();
    return;
  }
  // Zoomed out, each edge goes to the nearest whole pixel, so that neighbours meet with no seam.
  const left = Math.round(x * scale);
  const top = Math.round(y * scale);
  context.drawImage(
    image,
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

/** For a picture that the canvas has to turn or scale. */
function paintTransformed(
  context: Context,
  item: DrawItem,
  by: Matrix,
  part: Rect | undefined,
  scale: number,
): void {
  // A clip is slow. It is needed only for a part, or to keep smoothing from spreading outwards.
  if (part || context.imageSmoothingEnabled) saveAndClip(context, part ?? covered, scale);
  else context.save();
  smoothFor(context, scale * scaleOf(by));
  context.transform(by.a, by.b, by.c, by.d, by.e + item.imageX, by.f + item.imageY);
  context.drawImage(item.picture.image, 0, 0);
  context.restore();
}

/** Lets game code draw over the whole frame, in world pixels. */
export function paintOverlay(
  { context, screen, corner, scale }: Surface,
  overlay: (context: Context, view: Rect) => void,
): void {
  const draw = (): void => overlay(context, { ...screen, ...corner });
  paintCustom(context, { draw, matrix: translation(-corner.x, -corner.y) }, screen, scale);
}

/** A mitre limit that no game uses. It marks the painter's own place in the stack of saved states. */
const MARK = 4321;
const SPARE_SAVES = 8;

/** Runs game code, which may call `save` and `restore` more or less often than it should. */
function paintCustom(
  context: Context,
  { draw, matrix }: CustomDrawing,
  area: Rect,
  scale: number,
): void {
  saveAndClip(context, area, scale);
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
function saveAndClip(context: Context, { x, y, width, height }: Rect, scale: number): void {
  context.save();
  if (scale !== 1) context.scale(scale, scale);
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
}

const OPAQUE: CanvasRenderingContext2DSettings = { alpha: false };

export function createContext(width: number, height: number, options = OPAQUE): Context {
  // An opaque canvas is copied rather than blended, but only one from the document is.
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return Object.assign(contextOf(canvas, options), { imageSmoothingEnabled: false });
}

export function contextOf(canvas: HTMLCanvasElement, options = OPAQUE): Context {
  const context = canvas.getContext('2d', options);
  if (!context) throw new Error('This canvas is already in use for something other than 2D.');
  return context;
}
