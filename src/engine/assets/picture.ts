// One image file in the cache, and the frames that are cut from it.
import { rect, type Rect, type Size } from '../math/rect.ts';
import { bytesOf, cutoutOfDrawing, type Cutout } from './cutout.ts';
import { Frame } from './frame.ts';
import type { Memory } from './memory.ts';

/**
 * Up to this many frames are cut while loading, and then the sheet is let go. A sheet with more
 * has small frames, most never drawn, so it is kept and each is cut when it is first needed.
 */
const MAX_EAGER_FRAMES = 512;

/** How to get a frame out of a sheet. Width and height are the frame's, untrimmed. */
export interface Cut extends Size {
  /** The corner of the stored pixels in the sheet. */
  x: number;
  y: number;
  /** Where those pixels belong in the frame. */
  place: Rect;
  /** Whether they are stored turned a quarter clockwise. */
  rotated?: boolean;
  /** Only our own packer gives this, and then `place` is trimmed exactly. */
  opaque?: Rect;
}

export function cutOfPart(part: Rect): Cut {
  return { ...part, place: rect(0, 0, part.width, part.height) };
}

/** The rectangle that a cut takes up in its sheet. */
export function storedRect({ x, y, place, rotated }: Cut): Rect {
  return rotated ? rect(x, y, place.height, place.width) : rect(x, y, place.width, place.height);
}

export function fitsIn(cut: Cut, sheet: Size): boolean {
  const { x, y, width, height } = storedRect(cut);
  return x + width <= sheet.width && y + height <= sheet.height;
}

export class Picture {
  /** Decoded: the sheet, if it is held, and every frame cut so far. */
  bytes = 0;
  /** How many loads and scenes need it. */
  pins = 0;
  /** Set once single parts are asked for, since more are likely to follow. */
  keepsSheet = false;
  /** For a sheet that the build made: its frames by name, so that its index is read once. */
  named: Map<string, Frame> | undefined;
  #size: Size | undefined;
  #sheet: ImageBitmap | undefined;
  #decoding: Promise<Size> | undefined;
  readonly #frames = new Map<string, Frame>();
  readonly #decode: () => Promise<ImageBitmap>;
  readonly #memory: Memory;

  constructor(
    readonly url: string,
    decode: () => Promise<ImageBitmap>,
    memory: Memory,
  ) {
    this.#decode = decode;
    this.#memory = memory;
  }

  pin(): void {
    if (this.pins++ > 0) return;
    this.#memory.idle.delete(this);
    this.#memory.pinnedBytes += this.bytes;
  }

  unpin(): void {
    if (--this.pins > 0) return;
    this.#memory.idle.add(this);
    this.#memory.pinnedBytes -= this.bytes;
    this.#memory.makeRoom();
  }

  /** The image's real size, whatever a tileset says it is. */
  async measure(): Promise<Size> {
    return this.#size ?? this.#openSheet();
  }

  /** The frame can be drawn once `prepare` has finished. Equal cuts share one frame. */
  frame(cut: Cut): Frame {
    const { x, y, width, height, place, rotated } = cut;
    const key = [x, y, width, height, place.x, place.y, place.width, place.height, rotated].join();
    const frame = this.#frames.get(key) ?? new Frame(cut, () => this.#cutOut(cut), this.#memory);
    this.#frames.set(key, frame);
    return frame;
  }

  /** Makes sure that every frame handed out so far can be drawn without waiting. */
  async prepare(): Promise<void> {
    while (!this.#sheet && this.#uncutFrames().length > 0) await this.#openSheet();
    const uncut = this.#uncutFrames();
    if (uncut.length > MAX_EAGER_FRAMES) return;
    for (const frame of uncut) frame.prepare();
    if (!this.keepsSheet) this.#closeSheet();
  }

  evict(): void {
    this.#memory.idle.delete(this);
    this.#closeSheet();
    for (const frame of this.#frames.values()) frame.evict();
    this.#frames.clear();
    this.named = undefined;
    this.#grow(-this.bytes);
  }

  #uncutFrames(): Frame[] {
    return [...this.#frames.values()].filter((frame) => !frame.isDecoded);
  }

  #openSheet(): Promise<Size> {
    return (this.#decoding ??= this.#decode()
      .then((sheet) => {
        this.#sheet = sheet;
        this.#grow(bytesOf(sheet));
        return (this.#size = { width: sheet.width, height: sheet.height });
      })
      .finally(() => (this.#decoding = undefined)));
  }

  #closeSheet(): void {
    if (!this.#sheet) return;
    this.#grow(-bytesOf(this.#sheet));
    this.#sheet.close();
    this.#sheet = undefined;
  }

  #cutOut(cut: Cut): Cutout {
    const sheet = this.#sheet;
    if (!sheet || this.pins === 0) {
      throw new Error(
        `A frame of ${this.url} was drawn after its scene was disposed. ` +
          "Ask the new scene's art for it again.",
      );
    }
    const { place, opaque } = cut;
    const { x, y, width, height } = storedRect(cut);
    const draw = (context: OffscreenCanvasRenderingContext2D): void => {
      context.translate(place.x, place.y);
      if (cut.rotated) context.transform(0, -1, 1, 0, 0, place.height);
      context.imageSmoothingEnabled = false;
      context.drawImage(sheet, x, y, width, height, 0, 0, width, height);
    };
    const cutout = cutoutOfDrawing(cut, draw, opaque && { trim: place, opaque });
    this.#grow(bytesOf(cutout.trim));
    return cutout;
  }

  #grow(bytes: number): void {
    this.bytes += bytes;
    this.#memory.imageBytes += bytes;
    if (this.pins > 0) this.#memory.pinnedBytes += bytes;
    if (bytes > 0) this.#memory.makeRoom();
  }
}
