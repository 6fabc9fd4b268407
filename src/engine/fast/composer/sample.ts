// Paints a turned or scaled picture by inverse mapping: each pixel of the screen looks up the pixel
// of the texture (the texel) that is under its centre. In the texture, u is across and v is down.
import type { Matrix } from '../../math/matrix.ts';
import type { Point } from '../../math/rect.ts';
import { faded, over } from './blend.ts';
import type { Brush } from './brush.ts';
import type { Range, Texture } from './texture.ts';

/** Along a row, u and v are in fixed point. This many bits of fraction leave 11 for the texel. */
const BITS = 20;
const ONE = 2 ** BITS;

/** `trim` is where the texture sits in its picture. */
export function sample(brush: Brush, texture: Texture, matrix: Matrix, trim: Point): void {
  const { a, b, c, d, e, f } = matrix;
  const determinant = a * d - b * c;
  if (Math.abs(determinant) < 1e-9) return;
  // How far u and v move for a pixel across the screen, and for a pixel down.
  const uAcross = d / determinant;
  const vAcross = -b / determinant;
  const uDown = -c / determinant;
  const vDown = a / determinant;
  // u and v at the first pixel of the row. They count from the corner of the transparent border.
  const x = brush.left + 0.5 - e;
  const y = brush.top + 0.5 - f;
  let rowU = x * uAcross + y * uDown - trim.x + 1;
  let rowV = x * vAcross + y * vDown - trim.y + 1;

  // Each row is clipped to where it crosses the texture's octagon, so no pixel needs a test of its own.
  const { octagon } = texture;
  const byU = crossing(octagon.u, uAcross);
  const byV = crossing(octagon.v, vAcross);
  const bySum = crossing(octagon.sum, uAcross + vAcross);
  const byDifference = crossing(octagon.difference, uAcross - vAcross);

  const { pixels, stride, left, bottom, alpha, coloring } = brush;
  const isCutOut = brush.replaces && texture.isCutOut;
  const isOnlyFaded = !brush.adds && !coloring;
  const solid = coloring ? coloring.solid | 0 : 0;
  const lastColumn = brush.right - left - 1;
  const texels = texture.pixels;
  const pitch = texture.width + 2;
  const stepU = Math.round(uAcross * ONE) | 0;
  const stepV = Math.round(vAcross * ONE) | 0;
  for (let row = brush.top; row < bottom; row++, rowU += uDown, rowV += vDown) {
    const enters = Math.max(
      0,
      (byU.enters - rowU) * byU.pixels,
      (byV.enters - rowV) * byV.pixels,
      (bySum.enters - rowU - rowV) * bySum.pixels,
      (byDifference.enters - rowU + rowV) * byDifference.pixels,
    );
    const leaves = Math.min(
      lastColumn,
      (byU.leaves - rowU) * byU.pixels,
      (byV.leaves - rowV) * byV.pixels,
      (bySum.leaves - rowU - rowV) * bySum.pixels,
      (byDifference.leaves - rowU + rowV) * byDifference.pixels,
    );
    if (!(enters <= leaves)) continue;
    const first = Math.ceil(enters) | 0;
    let u = ((rowU + first * uAcross) * ONE) | 0;
    let v = ((rowV + first * vAcross) * ONE) | 0;
    let at = (row * stride + left + first) | 0;
    const end = (at - first + (leaves | 0) + 1) | 0;
    // Each kind of picture has a loop of its own. One that could do all would be twice as slow.
    if (isCutOut && !coloring) {
      for (; at < end; at = (at + 1) | 0, u = (u + stepU) | 0, v = (v + stepV) | 0) {
        const texel = texels[(Math.imul(v >> BITS, pitch) + (u >> BITS)) | 0];
        // With no `if`, which the processor would guess wrong at each edge. The top bit is alpha's.
        pixels[at] = (pixels[at] & ~(texel >> 31)) | texel;
      }
    } else if (isCutOut && coloring) {
      for (; at < end; at = (at + 1) | 0, u = (u + stepU) | 0, v = (v + stepV) | 0) {
        const texel = texels[(Math.imul(v >> BITS, pitch) + (u >> BITS)) | 0];
        if (texel !== 0) pixels[at] = solid || coloring.apply(texel);
      }
    } else if (isOnlyFaded) {
      for (; at < end; at = (at + 1) | 0, u = (u + stepU) | 0, v = (v + stepV) | 0) {
        const texel = texels[(Math.imul(v >> BITS, pitch) + (u >> BITS)) | 0];
        if (texel >>> 24 === 255 && alpha === 255) pixels[at] = texel;
        else if (texel !== 0) pixels[at] = over(faded(texel, alpha), pixels[at]);
      }
    } else {
      for (; at < end; at = (at + 1) | 0, u = (u + stepU) | 0, v = (v + stepV) | 0) {
        const texel = texels[(Math.imul(v >> BITS, pitch) + (u >> BITS)) | 0];
        if (texel !== 0) brush.blend(at, texel);
      }
    }
  }
}

/** Where a value that changes by `step` for each pixel enters and leaves a range, and the pixels for each unit. */
function crossing(
  { least, most }: Range,
  step: number,
): Record<'enters' | 'leaves' | 'pixels', number> {
  const pixels = 1 / step;
  return { enters: pixels > 0 ? least : most, leaves: pixels > 0 ? most : least, pixels };
}
