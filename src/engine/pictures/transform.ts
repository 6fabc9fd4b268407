// Scales, flips and turns a picture by taking the nearest pixel, so that no new colours appear.
import { invert, type Matrix } from '../math/matrix.ts';
import type { Size } from '../math/rect.ts';
import type { Pixels } from './pixels.ts';
import { blankPixels } from './trim.ts';

/** The picture through `matrix`, in a result of this size. Each pixel looks up where it came from. */
export function transformPixels(pixels: Pixels, matrix: Matrix, size: Size): Pixels {
  const { a, b, c, d, e, f } = invert(matrix);
  const { width, height } = pixels;
  const result = blankPixels(size);
  // Four bytes at a time: a whole pixel.
  const source = new Int32Array(pixels.data.buffer, pixels.data.byteOffset);
  const target = new Int32Array(result.data.buffer);
  for (let row = 0, to = 0; row < size.height; row++) {
    let x = a / 2 + c * (row + 0.5) + e;
    let y = b / 2 + d * (row + 0.5) + f;
    for (let column = 0; column < size.width; column++, to++, x += a, y += b) {
      if (x >= 0 && x < width && y >= 0 && y < height)
        target[to] = source[(y | 0) * width + (x | 0)];
    }
  }
  return result;
}
