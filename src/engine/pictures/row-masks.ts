// A picture in the two forms that make it quick to paint by hand: runs of opaque pixels, which are
// copied whole, and bit masks, with which 32 pixels are tested against the screen at once.
import type { Pixels } from './pixels.ts';

export interface RowMasks {
  width: number;
  height: number;
  /** One number a pixel: alpha, blue, green and red from the top byte down, premultiplied. */
  colors: Int32Array;
  /**
   * The picture is split into upright bands, 32 pixels wide, and bit n stands for a band's column n.
   * For each row of each band, a mask of the pixels that show; then the same for the opaque ones.
   */
  masks: Int32Array;
  /** Three numbers for each opaque run: its row, its first column and its length. */
  runs: number[];
  /** Each long run, as a part of `colors`. */
  long: (Int32Array | undefined)[];
  /** How many pixels are opaque, and how many translucent. */
  opaque: number;
  translucent: number;
}

/** A shorter run is copied faster by a loop than by one call. */
const LONG_RUN = 12;

export function rowMasks({ width, height, data }: Pixels): RowMasks {
  const half = Math.ceil(width / 32) * height;
  const sprite = blank(width, height, 2 * half);
  const { colors, masks } = sprite;
  const source = new Int32Array(data.buffer, data.byteOffset, colors.length);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0, length = 0; x < width; x++, at++) {
      const alpha = source[at] >>> 24;
      if (alpha === 0) continue;
      const mask = (x >> 5) * height + y;
      masks[mask] |= 1 << (x & 31);
      if (alpha < 255) {
        colors[at] = faded(source[at] | 0xff000000, alpha);
        sprite.translucent++;
        continue;
      }
      colors[at] = source[at];
      masks[half + mask] |= 1 << (x & 31);
      length++;
      if (x + 1 < width && source[at + 1] >>> 24 === 255) continue;
      addRun(sprite, y, x + 1 - length, length);
      length = 0;
    }
  }
  return sprite;
}

/** For a picture that is opaque all over, and lies behind all others. Its colours are left to fill. */
export function opaqueRows(width: number, height: number): RowMasks {
  const sprite = blank(width, height, 0);
  for (let y = 0; y < height; y++) addRun(sprite, y, 0, width);
  return sprite;
}

function blank(width: number, height: number, maskCount: number): RowMasks {
  const both = new Int32Array(width * height + maskCount);
  const [colors, masks] = [both.subarray(0, width * height), both.subarray(width * height)];
  return { width, height, colors, masks, runs: [], long: [], opaque: 0, translucent: 0 };
}

function addRun(sprite: RowMasks, row: number, column: number, length: number): void {
  const start = row * sprite.width + column;
  sprite.runs.push(row, column, length);
  sprite.long.push(length < LONG_RUN ? undefined : sprite.colors.subarray(start, start + length));
  sprite.opaque += length;
}

/** All four channels times alpha / 255, rounded. Each multiplication does two channels. */
export function faded(color: number, alpha: number): number {
  const redBlue = (Math.imul(color & 0xff00ff, alpha) + 0x800080) | 0;
  const greenAlpha = (Math.imul((color >>> 8) & 0xff00ff, alpha) + 0x800080) | 0;
  return (
    (((redBlue + ((redBlue >>> 8) & 0xff00ff)) >>> 8) & 0xff00ff) |
    ((greenAlpha + ((greenAlpha >>> 8) & 0xff00ff)) & 0xff00ff00)
  );
}
