// Finds the part of a picture that is sure to hide whatever is behind it.
import { rect, setRect, type Rect } from '../math/rect.ts';
import type { Pixels } from './pixels.ts';

/**
 * The rectangle of greatest area in which every pixel has alpha 255; 0 x 0 if there is none.
 * Takes time linear in the number of pixels.
 * @exercise 14
 */
export function largestOpaqueBox(pixels: Pixels): Rect {
  // Each row is the ground of a bar chart of the opaque runs above it. The best box that stands on
  // that ground is found with one stack.
  const { width, height, data } = pixels;
  const best = rect();
  // One bar more than there are columns. It stays at 0, which ends every box at the right edge.
  const bars = new Int32Array(width + 1);
  // Columns whose bars rise from left to right: the boxes that may still grow wider.
  const rising = new Int32Array(width + 1);
  for (let y = 0; y < height; y++) {
    let count = 0;
    for (let x = 0; x <= width; x++) {
      if (x < width) bars[x] = data[(y * width + x) * 4 + 3] === 255 ? bars[x] + 1 : 0;
      while (count > 0 && bars[rising[count - 1]] >= bars[x]) {
        const tall = bars[rising[--count]];
        const left = count > 0 ? rising[count - 1] + 1 : 0;
        if ((x - left) * tall > best.width * best.height) {
          setRect(best, left, y + 1 - tall, x - left, tall);
        }
      }
      rising[count++] = x;
    }
  }
  return best;
}
