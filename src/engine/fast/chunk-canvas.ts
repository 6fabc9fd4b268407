// The canvas of one chunk: as a picture for the painter, and as pixels for the composer.
import { isEmpty, rect, union, type Rect } from '../math/rect.ts';
import { createContext, type Context } from '../pictures/canvas.ts';
import type { Picture } from '../pictures/frame.ts';
import { premultiplied } from './composer/blend.ts';

/** In canvas pixels. */
export const CHUNK_SIZE = 512;
const SIZE = { width: CHUNK_SIZE, height: CHUNK_SIZE };

export class ChunkCanvas {
  context: Context;
  /** Such a canvas is copied, which is several times faster than blending. */
  readonly hasNoAlpha: boolean;
  /** What was painted anew for this frame, in the pixels of the chunk's layers. */
  readonly repainted: Rect[] = [];
  readonly #onWiped: () => void;
  #pixels: Int32Array | undefined;
  /** Holds all that has been painted since it was last read. */
  #unread = rect();

  constructor(hasNoAlpha: boolean, onWiped: () => void) {
    this.hasNoAlpha = hasNoAlpha;
    this.#onWiped = onWiped;
    this.context = createContext(SIZE, { alpha: !hasNoAlpha }, onWiped);
  }

  notePainted(area: Rect): void {
    union(this.#unread, area, this.#unread);
  }

  /** Its pixels, premultiplied, row by row. */
  read(): Int32Array {
    const pixels = (this.#pixels ??= this.#startReading());
    if (isEmpty(this.#unread)) return pixels;
    const { x, y, width, height } = this.#unread;
    const fresh = new Int32Array(this.context.getImageData(x, y, width, height).data.buffer);
    if (!this.hasNoAlpha) {
      for (let at = 0; at < fresh.length; at++) fresh[at] = premultiplied(fresh[at]);
    }
    for (let row = 0; row < height; row++) {
      pixels.set(fresh.subarray(row * width, (row + 1) * width), (y + row) * CHUNK_SIZE + x);
    }
    this.#unread = rect();
    return pixels;
  }

  /** Each reading would have to wait for the graphics card, so the picture moves off it for good. */
  #startReading(): Int32Array {
    const { canvas } = this.context;
    const settings = { alpha: !this.hasNoAlpha, willReadFrequently: true };
    this.context = createContext(SIZE, settings, this.#onWiped);
    this.context.drawImage(canvas, 0, 0);
    return new Int32Array(CHUNK_SIZE * CHUNK_SIZE);
  }
}

/** A chunk has two: one for its blocks that are opaque all over, and one for the others. */
export class ChunkPicture implements Picture {
  readonly canvas: ChunkCanvas;
  readonly width: number;
  readonly height: number;
  readonly trim: Rect;
  readonly opaque: Rect;

  /** `side` is in the pixels of the chunk's layers. */
  constructor(canvas: ChunkCanvas, side: number, isOpaque: boolean) {
    this.canvas = canvas;
    this.width = this.height = side;
    this.trim = rect(0, 0, side, side);
    this.opaque = isOpaque ? this.trim : rect();
  }

  get image(): HTMLCanvasElement {
    return this.canvas.context.canvas;
  }
}
