// Changes a picture's colours. A colour is red, green, blue and alpha, each from 0 to 255.
import type { Pixels } from './pixels.ts';

/** A copy with each channel multiplied by the tint's, as Tiled tints a layer. */
export function multiplied({ width, height, data: from }: Pixels, tint: ArrayLike<number>): Pixels {
  const data = new Uint8ClampedArray(from.length);
  const [source, target] = [from, data].map(
    (bytes) => new Int32Array(bytes.buffer, bytes.byteOffset, width * height),
  );
  const [red, green, blue, alpha] = Array.from(tint, (value) => Math.round((value * 65536) / 255));
  // A whole pixel at a time, in 16.16 fixed point, since a fading tint does this in every frame.
  for (let at = 0; at < source.length; at++) {
    const pixel = source[at];
    target[at] =
      (((pixel & 255) * red + 0x8000) >> 16) |
      (((((pixel >> 8) & 255) * green + 0x8000) >> 16) << 8) |
      (((((pixel >> 16) & 255) * blue + 0x8000) >> 16) << 16) |
      ((((pixel >>> 24) * alpha + 0x8000) >> 16) << 24);
  }
  return { width, height, data };
}

/** A copy with each pixel moved towards a colour by `amount`, from 0 to 1. Its alpha stays. */
export function mixed(
  { width, height, data: from }: Pixels,
  color: ArrayLike<number>,
  amount: number,
): Pixels {
  const data = new Uint8ClampedArray(from);
  const share = (amount * color[3]) / 255;
  for (let at = 0; at < data.length; at++) {
    if ((at & 3) !== 3) data[at] += (color[at & 3] - from[at]) * share;
  }
  return { width, height, data };
}

/** The tint of a layer inside a tinted group. Both are #rrggbb or #rrggbbaa. */
export function multiplyTints(a: string | undefined, b: string | undefined): string | undefined {
  if (!a || !b) return a ?? b;
  const { data } = multiplied(
    { width: 1, height: 1, data: Uint8Array.from(channelsOf(a)) },
    channelsOf(b),
  );
  return `#${Array.from(data, (value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** Of #rrggbb or #rrggbbaa. */
export function channelsOf(color: string): number[] {
  return [1, 3, 5, 7].map((at) => parseInt(color.slice(at, at + 2) || 'ff', 16));
}
