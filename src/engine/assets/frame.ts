// One picture that can be drawn: a tile, a sprite's pose, a backdrop. It looks the same whether
// it came from a file of its own, from a sheet or from code.
import { rect, type Rect, type Size } from '../math/rect.ts';
import type { Pixels } from '../pixels/pixels.ts';
import { channelsOf, multiply } from '../pixels/recolor.ts';
import { fitTransform, transformPixels } from '../pixels/transform.ts';
import { bytesOf, cutoutOfPixels, drawPixels } from './cutout.ts';
import type { Cutout, Draw, Outline } from './cutout.ts';
import { Memory, type Copy } from './memory.ts';

/** Holds the copies of frames that were painted by code, and so belong to no locator. */
const paintedMemory = new Memory(64 * 2 ** 20);

export class Frame {
  /** The untrimmed size. Pivots and shapes are measured in this. */
  readonly width: number;
  readonly height: number;
  #bitmap: ImageBitmap | undefined;
  #outline: Outline | undefined;
  #copies: Map<string, Frame> | undefined;
  #used = false;
  readonly #make: () => Cutout;
  readonly #memory: Memory;

  /** `make` is called when the bitmap is first needed, and again if it was evicted since. */
  constructor(size: Size, make: () => Cutout, memory: Memory) {
    this.#make = make;
    this.#memory = memory;
    this.width = size.width;
    this.height = size.height;
  }

  /** A frame drawn by code, once, now. */
  static paint(width: number, height: number, draw: Draw): Frame {
    const size = { width: Math.ceil(width), height: Math.ceil(height) };
    const cutout = cutoutOfPixels(drawPixels(size, draw));
    return new Frame(size, () => cutout, paintedMemory);
  }

  /** The trimmed picture. Ask for it at each draw: a bitmap that you keep may be closed. */
  get image(): CanvasImageSource {
    this.#used = true;
    return this.#bitmap ?? this.#cut().image;
  }

  /** Where `image` sits in the untrimmed picture; 0 x 0 if the frame is wholly transparent. */
  get trim(): Rect {
    return (this.#outline ?? this.#cut()).trim;
  }

  /** The largest box with nothing showing through, in the pixels of `image`. */
  get opaque(): Rect {
    return (this.#outline ?? this.#cut()).opaque;
  }

  /** A fresh copy of the pixels of `image`. Reading is slow: keep what you work out from them. */
  get pixels(): Pixels {
    return drawPixels(this.trim, (context) => context.drawImage(this.image, 0, 0));
  }

  get isDecoded(): boolean {
    return this.#bitmap !== undefined;
  }

  /** This frame multiplied by a CSS colour, alpha included, as Tiled tints a layer. */
  tinted(color: string): Frame {
    return this.copy(color, this, () => {
      const { pixels, trim } = this;
      multiply(pixels, parseColor(color));
      const cutout = cutoutOfPixels(pixels);
      cutout.trim.x += trim.x;
      cutout.trim.y += trim.y;
      return cutout;
    });
  }

  /** This frame through a canvas-style matrix. The result is its bounding box, in whole pixels. */
  transformed(a: number, b: number, c: number, d: number): Frame {
    const fit = fitTransform(this, a, b, c, d);
    // Scales that round to the same size share a copy.
    const key = [fit.a, fit.b, fit.c, fit.d].map((value) => Math.round(value * 1e6)).join();
    return this.copy(key, fit, () => cutoutOfPixels(transformPixels(this.pixels, this.trim, fit)));
  }

  /** Makes the bitmap now, so that the first draw need not. */
  prepare(): void {
    if (!this.#bitmap) this.#cut();
  }

  /** Frees the bitmap. Only the cache calls this. */
  evict(): void {
    this.#bitmap?.close();
    this.#bitmap = undefined;
  }

  #cut(): Cutout {
    const cutout = this.#make();
    this.#bitmap = cutout.image;
    return (this.#outline = cutout);
  }

  /**
   * A frame made from this one, and remembered under `key`. It may be evicted at any time:
   * whoever still holds it gets it made again.
   */
  copy(key: string, size: Size, make: () => Cutout): Frame {
    const copies = (this.#copies ??= new Map<string, Frame>());
    const known = copies.get(key);
    if (known) {
      known.#used = true;
      return known;
    }
    const makeAndCount = (): Cutout => {
      const cutout = make();
      this.#memory.keepCopy(entry, bytesOf(cutout.trim));
      return cutout;
    };
    const frame = new Frame(size, makeAndCount, this.#memory);
    const entry: Copy = {
      bytes: 0,
      wasUsed() {
        const used = frame.#used;
        frame.#used = false;
        return used;
      },
      evict() {
        frame.evict();
        copies.delete(key);
      },
    };
    copies.set(key, frame);
    this.#memory.keepCopy(entry, 0);
    return frame;
  }
}

/** Red, green, blue and alpha. Names and other notations are left to the browser. */
export function parseColor(color: string): ArrayLike<number> {
  if (/^#([\da-f]{2}){3,4}$/i.test(color)) return channelsOf(color);
  return drawPixels(rect(0, 0, 1, 1), (context) => {
    // A canvas ignores a colour that it does not know, which then leaves the frame as it is.
    context.fillStyle = 'white';
    context.fillStyle = color;
    context.fillRect(0, 0, 1, 1);
  }).data;
}
