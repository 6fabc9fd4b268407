// Makes the small trimmed bitmap behind each frame. A whole small bitmap draws about one and a
// half times as fast as a rectangle of a sheet, and it has no neighbours that could bleed into it.
import { isEmpty, type Rect, type Size } from '../math/rect.ts';
import { largestOpaqueBox } from '../pixels/opaque-box.ts';
import type { Pixels } from '../pixels/pixels.ts';
import { blankPixels, crop, visibleBounds } from '../pixels/trim.ts';

export type Draw = (context: OffscreenCanvasRenderingContext2D) => void;

export interface Outline {
  /** What is not transparent, in the pixels of the untrimmed picture. */
  trim: Rect;
  /** The largest opaque box, in the pixels of the trimmed picture. */
  opaque: Rect;
}

export interface Cutout extends Outline {
  image: ImageBitmap;
}

/** Canvases are slow to make, so they are used again. One drawing may need another meanwhile. */
const spareContexts: OffscreenCanvasRenderingContext2D[] = [];

/** Lends out a blank canvas. A canvas cannot be empty, so it has at least one pixel. */
function withCanvas<Result>(
  size: Size,
  use: (context: OffscreenCanvasRenderingContext2D) => Result,
): Result {
  const context =
    spareContexts.pop() ?? new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser has no 2D canvas to spare. Close some tabs.');
  context.canvas.width = Math.max(1, size.width);
  context.canvas.height = Math.max(1, size.height);
  const result = use(context);
  context.canvas.width = context.canvas.height = 1;
  spareContexts.push(context);
  return result;
}

function drawBitmap(size: Size, draw: Draw): ImageBitmap {
  return withCanvas(size, (context) => {
    // A canvas that nothing was ever drawn on has no picture to hand over.
    context.clearRect(0, 0, 1, 1);
    if (!isEmpty(size)) draw(context);
    return context.canvas.transferToImageBitmap();
  });
}

export function drawPixels(size: Size, draw: Draw): Pixels {
  if (isEmpty(size)) return blankPixels(size);
  return withCanvas(size, (context) => {
    draw(context);
    return context.getImageData(0, 0, size.width, size.height);
  });
}

export function bitmapOf(pixels: Pixels): ImageBitmap {
  return drawBitmap(pixels, (context) => {
    const imageData = context.createImageData(pixels.width, pixels.height);
    imageData.data.set(pixels.data);
    context.putImageData(imageData, 0, 0);
  });
}

export function cutoutOfPixels(pixels: Pixels): Cutout {
  const trim = visibleBounds(pixels);
  const trimmed = crop(pixels, trim);
  return { trim, opaque: largestOpaqueBox(trimmed), image: bitmapOf(trimmed) };
}

/**
 * `draw` paints the untrimmed picture. Pixels are read back only to find the outline, if it is
 * not known yet: the bitmap is drawn afresh, so it is exact even where reading is not.
 */
export function cutoutOfDrawing(size: Size, draw: Draw, outline?: Outline): Cutout {
  const { trim, opaque } = outline ?? outlineOf(drawPixels(size, draw));
  const image = drawBitmap(trim, (context) => {
    context.translate(-trim.x, -trim.y);
    draw(context);
  });
  return { trim, opaque, image };
}

function outlineOf(pixels: Pixels): Outline {
  const trim = visibleBounds(pixels);
  return { trim, opaque: largestOpaqueBox(crop(pixels, trim)) };
}

export function bytesOf({ width, height }: Size): number {
  return width * height * 4;
}
