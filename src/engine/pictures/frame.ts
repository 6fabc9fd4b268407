// One picture that can be drawn: a tile, a sprite's pose, a backdrop. It looks the same whether
// it came from a file of its own, from a sheet or from code.
import { chain, scaleOf, scaling, translation, type Matrix } from '../math/matrix.ts';
import { rect, type Rect, type Size } from '../math/rect.ts';
import type { Pixels } from './pixels.ts';
import { mixed, multiplied } from './recolor.ts';
import { transformPixels } from './transform.ts';
import {
  bytesOf,
  canReadPixels,
  cutoutOfDrawing,
  drawPixels,
  parseColor,
  PixelCutout,
  smoothFor,
} from './cutout.ts';
import type { Cutout, Draw } from './cutout.ts';
import { Memory, type Copy } from './memory.ts';

/** Holds the copies of frames that were painted by code, and so belong to no locator. */
const paintedMemory = new Memory(128 * 2 ** 20);
/** A fill's amount is rounded to this many steps, so that a fading flash makes few copies. */
const FILL_STEPS = 16;
/** A larger copy keeps only its bitmap. */
const SMALL_BYTES = 128 * 128 * 4;
/** The keys of two copies that the engine makes for itself. */
const [AS_PIXELS, PADDED] = [Symbol(), Symbol()];

/** A flip, scale and turn: `matrix` lays a picture of the size `from` into a result of this size. */
export interface Warp extends Size {
  from: Size;
  matrix: Matrix;
  /** Whether it blends neighbouring pixels, or takes the nearest. */
  smooth?: boolean;
}

export class Frame {
  /** The untrimmed size. Pivots and shapes are measured in this. */
  readonly width: number;
  readonly height: number;
  #cutout: Cutout | undefined;
  #trim: Rect | undefined;
  #copies: Map<unknown, Frame> | undefined;
  #asPixels: Frame | undefined;
  #used = false;
  readonly #make: () => Cutout;
  readonly #memory: Memory;

  /** `make` is called when the picture is first needed, and again if it was evicted since. */
  constructor(size: Size, make: () => Cutout, memory: Memory) {
    this.#make = make;
    this.#memory = memory;
    this.width = size.width;
    this.height = size.height;
  }

  /** A frame drawn by code, once, now. */
  static paint(width: number, height: number, draw: Draw): Frame {
    const size = { width: Math.ceil(width), height: Math.ceil(height) };
    const cutout = canReadPixels()
      ? new PixelCutout(drawPixels(size, draw))
      : cutoutOfDrawing(size, draw);
    return new Frame(size, () => cutout, paintedMemory);
  }

  /** The trimmed picture. Ask for it at each draw: a bitmap that you keep may be closed. */
  get image(): ImageBitmap {
    return this.#cut().image;
  }

  /** Where `image` sits in the untrimmed picture; 0 x 0 if the frame is wholly transparent. */
  get trim(): Rect {
    return this.#trim ?? this.#cut().trim;
  }

  /** The largest box with nothing showing through, in the pixels of `image`. */
  get opaque(): Rect {
    return this.#cut().opaque;
  }

  /** A fresh copy of the pixels of `image`. Reading is slow: keep what you work out from them. */
  get pixels(): Pixels {
    return drawPixels(this.trim, (context) => context.drawImage(this.image, 0, 0));
  }

  get isDecoded(): boolean {
    return this.#cutout !== undefined;
  }

  /** This frame multiplied by a CSS colour, alpha included, as Tiled tints a layer. */
  tinted(color: string): Frame {
    return this.#known(color) ?? this.#recolored(color, parseColor(color));
  }

  /** This frame mixed with a CSS colour: not at all at 0, and a flat silhouette at 1. */
  filled(color: string, amount = 1): Frame {
    const share = Math.round(Math.min(amount, 1) * FILL_STEPS) / FILL_STEPS;
    if (!(share > 0)) return this;
    const key = `${share} of ${color}`;
    return this.#known(key) ?? this.#recolored(key, parseColor(color), share);
  }

  /** The copy is remembered for as long as the same `warp` object is passed. */
  transformed(warp: Warp): Frame {
    return this.#known(warp) ?? this.#warped(warp);
  }

  /** Makes the picture now, so that the first draw need not. */
  prepare(): void {
    this.#cut();
  }

  /** Frees the picture. Only the cache calls this. */
  evict(): void {
    const cutout = this.#cutout;
    if (!(cutout instanceof PixelCutout) || cutout.hasImage) cutout?.image.close();
    this.#cutout = undefined;
  }

  /**
   * A frame made from this one, and remembered under `key`. It may be evicted at any time:
   * whoever still holds it gets it made again.
   */
  copy(key: unknown, size: Size, make: () => Cutout): Frame {
    const known = this.#known(key);
    if (known) return known;
    const copies = (this.#copies ??= new Map<unknown, Frame>());
    const makeAndCount = (): Cutout => {
      const cutout = make();
      const bytes = bytesOf(cutout.trim);
      // Small pixels may come to be held three times: as they are, as a bitmap and as masks.
      const isSmall = cutout instanceof PixelCutout && bytes <= SMALL_BYTES;
      this.#memory.keepCopy(entry, isSmall ? 3 * bytes : bytes);
      if (isSmall || key === AS_PIXELS) return cutout;
      return { trim: cutout.trim, opaque: cutout.opaque, image: cutout.image };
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
        if (copies.get(key) === frame) copies.delete(key);
      },
    };
    copies.set(key, frame);
    this.#memory.keepCopy(entry, 0);
    return frame;
  }

  #cut(): Cutout {
    if (!this.#cutout) this.#trim = (this.#cutout = this.#make()).trim;
    return this.#cutout;
  }

  #known(key: unknown): Frame | undefined {
    const known = this.#copies?.get(key);
    if (known) known.#used = true;
    return known;
  }

  #warped(warp: Warp): Frame {
    return this.copy(warp, warp, () => {
      if (!warp.smooth && canReadPixels()) {
        const { pixels } = Frame.pixelsOf(this);
        return new PixelCutout(transformPixels(pixels, Frame.matrixOf(this, warp), warp));
      }
      const { a, b, c, d, e, f } = Frame.matrixOf(this, warp);
      const draw: Draw = (context) => {
        context.imageSmoothingEnabled = warp.smooth ?? false;
        smoothFor(context, scaleOf(warp.matrix));
        context.transform(a, b, c, d, e, f);
        context.drawImage(this.image, 0, 0);
      };
      return cutoutOfDrawing(warp, draw, {
        trim: rect(0, 0, warp.width, warp.height),
        opaque: rect(),
      });
    });
  }

  /** Multiplies by a colour; with a `share`, mixes with it instead. */
  #recolored(key: string, color: ArrayLike<number>, share?: number): Frame {
    return this.copy(key, this, () => {
      const { trim } = this;
      if (canReadPixels()) {
        const { pixels } = Frame.pixelsOf(this);
        return new PixelCutout(
          share ? mixed(pixels, color, share) : multiplied(pixels, color),
          trim,
        );
      }
      // The canvas can do the same, though less exactly where the picture is translucent.
      return cutoutOfDrawing(
        this,
        (context) => {
          context.drawImage(this.image, trim.x, trim.y);
          context.globalCompositeOperation = share ? 'source-atop' : 'multiply';
          context.fillStyle = `rgba(${color[0]}, ${color[1]}, ${color[2]}, ${share ? (share * color[3]) / 255 : 1})`;
          context.fillRect(0, 0, this.width, this.height);
          if (share) return;
          context.globalCompositeOperation = 'destination-in';
          context.globalAlpha = color[3] / 255;
          context.drawImage(this.image, trim.x, trim.y);
        },
        { trim, opaque: rect() },
      );
    });
  }

  #pad(): Frame {
    const { x, y, width, height } = this.trim;
    const coverage = { trim: rect(x - 1, y - 1, width + 2, height + 2), opaque: rect() };
    const draw: Draw = (context) => context.drawImage(this.image, x, y);
    return this.copy(PADDED, this, () => cutoutOfDrawing(this, draw, coverage));
  }

  #readBack(): Frame {
    return this.copy(AS_PIXELS, this, () => new PixelCutout(this.pixels, this.trim));
  }

  // The static members below are the engine's own.

  /** A frame's pixels, and what follows from them. A bitmap is read back once. */
  static pixelsOf(frame: Frame): PixelCutout {
    const cutout = frame.#cut();
    if (cutout instanceof PixelCutout) return cutout;
    frame.#asPixels ??= frame.#readBack();
    frame.#asPixels.#used = true;
    return Frame.pixelsOf(frame.#asPixels);
  }

  /** The same with a clear border in its image. A canvas blurs the edge of an image that it turns. */
  static padded(frame: Frame): Frame {
    return frame.#known(PADDED) ?? frame.#pad();
  }

  /** The same, but only if they are at hand. */
  static knownPixelsOf(frame: Frame): PixelCutout | undefined {
    const cutout = frame.#cut();
    if (cutout instanceof PixelCutout) return cutout;
    return frame.#asPixels?.isDecoded ? Frame.pixelsOf(frame) : undefined;
  }

  /** From the pixels of a frame's `image` to those of a warp's result. */
  static matrixOf({ trim, width, height }: Frame, { from, matrix }: Warp): Matrix {
    // As in Tiled, an animation's frames are stretched to the size of the tile that plays it.
    return chain(
      translation(trim.x, trim.y),
      scaling(from.width / width, from.height / height),
      matrix,
    );
  }
}
