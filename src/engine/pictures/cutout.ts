// Makes the small trimmed bitmap behind each frame. A whole small bitmap draws about one and a
// half times as fast as a rectangle of a sheet, and it has no neighbours that could bleed into it.
import { isEmpty, rect, type Rect, type Size } from '../math/rect.ts';
import { largestOpaqueBox } from './opaque-box.ts';
import type { Pixels } from './pixels.ts';
import { channelsOf } from './recolor.ts';
import { rowMasks, type RowMasks } from './row-masks.ts';
import { blankPixels, crop, visibleBounds } from './trim.ts';

export type Draw = (context: OffscreenCanvasRenderingContext2D) => void;

export interface Coverage {
  /** What is not transparent, in the pixels of the untrimmed picture. */
  trim: Rect;
  /** The largest opaque box, in the pixels of the trimmed picture. */
  opaque: Rect;
}

export interface Cutout extends Coverage {
  image: ImageBitmap;
}

/** Canvases are slow to make, so they are used again. One drawing may need another meanwhile. */
const spareContexts: OffscreenCanvasRenderingContext2D[] = [];

function newContext(): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser has no 2D canvas to spare. Close some tabs.');
  return context;
}

/** Lends out a blank canvas. A canvas cannot be empty, so it has at least one pixel. */
function withCanvas<Result>(
  size: Size,
  use: (context: OffscreenCanvasRenderingContext2D) => Result,
): Result {
  const context = spareContexts.pop() ?? newContext();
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
  return drawBitmap(pixels, (context) => putPixels(context, pixels));
}

function putPixels(context: OffscreenCanvasRenderingContext2D, pixels: Pixels): void {
  const imageData = context.createImageData(pixels.width, pixels.height);
  imageData.data.set(pixels.data);
  context.putImageData(imageData, 0, 0);
}

/** A cutout that starts as pixels. The rest is made only if it is asked for, since bitmaps are slow. */
export class PixelCutout implements Cutout {
  readonly pixels: Pixels;
  readonly trim: Rect;
  #image: ImageBitmap | undefined;
  #opaque: Rect | undefined;
  #masks: RowMasks | undefined;

  /** Without a `trim`, the pixels are the whole picture, and are trimmed here. */
  constructor(pixels: Pixels, trim?: Rect) {
    this.trim = trim ?? visibleBounds(pixels);
    const isTight = this.trim.width === pixels.width && this.trim.height === pixels.height;
    this.pixels = isTight ? pixels : crop(pixels, this.trim);
  }

  get hasImage(): boolean {
    return this.#image !== undefined;
  }

  get hasMasks(): boolean {
    return this.#masks !== undefined;
  }

  get image(): ImageBitmap {
    return (this.#image ??= bitmapOf(this.pixels));
  }

  get opaque(): Rect {
    return (this.#opaque ??= largestOpaqueBox(this.pixels));
  }

  get masks(): RowMasks {
    return (this.#masks ??= rowMasks(this.pixels));
  }
}

/**
 * `draw` paints the untrimmed picture. Pixels are read back only to find what it covers, if that is
 * not known yet. The bitmap is drawn afresh, so it is exact even where reading is not.
 */
export function cutoutOfDrawing(size: Size, draw: Draw, known?: Coverage): Cutout {
  const { trim, opaque } = known ?? coverageOf(size, draw);
  const image = drawBitmap(trim, (context) => {
    context.translate(-trim.x, -trim.y);
    draw(context);
  });
  return { trim, opaque, image };
}

function coverageOf(size: Size, draw: Draw): Coverage {
  if (!canReadPixels()) return { trim: rect(0, 0, size.width, size.height), opaque: rect() };
  return new PixelCutout(drawPixels(size, draw));
}

let readError: number | undefined;

/**
 * How far off a channel can be when it is read back. Against fingerprinting, some browsers flip a
 * few low bits, and some give pure noise.
 */
export function pixelReadError(): number {
  if (readError !== undefined) return readError;
  const probe = blankPixels({ width: 32, height: 32 });
  probe.data.forEach((_, at) => (probe.data[at] = at % 4 === 3 ? 255 : (at * 37) % 251));
  const { data } = drawPixels(probe, (context) => putPixels(context, probe));
  return (readError = Math.max(
    ...Array.from(data, (value, at) => Math.abs(value - probe.data[at])),
  ));
}

export function canReadPixels(): boolean {
  return pixelReadError() <= 8;
}

const HEX = /^#([\da-f]{2}){3,4}$/i;
let colorReader: OffscreenCanvasRenderingContext2D | undefined;

/** Red, green, blue and alpha of a CSS colour. One that the browser does not know counts as white. */
export function parseColor(color: string): ArrayLike<number> {
  if (HEX.test(color)) return channelsOf(color);
  const context = (colorReader ??= newContext());
  context.fillStyle = '#ffffff';
  context.fillStyle = color;
  // A canvas gives most colours back in one of these two forms, which saves reading a pixel.
  const known = String(context.fillStyle);
  if (HEX.test(known)) return channelsOf(known);
  const parts = /^rgba\((\d+), (\d+), (\d+), ([\d.]+)\)$/.exec(known)?.map(Number);
  if (parts) return [parts[1], parts[2], parts[3], parts[4] * 255];
  context.clearRect(0, 0, 1, 1);
  context.fillRect(0, 0, 1, 1);
  return context.getImageData(0, 0, 1, 1).data;
}

export function bytesOf({ width, height }: Size): number {
  return width * height * 4;
}

/** For drawing at this scale. At under half size, a canvas's usual smoothing skips pixels. */
export function smoothFor(context: CanvasImageSmoothing, scale: number): void {
  if (!context.imageSmoothingEnabled) return;
  // Firefox 115 lacks this setting, and ignores it.
  context.imageSmoothingQuality = scale < 1 / 2 ? 'medium' : 'low';
}
