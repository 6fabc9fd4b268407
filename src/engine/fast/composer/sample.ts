// Paints a turned or scaled picture by inverse mapping: each pixel of the screen looks up the pixel
// of the texture (the texel) that is under its centre. In the texture, u is across and v is down.
import type { DrawItem } from '../../depth/draw-list.ts';
import type { Matrix } from '../../math/matrix.ts';
import { faded, over } from './blend.ts';
import type { Brush } from './brush.ts';
import type { Texture } from './texture.ts';

/** Along a row, u and v are in fixed point. This many bits of fraction leave 11 for the texel. */
const BITS = 20;
const ONE = 2 ** BITS;

export function sample(brush: Brush, texture: Texture, item: DrawItem, matrix: Matrix): void {
  const { a, b, c, d, e, f } = matrix;
  const determinant = a * d - b * c;
  if (Math.abs(determinant) < 1e-9) return;
  // How far u and v move for a pixel across the screen, and for a pixel down.
  const uAcross = d / determinant;
  const vAcross = -b / determinant;
  const uDown = -c / determinant;
  const vDown = a / determinant;
  // u and v at the first pixel of the row. They count from the corner of the transparent border.
  const { trim } = item.picture;
  const x = brush.left + 0.5 - item.left - e;
  const y = brush.top + 0.5 - item.top - f;
  let rowU = x * uAcross + y * uDown - trim.x + 1;
  let rowV = x * vAcross + y * vDown - trim.y + 1;

  // Each row is clipped to where it crosses the texture, so no pixel needs a test of its own. It
  // enters and leaves in the middle of the border, which leaves room for rounding.
  const perU = 1 / uAcross;
  const perV = 1 / vAcross;
  const uIn = perU > 0 ? 0.5 : texture.width + 1.5;
  const vIn = perV > 0 ? 0.5 : texture.height + 1.5;
  const uOut = texture.width + 2 - uIn;
  const vOut = texture.height + 2 - vIn;

  const { pixels, stride, left, bottom, alpha } = brush;
  const isCutOut = brush.copies && texture.translucent.length === 0;
  const isOnlyFaded = !brush.adds && !brush.coloring;
  const lastColumn = brush.right - left - 1;
  const texels = texture.pixels;
  const pitch = texture.width + 2;
  const stepU = Math.round(uAcross * ONE) | 0;
  const stepV = Math.round(vAcross * ONE) | 0;
  for (let row = brush.top; row < bottom; row++, rowU += uDown, rowV += vDown) {
    const enters = Math.max(0, (uIn - rowU) * perU, (vIn - rowV) * perV);
    const leaves = Math.min(lastColumn, (uOut - rowU) * perU, (vOut - rowV) * perV);
    if (!(enters <= leaves)) continue;
    const first = Math.ceil(enters) | 0;
    let u = ((rowU + first * uAcross) * ONE) | 0;
    let v = ((rowV + first * vAcross) * ONE) | 0;
    let at = (row * stride + left + first) | 0;
    const end = (at - first + (leaves | 0) + 1) | 0;
    // Each kind of picture has a loop of its own. One that could do all would be twice as slow.
    if (isCutOut) {
      for (; at < end; at = (at + 1) | 0, u = (u + stepU) | 0, v = (v + stepV) | 0) {
        const texel = texels[(Math.imul(v >> BITS, pitch) + (u >> BITS)) | 0];
        // With no `if`, which the processor would guess wrong at each edge. The top bit is alpha's.
        pixels[at] = (pixels[at] & ~(texel >> 31)) | texel;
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
