// Paints a picture that is scaled or mirrored, but not turned, and has no translucent pixels. Its
// rows stay rows, so each opaque run lands on a run of the screen, and no clear pixel is visited.
import { clamp } from '../../math/clamp.ts';
import type { Matrix } from '../../math/matrix.ts';
import type { Point } from '../../math/rect.ts';
import { LARGEST_COMPOSED } from '../costs.ts';
import { fadedOver } from './blend.ts';
import type { Brush } from './brush.ts';
import type { Texture } from './texture.ts';

/** For each line between two columns of the texture, the screen's column that comes after it. */
const edges = new Int32Array(LARGEST_COMPOSED + 1);
/** For each column of the screen, the texture's column that it shows. */
let columns = new Int32Array(0);

export function canStretch(texture: Texture, { b, c }: Matrix): boolean {
  return b === 0 && c === 0 && texture.isCutOut;
}

/** `trim` is where the texture sits in its picture. */
export function stretch(brush: Brush, texture: Texture, { a, d, e, f }: Matrix, trim: Point): void {
  const { pixels, stride, left, top, right, bottom, alpha, coloring, replaces } = brush;
  const { runs, pixels: texels } = texture;
  if (columns.length < stride) columns = new Int32Array(stride);
  const columnAt = columns;
  // A pixel shows what is under its centre, half a pixel in from its corner.
  const x = e + a * trim.x - 0.5;
  const y = f + d * trim.y - 0.5;
  let before = (edges[0] = pixelAfter(x, left, right));
  for (let column = 0; column < texture.width; column++) {
    const after = (edges[column + 1] = pixelAfter(x + a * (column + 1), left, right));
    for (let at = Math.min(before, after); at < Math.max(before, after); at++)
      columnAt[at] = column;
    before = after;
  }

  const isOnlyFaded = !brush.adds && !coloring;
  for (let run = 0; run < runs.length; run += 3) {
    const row = runs[run];
    const near = edges[runs[run + 1]];
    const far = edges[runs[run + 1] + runs[run + 2]];
    const start = Math.min(near, far);
    const end = Math.max(near, far);
    const above = pixelAfter(y + d * row, top, bottom);
    const below = pixelAfter(y + d * (row + 1), top, bottom);
    const from = texture.indexOf(0, row) | 0;
    const stop = Math.imul(Math.max(above, below), stride);
    for (let to = Math.imul(Math.min(above, below), stride); to < stop; to = (to + stride) | 0) {
      if (replaces) {
        for (let at = start; at < end; at++)
          pixels[(to + at) | 0] = texels[(from + columnAt[at]) | 0];
        coloring?.applyToRun(pixels, to + start, to + end);
      } else if (isOnlyFaded) {
        for (let at = start; at < end; at++) {
          pixels[(to + at) | 0] = fadedOver(
            texels[(from + columnAt[at]) | 0],
            alpha,
            pixels[(to + at) | 0],
          );
        }
      } else for (let at = start; at < end; at++) brush.blend(to + at, texels[from + columnAt[at]]);
    }
  }
}

function pixelAfter(line: number, least: number, most: number): number {
  return clamp(Math.ceil(line), least, most) | 0;
}
