// Changes a picture's colours, in place, in the two ways that Tiled can.
import type { Pixels } from './pixels.ts';

/** Multiplies each channel by the tint's: red, green, blue and alpha, from 0 to 255. */
export function multiply({ data }: Pixels, tint: ArrayLike<number>): void {
  for (let index = 0; index < data.length; index++) {
    data[index] = Math.round((data[index] * tint[index % 4]) / 255);
  }
}

/** Makes every pixel of one colour, given as #rrggbb, transparent. */
export function clearColor({ data }: Pixels, color: string): void {
  const [red, green, blue] = channelsOf(color);
  for (let at = 0; at < data.length; at += 4) {
    const matches = data[at] === red && data[at + 1] === green && data[at + 2] === blue;
    if (matches && data[at + 3] === 255) data[at + 3] = 0;
  }
}

/** Red, green, blue and alpha of #rrggbb or #rrggbbaa. */
export function channelsOf(color: string): number[] {
  return [1, 3, 5, 7].map((at) => parseInt(color.slice(at, at + 2) || 'ff', 16));
}
