// The line along which a long picture meets the ground, and the strips that follow from it.
import { canReadPixels } from '../pictures/canvas.ts';
import type { Frame } from '../pictures/frame.ts';
import { rect, type Point, type Size } from '../math/rect.ts';
import type { Pixels } from '../pictures/pixels.ts';
import { sliceHeights } from '../pictures/slice-heights.ts';
import { crop } from '../pictures/trim.ts';

/** The strip width, in pixels, of a picture that has a baseline and does not give one. */
export const SLICE_WIDTH = 10;
/** The usual alpha above which a pixel stands on the ground: above that of a soft shadow. */
export const SLICE_THRESHOLD = 0.7;

export interface Strip {
  x: number;
  width: number;
  /** Where this strip meets the ground. */
  y: number;
}

export interface Slicing {
  /** Of a strip. */
  width: number;
  threshold: number;
  baseline?: Point[];
}

/** Everything is in pixels from the top-left of the untrimmed picture, as it is shown. */
export class GroundLine {
  /** From left to right. Neighbours differ in y. */
  readonly strips: Strip[] = [];
  /** The middle of the lowest strip. */
  readonly foot: Point;
  readonly #baseline: Point[] | undefined;

  /** The line of a frame that is stretched to `size`. A baseline overrides its pixels. */
  constructor(frame: Frame, size: Size, slicing: Slicing) {
    const line = (this.#baseline = slicing.baseline?.toSorted((a, b) => a.x - b.x));
    // Strips are measured in the frame's own pixels, so a sprite that pulses is not read again.
    const [scaleX, scaleY] = [size.width / frame.width, size.height / frame.height];
    const ownWidth = Math.max(1, Math.round(slicing.width / scaleX));
    const step = line ? slicing.width : ownWidth * scaleX;
    const heights = line ? [] : heightsOf(frame, ownWidth, slicing.threshold);
    for (let at = 0; at === 0 || Math.round(at * step) < size.width; at++) {
      const x = Math.round(at * step);
      const width = Math.min(Math.round((at + 1) * step), size.width) - x;
      const y = line
        ? alongLine(line, x + width / 2)
        : size.height - Math.round(nearestHeight(heights, at) * scaleY);
      const last = this.strips.at(-1);
      if (last?.y === y) last.width += width;
      else this.strips.push({ x, width, y });
    }
    const lowest = this.strips.reduce((best, strip) => (strip.y > best.y ? strip : best));
    this.foot = { x: lowest.x + lowest.width / 2, y: lowest.y };
  }

  /** The ground's y in one column. Past either end of the picture it stays level. */
  yAt(x: number): number {
    if (this.#baseline) return alongLine(this.#baseline, x);
    return (this.strips.findLast((strip) => strip.x <= x) ?? this.strips[0]).y;
  }
}

function alongLine(line: Point[], x: number): number {
  const next = line.findIndex((point) => point.x > x);
  if (next <= 0) return line[next === 0 ? 0 : line.length - 1].y;
  const [from, to] = [line[next - 1], line[next]];
  return from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x);
}

/** A strip with nothing on the ground takes the height of the nearest one that has. */
function nearestHeight(heights: (number | undefined)[], at: number): number {
  for (let away = 0; away < heights.length; away++) {
    const height = heights[at - away] ?? heights[at + away];
    if (height !== undefined) return height;
  }
  return 0;
}

const known = new WeakMap<Frame, Map<string, (number | undefined)[]>>();

/** Worked out once for a frame, however many entities show it. */
function heightsOf(frame: Frame, stripWidth: number, threshold: number): (number | undefined)[] {
  if (!canReadPixels()) return [];
  const all = known.get(frame) ?? new Map<string, (number | undefined)[]>();
  const key = `${stripWidth} ${threshold}`;
  const heights = all.get(key) ?? sliceHeights(untrimmed(frame), stripWidth, threshold);
  known.set(frame, all.set(key, heights));
  return heights;
}

function untrimmed(frame: Frame): Pixels {
  const { pixels, trim, width, height } = frame;
  return crop(pixels, rect(-trim.x, -trim.y, width, height));
}
