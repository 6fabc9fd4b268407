// Scales, flips and turns a picture by taking the nearest pixel, so that no new colours appear.
import { boundsOf, cornersOf, rect, type Rect, type Size } from '../math/rect.ts';
import type { Pixels } from './pixels.ts';
import { blankPixels } from './trim.ts';

/** Takes x, y to (a x + c y + left, b x + d y + top), as a canvas does, inside a result of this size. */
export interface Transform extends Size {
  a: number;
  b: number;
  c: number;
  d: number;
  left: number;
  top: number;
}

/** A pixel's centre that falls exactly between two pixels takes the first, as in Tiled. */
const TIE = 1e-6;

/** Adjusts a matrix a little, so that the picture fills a whole number of pixels from 0, 0. */
export function fitTransform(size: Size, a: number, b: number, c: number, d: number): Transform {
  const corners = cornersOf(rect(0, 0, size.width, size.height));
  const box = boundsOf(corners.map(({ x, y }) => ({ x: a * x + c * y, y: b * x + d * y })));
  const width = Math.round(box.width) || 0;
  const height = Math.round(box.height) || 0;
  // A turned picture only touches its box with its corners, so it is centred and not stretched.
  const isTurned = a * b !== 0;
  const stretchX = isTurned ? 1 : width / box.width;
  const stretchY = isTurned ? 1 : height / box.height;
  return {
    width,
    height,
    a: a * stretchX,
    b: b * stretchY,
    c: c * stretchX,
    d: d * stretchY,
    left: width / 2 - (box.x + box.width / 2) * stretchX,
    top: height / 2 - (box.y + box.height / 2) * stretchY,
  };
}

/** `place` is where `pixels` sits in the untrimmed picture that the transform was fitted to. */
export function transformPixels(pixels: Pixels, place: Rect, transform: Transform): Pixels {
  const { a, b, c, d, left, top, width, height } = transform;
  const result = blankPixels(transform);
  // Four bytes at a time: a whole pixel.
  const source = new Uint32Array(pixels.data.buffer, pixels.data.byteOffset);
  const target = new Uint32Array(result.data.buffer);
  const determinant = a * d - b * c;
  for (let row = 0; row < height; row++) {
    const y = (row + 0.5 - top) / determinant;
    for (let column = 0; column < width; column++) {
      const x = (column + 0.5 - left) / determinant;
      const fromX = Math.floor(d * x - c * y - TIE) - place.x;
      const fromY = Math.floor(a * y - b * x - TIE) - place.y;
      if (fromX >= 0 && fromX < place.width && fromY >= 0 && fromY < place.height) {
        target[row * width + column] = source[fromY * pixels.width + fromX];
      }
    }
  }
  return result;
}
