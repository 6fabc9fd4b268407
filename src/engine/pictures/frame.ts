// One picture that can be drawn: a tile, one frame of an animation, a backdrop. It looks the same
// whether it came from a file of its own, from a sheet or from code.
import { rect, type Rect, type Size } from '../math/rect.ts';
import { canReadPixels, drawPixels, type Draw } from './canvas.ts';
import { Coloring } from './color.ts';
import { colored } from './copies.ts';
import { bytesOf, cutoutOfDrawing, cutoutOfPixels, type Cutout } from './cutout.ts';
import { sharedMemory, type Copy, type Memory } from './memory.ts';
import type { Pixels } from './pixels.ts';

/** What the painter needs of a Frame, or of anything else that it draws. */
export interface Picture extends Size {
  readonly image: ImageBitmap | HTMLCanvasElement;
  /** Where `image` sits in the whole picture, whose transparent border it leaves out. */
  readonly trim: Rect;
  /** A rectangle in which every pixel is opaque, from the top-left of `trim`. It may be empty. */
  readonly opaque: Rect;
}

/** `filled` rounds its amount to this many steps, so that a fade makes few copies. */
const FILL_STEPS = 16;

export class Frame implements Picture {
  /** The untrimmed size. Pivots and shapes are measured in this. */
  readonly width: number;
  readonly height: number;
  #cutout: Cutout | undefined;
  #trim: Rect | undefined;
  /** What has been made from this frame, by key. */
  #copies: Map<unknown, Copy> | undefined;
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
      ? cutoutOfPixels(drawPixels(size, draw))
      : cutoutOfDrawing(size, draw);
    return new Frame(size, () => cutout, sharedMemory);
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
    return this.copy(`tinted ${color}`, this, () => {
      const coloring = new Coloring({ tint: color });
      const { trim, opaque } = this;
      const draw: Draw = (context) => {
        context.globalAlpha = coloring.opacity;
        context.drawImage(colored(this, coloring).image, trim.x, trim.y);
      };
      return cutoutOfDrawing(this, draw, { trim, opaque: coloring.opacity < 1 ? rect() : opaque });
    });
  }

  /** This frame mixed with a CSS colour: not at all at 0, and a flat silhouette at 1. */
  filled(color: string, amount = 1): Frame {
    const fillAmount = Math.round(amount * FILL_STEPS) / FILL_STEPS;
    return fillAmount > 0 ? colored(this, new Coloring({ fill: color, fillAmount })) : this;
  }

  /** Makes the picture now, so that the first draw need not. */
  prepare(): void {
    this.#cut();
  }

  // The rest is the engine's own.

  /** Frees the picture. Only the cache calls this. */
  evict(): void {
    this.#cutout?.image.close();
    this.#cutout = undefined;
  }

  /** Something made from this frame, and kept under `key` for as long as there is room. */
  keep<Kept extends { bytes: number }>(key: unknown, make: (frame: Frame) => Kept): Kept {
    const known = this.#find<Kept>(key);
    if (known) return known;
    const kept = make(this);
    this.#memory.keepCopy(this.#add(key, kept), kept.bytes);
    return kept;
  }

  /** The same for another frame. If that is evicted, whoever still holds it gets it made again. */
  copy(key: unknown, size: Size, make: () => Cutout): Frame {
    const known = this.#find<Frame>(key);
    if (known) return known;
    const makeAndCount = (): Cutout => {
      const cutout = make();
      this.#memory.keepCopy(entry, bytesOf(cutout.trim));
      return cutout;
    };
    const frame = new Frame(size, makeAndCount, this.#memory);
    const entry = this.#add(key, frame);
    this.#memory.keepCopy(entry, 0);
    return frame;
  }

  #cut(): Cutout {
    if (!this.#cutout) this.#trim = (this.#cutout = this.#make()).trim;
    return this.#cutout;
  }

  #find<Kept>(key: unknown): Kept | undefined {
    const entry = this.#copies?.get(key);
    if (entry) entry.wasUsed = true;
    return entry?.value as Kept | undefined;
  }

  #add(key: unknown, value: object): Copy {
    const copies = (this.#copies ??= new Map<unknown, Copy>());
    const evict = (): void => {
      if (value instanceof Frame) value.evict();
      if (copies.get(key) === entry) copies.delete(key);
    };
    const entry: Copy = { value, wasUsed: false, evict };
    copies.set(key, entry);
    return entry;
  }
}
