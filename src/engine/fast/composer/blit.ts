// Paints pictures that are neither turned nor scaled, pixel for pixel.
import { isEmpty } from '../../math/rect.ts';
import { CHUNK_SIZE, type ChunkPicture } from '../chunk-canvas.ts';
import { over } from './blend.ts';
import type { Brush } from './brush.ts';
import { LONG_RUN, type Texture } from './texture.ts';

/** For a brush that replaces: opaque runs are copied and coloured, and translucent pixels blended. */
export function blitRuns(brush: Brush, texture: Texture): void {
  const { pixels, stride, imageX, imageY, left, top, right, bottom, coloring } = brush;
  const { runs, longRuns, pixels: texels } = texture;
  for (let run = 0, at = 0; at < runs.length; run++, at += 3) {
    const y = imageY + runs[at];
    if (y < top || y >= bottom) continue;
    const column = runs[at + 1];
    const length = runs[at + 2];
    const start = Math.max(column, left - imageX);
    const end = Math.min(column + length, right - imageX);
    const from = texture.indexOf(0, runs[at]);
    const to = y * stride + imageX;
    const whole = longRuns[run];
    if (whole && end - start === length) pixels.set(whole, to + start);
    else if (end - start > 4 * LONG_RUN) {
      pixels.set(texels.subarray(from + start, from + end), to + start);
    } else for (let x = start; x < end; x++) pixels[to + x] = texels[from + x];
    coloring?.applyToRun(pixels, to + start, to + end);
  }
  const { translucent } = texture;
  for (let at = 0; at < translucent.length; at++) {
    const x = imageX + (translucent[at] & 0xffff);
    const y = imageY + (translucent[at] >> 16);
    if (x < left || x >= right || y < top || y >= bottom) continue;
    const to = y * stride + x;
    const texel = texels[texture.indexOf(x - imageX, y - imageY)];
    pixels[to] = over(coloring ? coloring.apply(texel) : texel, pixels[to]);
  }
}

/** Paints the pixels whose bits are set in `masks`, from `start` on. Those are laid out as the texture's. */
export function blitMasked(brush: Brush, texture: Texture, masks: Int32Array, start: number): void {
  const { pixels, stride, imageX, imageY, top, right, bottom } = brush;
  const { pixels: texels, opaque, height } = texture;
  const pitch = texture.width + 2;
  const mayCopy = brush.copies ? -1 : 0;
  for (let band = (brush.left - imageX) >> 5; imageX + band * 32 < right; band++) {
    const left = imageX + band * 32;
    const inArea = brush.maskAt(left);
    let mask = (band * height + top - imageY) | 0;
    let from = texture.indexOf(band * 32, top - imageY) | 0;
    let to = (top * stride + left) | 0;
    for (const end = (mask + bottom - top) | 0; mask < end; mask++, from += pitch, to += stride) {
      const shown = masks[(start + mask) | 0] & inArea;
      if (shown === 0) continue;
      const copied = shown & opaque[mask] & mayCopy;
      // Run by run. Adding a run's lowest bit carries through the run, to the bit just past it.
      for (let bits = copied; bits !== 0;) {
        const carried = (bits + (bits & -bits)) | 0;
        const stop = carried === 0 ? 32 : lowestBit(carried);
        for (let column = lowestBit(bits); column < stop; column++) {
          pixels[(to + column) | 0] = texels[(from + column) | 0];
        }
        bits &= carried;
      }
      for (let bits = shown ^ copied; bits !== 0; bits &= (bits - 1) | 0) {
        const column = lowestBit(bits);
        const at = (to + column) | 0;
        if (mayCopy) pixels[at] = over(texels[(from + column) | 0], pixels[at]);
        else brush.blend(at, texels[(from + column) | 0]);
      }
    }
  }
}

export function blitChunk(brush: Brush, picture: ChunkPicture): void {
  const { pixels, stride, imageX, imageY, left, top, right, bottom } = brush;
  const baked = picture.canvas.read();
  const isOpaque = !isEmpty(picture.opaque);
  for (let y = top; y < bottom; y++) {
    let from = (y - imageY) * CHUNK_SIZE + left - imageX;
    let to = y * stride + left;
    const end = from + right - left;
    if (!brush.copies) for (; from < end; from++, to++) brush.blend(to, baked[from]);
    else if (isOpaque) pixels.set(baked.subarray(from, end), to);
    else {
      for (; from < end; from++, to++) {
        const pixel = baked[from];
        if (pixel !== 0) pixels[to] = pixel >> 24 === -1 ? pixel : over(pixel, pixels[to]);
      }
    }
  }
}

/** The place of the lowest bit that is set. `bits &= bits - 1` clears that bit. */
function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & (-bits | 0));
}
