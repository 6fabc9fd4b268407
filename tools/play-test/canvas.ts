// The canvases and bitmaps of a browser, for Node. Skia draws them, as it does in Chromium.
import { resolveObjectURL } from 'node:buffer';
import { createCanvas, ImageData, loadImage, Path2D } from '@napi-rs/canvas';
import type { Canvas, Image as SkiaImage, SKRSContext2D } from '@napi-rs/canvas';
import { inBackground } from './background.ts';

type Source = Canvas | SkiaImage | ImageData;

/** The pixels behind each canvas element and image element. */
const pixelsOf = new WeakMap<object, Canvas | SkiaImage>();

function drawable<Given extends object>(source: Given): Given {
  return (pixelsOf.get(source) as Given | undefined) ?? source;
}

/** A context that also accepts elements as pictures. */
function contextOf(canvas: Canvas, options?: { alpha?: boolean }): SKRSContext2D {
  const context = canvas.getContext('2d', options);
  for (const method of ['drawImage', 'createPattern'] as const) {
    const draw = context[method].bind(context) as (...all: unknown[]) => never;
    context[method] = (source: object, ...rest: unknown[]) => draw(drawable(source), ...rest);
  }
  return context;
}

/** The context of a canvas element. The element's size is the size of its pixels from now on. */
export function contextOfElement(element: HTMLCanvasElement, options?: object): SKRSContext2D {
  const known = pixelsOf.get(element) as Canvas | undefined;
  if (known) return known.getContext('2d');
  const canvas = createCanvas(element.width, element.height);
  pixelsOf.set(element, canvas);
  for (const side of ['width', 'height'] as const) {
    Object.defineProperty(element, side, {
      get: () => canvas[side],
      set(pixels: number) {
        canvas[side] = pixels;
        element.setAttribute(side, String(pixels));
      },
    });
  }
  return Object.defineProperty(contextOf(canvas, options), 'canvas', { value: element });
}

export function pngOf(element: HTMLCanvasElement): Buffer {
  contextOfElement(element);
  return (pixelsOf.get(element) as Canvas).toBuffer('image/png');
}

/** As in a browser, a closed bitmap has no size. */
function bitmapOf(
  source: Source,
  [x = 0, y = 0, width = source.width, height = source.height]: number[] = [],
): Canvas {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  if (source instanceof ImageData) context.putImageData(source, -x, -y);
  else context.drawImage(source, -x, -y);
  return Object.assign(canvas, {
    close() {
      context.clearRect(0, 0, width, height);
      Object.defineProperties(canvas, { width: { value: 0 }, height: { value: 0 } });
    },
  });
}

function decode(file: Pick<Blob, 'arrayBuffer'>): Promise<SkiaImage> {
  return inBackground(file.arrayBuffer().then((bytes) => loadImage(Buffer.from(bytes))));
}

/** As much of an image element as it takes to load a picture and draw it. */
class Image {
  width = 0;
  height = 0;
  onload: (() => void) | undefined;
  onerror: ((error: unknown) => void) | undefined;

  set src(url: string) {
    const load = async (): Promise<SkiaImage> =>
      decode(resolveObjectURL(url) ?? (await fetch(url)));
    load().then(
      (image) => {
        pixelsOf.set(this, image);
        this.width = image.width;
        this.height = image.height;
        this.onload?.();
      },
      (error: unknown) => this.onerror?.(error),
    );
  }
}

export const CANVAS_GLOBALS = {
  Image,
  ImageData,
  Path2D,
  OffscreenCanvas: function (width: number, height: number): Canvas {
    const canvas = createCanvas(width, height);
    contextOf(canvas);
    return Object.assign(canvas, { transferToImageBitmap: () => bitmapOf(canvas) });
  },
  async createImageBitmap(source: Source | Blob, ...rest: unknown[]): Promise<Canvas> {
    const image = source instanceof Blob ? await decode(source) : drawable(source);
    return bitmapOf(
      image,
      rest.filter((value) => typeof value === 'number'),
    );
  },
};
