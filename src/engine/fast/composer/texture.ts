// A frame in the forms that make it quick to paint by hand: its pixels, to sample; runs of opaque
// pixels, to copy whole; and bit masks, to test 32 pixels against the screen at once.
import { drawPixels } from '../../pictures/canvas.ts';
import type { Frame } from '../../pictures/frame.ts';
import { premultiplied } from './blend.ts';

/** A shorter run is copied faster by a loop than by one call. */
export const LONG_RUN = 12;

export class Texture {
  /** Of the frame's image. */
  readonly width: number;
  readonly height: number;
  /** Premultiplied, with a transparent border of one pixel. The image's x, y is at `indexOf(x, y)`. */
  readonly pixels: Int32Array;
  /**
   * The image is split into upright bands, 32 pixels wide, and bit n stands for a band's column n.
   * For each row of each band, a mask of the pixels that show, and one of those that are opaque.
   */
  readonly showing: Int32Array;
  readonly opaque: Int32Array;
  /** The place of each translucent pixel: its row times 65536, plus its column. */
  readonly translucent: number[] = [];
  /** Three numbers for each opaque run: its row, its first column and its length. */
  readonly runs: number[] = [];
  /** Each long run, as a part of `pixels`. */
  readonly longRuns: (Int32Array | undefined)[] = [];
  /** The least and the most of u, v, u + v and u - v in `pixels`, with a little room for rounding. */
  readonly octagon = { u: noRange(), v: noRange(), sum: noRange(), difference: noRange() };
  readonly bytes: number;

  constructor(frame: Frame) {
    const { width, height, data } = frame.pixels;
    const source = new Int32Array(data.buffer, data.byteOffset, width * height);
    this.width = width;
    this.height = height;
    const pixels = (this.pixels = new Int32Array((width + 2) * (height + 2)));
    const showing = (this.showing = new Int32Array(Math.ceil(width / 32) * height));
    const opaque = (this.opaque = new Int32Array(showing.length));
    for (let y = 0, from = 0; y < height; y++) {
      let [first, last] = [-1, -1];
      for (let x = 0, to = this.indexOf(0, y), length = 0; x < width; x++, from++, to++) {
        const alpha = source[from] >>> 24;
        if (alpha === 0) continue;
        if (first < 0) first = x;
        last = x;
        const mask = (x >> 5) * height + y;
        showing[mask] |= 1 << (x & 31);
        pixels[to] = alpha < 255 ? premultiplied(source[from]) : source[from];
        if (alpha < 255) {
          this.translucent.push((y << 16) | x);
          continue;
        }
        opaque[mask] |= 1 << (x & 31);
        length++;
        if (x + 1 < width && source[from + 1] >>> 24 === 255) continue;
        this.runs.push(y, x + 1 - length, length);
        this.longRuns.push(
          length < LONG_RUN ? undefined : pixels.subarray(to + 1 - length, to + 1),
        );
        length = 0;
      }
      if (first >= 0) for (const x of [first, last]) this.#takeIn(x + 1.5, y + 1.5);
    }
    const lists = 8 * this.translucent.length + 64 * this.longRuns.length;
    this.bytes = pixels.byteLength + 2 * showing.byteLength + lists;
  }

  /** Is every pixel either opaque or clear, as in most pixel art? */
  get isCutOut(): boolean {
    return this.translucent.length === 0;
  }

  indexOf(x: number, y: number): number {
    return (y + 1) * (this.width + 2) + x + 1;
  }

  /** Widens the octagon to hold the texel that has its centre at u, v. */
  #takeIn(u: number, v: number): void {
    const { octagon } = this;
    widen(octagon.u, u, 0.6);
    widen(octagon.v, v, 0.6);
    widen(octagon.sum, u + v, 1.1);
    widen(octagon.difference, u - v, 1.1);
  }
}

export interface Range {
  least: number;
  most: number;
}

const noRange = (): Range => ({ least: Infinity, most: -Infinity });

function widen(range: Range, middle: number, reach: number): void {
  range.least = Math.min(range.least, middle - reach);
  range.most = Math.max(range.most, middle + reach);
}

/** The shares of a frame's image, from 0 to 1, that are opaque and that are translucent. */
export interface Ink {
  opaque: number;
  translucent: number;
}

const inks = new WeakMap<Frame, Ink>();
const SAMPLES = 24;

/** An estimate from a thumbnail, so that a picture is read in full only if it will be composed. */
export function inkOf(frame: Frame): Ink {
  const known = inks.get(frame);
  if (known) return known;
  const { data } = drawPixels({ width: SAMPLES, height: SAMPLES }, (context) => {
    context.imageSmoothingEnabled = false;
    context.drawImage(frame.image, 0, 0, SAMPLES, SAMPLES);
  });
  const ink = { opaque: 0, translucent: 0 };
  for (let at = 3; at < data.length; at += 4) {
    if (data[at] === 255) ink.opaque += 1 / SAMPLES ** 2;
    else if (data[at] > 0) ink.translucent += 1 / SAMPLES ** 2;
  }
  inks.set(frame, ink);
  return ink;
}
