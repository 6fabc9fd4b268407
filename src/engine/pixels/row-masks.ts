// A picture as bit masks, so that 32 of its pixels can be tested against the screen at once.
import type { Pixels } from './pixels.ts';

/** The picture is split into upright bands, 32 pixels wide. Bit n stands for a band's column n. */
export interface RowMasks {
  width: number;
  height: number;
  /** One number a pixel: alpha, blue, green and red from the top byte down, premultiplied. */
  colors: Int32Array;
  /** For each row of each band, two masks: pixels that show at all, and opaque ones. */
  masks: Int32Array;
}

export function rowMasks({ width, height, data }: Pixels): RowMasks {
  const bytes = Uint8ClampedArray.from(data, (value, at) =>
    at % 4 === 3 ? value : (value * data[at | 3]) / 255,
  );
  const colors = new Int32Array(bytes.buffer);
  const masks = new Int32Array(Math.ceil(width / 32) * height * 2);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const alpha = data[(y * width + x) * 4 + 3];
      const at = ((x >> 5) * height + y) * 2;
      if (alpha > 0) masks[at] |= 1 << (x & 31);
      if (alpha === 255) masks[at + 1] |= 1 << (x & 31);
    }
  }
  return { width, height, colors, masks };
}
