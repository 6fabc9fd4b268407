// One image file in the cache: its decoded bitmap, and the frames that are cut from its regions.
import type { Size } from '../math/rect.ts';
import { bytesOf, cutoutOfDrawing, type Cutout } from '../pictures/cutout.ts';
import { Frame } from '../pictures/frame.ts';
import type { Memory } from '../pictures/memory.ts';
import { sheetAnchors, storedRect, type Region } from './region.ts';

/**
 * Up to this many frames are cut out while loading, and then the bitmap is freed. An image with more
 * has small frames, most never drawn, so it is kept and each is cut when it is first needed.
 */
const MAX_EAGER_FRAMES = 512;

export class SourceImage {
  /** The decoded bytes of the whole bitmap, if it is held, and of every frame cut so far. */
  bytes = 0;
  /** How many scenes need it. While any does, the cache does not evict it. */
  pins = 0;
  /** Set once single parts are asked for, since more are likely to follow. */
  keepsBitmap = false;
  /** For a sheet that the build made: its index, so that it is read only once. */
  regions: Map<string, Region> | undefined;
  #size: Size | undefined;
  #bitmap: ImageBitmap | undefined;
  #decoding: Promise<Size> | undefined;
  readonly #frames = new Map<string, Frame>();
  readonly #uncut = new Set<Frame>();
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
    return this.#size ?? this.#openBitmap();
  }

  /** The frame can be drawn once `prepare` has finished. Equal regions share one frame. */
  frame(region: Region): Frame {
    const { x, y, width, height, place, rotated, anchor } = region;
    const key = [
      x,
      y,
      width,
      height,
      place.x,
      place.y,
      place.width,
      place.height,
      rotated,
      anchor?.x,
      anchor?.y,
    ].join();
    const frame =
      this.#frames.get(key) ?? new Frame(region, () => this.#cutOut(region), this.#memory);
    this.#frames.set(key, frame);
    if (anchor) sheetAnchors.set(frame, anchor);
    if (!frame.isDecoded) this.#uncut.add(frame);
    return frame;
  }

  /** Makes sure that every frame handed out so far can be drawn without waiting. */
  async prepare(): Promise<void> {
    while (!this.#bitmap && this.#uncut.size > 0) await this.#openBitmap();
    if (this.#uncut.size === 0 || this.#uncut.size > MAX_EAGER_FRAMES) return;
    for (const frame of this.#uncut) frame.prepare();
    this.#uncut.clear();
    if (!this.keepsBitmap) this.#closeBitmap();
  }

  evict(): void {
    this.#memory.idle.delete(this);
    this.#closeBitmap();
    for (const frame of this.#frames.values()) frame.evict();
    this.#frames.clear();
    this.#uncut.clear();
    this.#grow(-this.bytes);
  }

  #openBitmap(): Promise<Size> {
    return (this.#decoding ??= this.#decode()
      .then((bitmap) => {
        this.#bitmap = bitmap;
        this.#grow(bytesOf(bitmap));
        return (this.#size = { width: bitmap.width, height: bitmap.height });
      })
      .finally(() => (this.#decoding = undefined)));
  }

  #closeBitmap(): void {
    if (!this.#bitmap) return;
    this.#grow(-bytesOf(this.#bitmap));
    this.#bitmap.close();
    this.#bitmap = undefined;
  }

  #cutOut(region: Region): Cutout {
    const bitmap = this.#bitmap;
    if (!bitmap || this.pins === 0) {
      throw new Error(
        `A frame of ${this.url} was drawn after its scene was disposed. ` +
          "Ask the new scene's art for it again, or use loadSprite, whose art lasts.",
      );
    }
    const { place, opaque } = region;
    const { x, y, width, height } = storedRect(region);
    const draw = (context: OffscreenCanvasRenderingContext2D): void => {
      context.translate(place.x, place.y);
      if (region.rotated) context.transform(0, -1, 1, 0, 0, place.height);
      context.imageSmoothingEnabled = false;
      context.drawImage(bitmap, x, y, width, height, 0, 0, width, height);
    };
    const cutout = cutoutOfDrawing(region, draw, opaque && { trim: place, opaque });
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
