// Counts how often each pixel of a frame was written. A draw call pays for its whole rectangle,
// transparent pixels too, so that is what counts; so does the background, where it was filled.
import type { Rect } from '../engine/index.ts';
import type { View } from './view.ts';

export interface Overdraw {
  /** Of the picture that the frame was composed in. */
  width: number;
  height: number;
  /** Row by row. */
  writes: Int32Array;
  mean: number;
  max: number;
}

export function measureOverdraw({ renderer, camera }: View): Overdraw {
  // Zoomed out, a frame is composed at the canvas's size, and all its background is filled.
  const scale = Math.min(camera.zoom, 1);
  const width = Math.round(renderer.screen.width * scale);
  const height = Math.round(renderer.screen.height * scale);
  const writes = new Int32Array(width * height);

  // Each rectangle only marks its corners. Running sums then fill them all in at once.
  const mark = (x: number, y: number, change: number): void => {
    const column = Math.max(0, Math.round(x * scale));
    const row = Math.max(0, Math.round(y * scale));
    if (column < width && row < height) writes[row * width + column] += change;
  };
  const add = (area: Rect): void => {
    mark(area.x, area.y, 1);
    mark(area.x + area.width, area.y, -1);
    mark(area.x, area.y + area.height, -1);
    mark(area.x + area.width, area.y + area.height, 1);
  };
  (scale < 1 ? [renderer.screen] : renderer.gaps).forEach(add);
  renderer.painted.forEach(add);

  let total = 0;
  let max = 0;
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0, inRow = 0; column < width; column++, at++) {
      inRow += writes[at];
      writes[at] = inRow + (row > 0 ? writes[at - width] : 0);
      total += writes[at];
      max = Math.max(max, writes[at]);
    }
  }
  return { width, height, writes, mean: total / (writes.length || 1), max };
}
