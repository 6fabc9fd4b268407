// Canvases to draw on: lasting ones for the renderer, and borrowed ones for making pictures.
import { isEmpty, type Size } from '../math/rect.ts';
import type { Pixels } from './pixels.ts';
import { blankPixels } from './trim.ts';

export type Context = CanvasRenderingContext2D;
export type Draw = (context: OffscreenCanvasRenderingContext2D) => void;

const OPAQUE: CanvasRenderingContext2DSettings = { alpha: false };

export function contextOf(canvas: HTMLCanvasElement, settings = OPAQUE): Context {
  const context = canvas.getContext('2d', settings);
  if (!context) throw new Error('This canvas is already in use for something other than 2D.');
  return context;
}

/**
 * When the graphics driver fails, the browser gives every canvas back blank. Whoever keeps a
 * picture on one from frame to frame must pass `onWiped`.
 */
export function createContext(size: Size, settings = OPAQUE, onWiped?: () => void): Context {
  // An opaque canvas is copied rather than blended, but only if it comes from the document.
  const canvas = document.createElement('canvas');
  canvas.width = size.width;
  canvas.height = size.height;
  if (onWiped) canvas.addEventListener('contextrestored', onWiped);
  return Object.assign(contextOf(canvas, settings), { imageSmoothingEnabled: false });
}

/** `old` if it is large enough. A new one has room to spare, so that a gradual zoom makes few. */
export function contextAtLeast(size: Size, old: Context | undefined, settings = OPAQUE): Context {
  if (old && old.canvas.width >= size.width && old.canvas.height >= size.height) return old;
  const roomy = (side: number): number => Math.ceil((side + 1) / 128) * 128;
  return createContext({ width: roomy(size.width), height: roomy(size.height) }, settings);
}

/** For drawing at this scale. At under half size, a canvas's usual smoothing skips pixels. */
export function smoothFor(context: CanvasImageSmoothing, scale: number): void {
  if (!context.imageSmoothingEnabled) return;
  // Firefox 115 lacks this setting, and ignores it.
  context.imageSmoothingQuality = scale < 1 / 2 ? 'medium' : 'low';
}

/** Canvases are slow to make, so they are used again. One drawing may need another meanwhile. */
const spares: OffscreenCanvasRenderingContext2D[] = [];

export function createOffscreenContext(): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser has no 2D canvas to spare. Close some tabs.');
  return context;
}

/** Lends out a blank canvas. A canvas cannot be empty, so it has at least one pixel. */
function withCanvas<Result>(
  size: Size,
  use: (context: OffscreenCanvasRenderingContext2D) => Result,
): Result {
  const context = spares.pop() ?? createOffscreenContext();
  context.canvas.width = Math.max(1, size.width);
  context.canvas.height = Math.max(1, size.height);
  const result = use(context);
  context.canvas.width = context.canvas.height = 1;
  spares.push(context);
  return result;
}

export function drawBitmap(size: Size, draw: Draw): ImageBitmap {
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

function putPixels(context: CanvasImageData, pixels: Pixels): void {
  const imageData = context.createImageData(pixels.width, pixels.height);
  imageData.data.set(pixels.data);
  context.putImageData(imageData, 0, 0);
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

let blurs: boolean | undefined;

/** Firefox smooths an image that it makes smaller, even when it is told not to. */
export function blursWhenShrinking(): boolean {
  if (blurs !== undefined) return blurs;
  const halves = drawBitmap({ width: 2, height: 2 }, (context) => context.fillRect(0, 0, 1, 2));
  const { data } = drawPixels({ width: 1, height: 1 }, (context) => {
    context.imageSmoothingEnabled = false;
    context.drawImage(halves, 0, 0, 1, 1);
  });
  halves.close();
  const alpha = data[3];
  return (blurs = alpha > 64 && alpha < 192);
}
