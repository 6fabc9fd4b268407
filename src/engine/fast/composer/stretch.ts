// Paints a picture that is scaled or mirrored, but not turned, and has no translucent pixels. Its
// rows stay rows, so each opaque run lands on a run of the screen, and no clear pixel is visited.
import type { Matrix } from '../../math/matrix.ts';
import type { Point } from '../../math/rect.ts';
import { fadedOver } from './blend.ts';
import type { Brush } from './brush.ts';
import type { Texture } from './texture.ts';

export function canStretch(texture: Texture, { b, c }: Matrix): boolean {
  return b === 0 && c === 0 && texture.isCutOut;
}

/** `trim` is where the texture sits in its picture. */
export function stretch(brush: Brush, texture: Texture, { a, d, e, f }: Matrix, trim: Point): void {
  const { pixels, stride, left, top, right, bottom, alpha, coloring, replaces } = brush;
  const { runs, pixels: texels } = texture;
  // Places in the texture are in fixed point. All the bits that its width leaves go to the fraction.
  const bits = Math.clz32(texture.width) - 1;
  const one = 1 << bits;
  // A pixel shows what is under its centre, half a pixel in from its corner. In the texture, that is
  // at `leftU` for the brush's first column, and `stepU` further for each column after it.
  const leftU = Math.round(((left + 0.5 - e) / a - trim.x) * one);
  const stepU = Math.round(one / a);
  const y = f + d * trim.y - 0.5;
  // A run's ends come from the same whole numbers as its pixels, so it takes in no clear one.
  const pixelsForU = 1 / stepU;
  const pixelAfter = (column: number): number =>
    Math.ceil((column * one - leftU - 0.5) * pixelsForU) | 0;

  const isOnlyFaded = !brush.adds && !coloring;
  const step = stepU | 0;
  for (let run = 0; run < runs.length; run += 3) {
    const row = runs[run];
    const near = pixelAfter(runs[run + 1]);
    const far = pixelAfter(runs[run + 1] + runs[run + 2]);
    const first = Math.max(0, Math.min(near, far));
    const length = Math.min(right - left, Math.max(near, far)) - first;
    const above = Math.ceil(y + d * row) | 0;
    const below = Math.ceil(y + d * (row + 1)) | 0;
    const from = texture.indexOf(0, row) | 0;
    const stop = Math.min(bottom, Math.max(above, below));
    for (let line = Math.max(top, Math.min(above, below)); line < stop; line++) {
      let u = (leftU + first * stepU) | 0;
      let at = (Math.imul(line, stride) + left + first) | 0;
      const end = (at + length) | 0;
      if (replaces) {
        for (; at < end; at = (at + 1) | 0, u = (u + step) | 0) {
          pixels[at] = texels[(from + (u >> bits)) | 0];
        }
        coloring?.applyToRun(pixels, end - length, end);
      } else {
        for (; at < end; at = (at + 1) | 0, u = (u + step) | 0) {
          const texel = texels[(from + (u >> bits)) | 0];
          if (isOnlyFaded) pixels[at] = fadedOver(texel, alpha, pixels[at]);
          else brush.blend(at, texel);
        }
      }
    }
  }
}
