// Finds where a picture meets the ground, strip by strip.
import type { Pixels } from './pixels.ts';

/**
 * Cuts a picture into upright strips, `stripWidth` wide from the left (the last may be narrower).
 * For each, gives the number of rows below its lowest pixel whose alpha is above `threshold`
 * (0 to 1), or undefined if it has no such pixel.
 * @exercise 11
 */
export function sliceHeights(
  pixels: Pixels,
  stripWidth: number,
  threshold: number,
): (number | undefined)[] {
  const { width, height, data } = pixels;
  const heights = new Array<number | undefined>(Math.ceil(width / stripWidth)).fill(undefined);
  for (let y = height - 1; y >= 0; y--) {
    for (let x = 0; x < width; x++) {
      const alpha = data[(y * width + x) * 4 + 3] / 255;
      if (alpha > threshold) heights[Math.floor(x / stripWidth)] ??= height - 1 - y;
    }
  }
  return heights;
}
