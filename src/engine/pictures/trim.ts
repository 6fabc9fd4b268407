// Cuts pictures down: to a given part, or to what is not transparent.
import { rect, type Rect, type Size } from '../math/rect.ts';
import type { Pixels } from './pixels.ts';

export function blankPixels({ width, height }: Size): Pixels {
  return { width, height, data: new Uint8ClampedArray(width * height * 4) };
}

/**
 * The smallest rectangle around every pixel that shows at all; 0 x 0 if none does.
 * @exercise 17
 */
export function visibleBounds(pixels: Pixels): Rect {
  const { width, height, data } = pixels;
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    const firstAlpha = y * width * 4 + 3;
    let start = 0;
    while (start < width && data[firstAlpha + start * 4] === 0) start++;
    if (start === width) continue;
    let end = width;
    while (data[firstAlpha + (end - 1) * 4] === 0) end--;
    left = Math.min(left, start);
    right = Math.max(right, end);
    top = Math.min(top, y);
    bottom = y + 1;
  }
  return bottom > 0 ? rect(left, top, right - left, bottom - top) : rect();
}

/** Writes `source` over `target`, with its top-left corner at x, y. What sticks out is lost. */
export function paste(source: Pixels, target: Pixels, x: number, y: number): void {
  const left = Math.max(0, x);
  const length = (Math.min(target.width, x + source.width) - left) * 4;
  const bottom = Math.min(target.height, y + source.height);
  for (let row = Math.max(0, y); row < bottom && length > 0; row++) {
    const from = ((row - y) * source.width + left - x) * 4;
    target.data.set(source.data.subarray(from, from + length), (row * target.width + left) * 4);
  }
}

/** A copy of `part`. Where it lies outside the picture, it is transparent. */
export function crop(pixels: Pixels, part: Rect): Pixels {
  const cropped = blankPixels(part);
  paste(pixels, cropped, -part.x, -part.y);
  return cropped;
}
