// A picture as bit masks, so that 32 of its pixels can be tested against the screen at once.
import type { Pixels } from './pixels.ts';

/** The picture is split into upright bands, 32 pixels wide. Bit n stands for a band's column n. */
export interface RowMasks {
  width: number;
  height: number;
  /** One number a pixel: alpha, blue, green and red from the top byte down, premultiplied. */
  colors: Int32Array;
  /**
   * A mask for each row of each band, of the pixels that show and are in no long run. The second
   * half of the array has, in the same order, the masks of all the opaque pixels.
   */
  masks: Int32Array;
  /** Each row's longest opaque run, as a part of `colors`, if that is worth copying in one call. */
  runs: (Int32Array | undefined)[];
  /** The column in which each of those runs starts. */
  runStarts: Int32Array;
  /** How many pixels are in those runs, how many others are opaque, and how many translucent. */
  inRuns: number;
  opaque: number;
  translucent: number;
}

/** A shorter run is copied faster by a loop. */
const LONG_RUN = 40;

export function rowMasks({ width, height, data }: Pixels): RowMasks {
  const size = width * height;
  const half = Math.ceil(width / 32) * height;
  const both = new Int32Array(size + 2 * half + height);
  const [colors, masks] = [both.subarray(0, size), both.subarray(size, -height)];
  const runStarts = both.subarray(-height);
  const source = new Int32Array(data.buffer, data.byteOffset, size);
  const runs: RowMasks['runs'] = width < LONG_RUN ? [] : Array.from({ length: height });
  let [inRuns, opaque, translucent] = [0, 0, 0];
  for (let y = 0, at = 0; y < height; y++) {
    let run = 0;
    let longest = 0;
    let end = 0;
    for (let x = 0; x < width; x++, at++) {
      const alpha = source[at] >>> 24;
      run = alpha === 255 ? run + 1 : 0;
      if (alpha === 0) continue;
      const mask = (x >> 5) * height + y;
      colors[at] = faded(source[at] | 0xff000000, alpha);
      masks[mask] |= 1 << (x & 31);
      if (run > 0) masks[half + mask] |= 1 << (x & 31);
      if (run > 0) opaque++;
      else translucent++;
      if (run > longest) end = x + 1;
      longest = Math.max(longest, run);
    }
    if (longest < LONG_RUN) continue;
    runs[y] = colors.subarray(y * width + end - longest, y * width + end);
    for (let x = end - longest; x < end; x++) masks[(x >> 5) * height + y] ^= 1 << (x & 31);
    runStarts[y] = end - longest;
    inRuns += longest;
  }
  return { width, height, colors, masks, runs, runStarts, inRuns, opaque: opaque - inRuns, translucent };
}

/** A picture that is opaque all over, so that each row is one run. Its colours are left to fill. */
export function opaqueRows(width: number, height: number): RowMasks {
  const inRuns = width * height;
  const colors = new Int32Array(inRuns);
  const runs = Array.from({ length: height }, (_, y) => colors.subarray(y * width, (y + 1) * width));
  const [masks, runStarts] = [new Int32Array(), new Int32Array(height)];
  return { width, height, colors, masks, runs, runStarts, inRuns, opaque: 0, translucent: 0 };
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
