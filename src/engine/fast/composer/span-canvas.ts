// Composes items into one ImageData, with the painter's algorithm written out by hand.
import type { DrawItem } from '../../depth/draw-list.ts';
import { areaOf, type Rect } from '../../math/rect.ts';
import type { Context } from '../../pictures/canvas.ts';
import type { ChunkPicture } from '../chunk-canvas.ts';
import { DEEP_CROWD, LARGE_SPRITE } from '../costs.ts';
import { blitChunk, blitMasked, blitRuns } from './blit.ts';
import { Brush } from './brush.ts';
import { Cover, HIDDEN } from './cover.ts';
import { sample } from './sample.ts';
import { canStretch, stretch } from './stretch.ts';
import type { Texture } from './texture.ts';

export class SpanCanvas {
  readonly image: ImageData;
  readonly #brush: Brush;
  readonly #cover: Cover;

  /** The width is a multiple of 32. */
  constructor(width: number, height: number) {
    this.image = new ImageData(width, height);
    this.#brush = new Brush(new Int32Array(this.image.data.buffer), width);
    this.#cover = new Cover(width, height);
  }

  fill({ x, y, width, height }: Rect, pixel: number): void {
    const { pixels, stride } = this.#brush;
    for (let at = y * stride + x; at < (y + height) * stride; at += stride) {
      pixels.fill(pixel, at, at + width);
    }
  }

  /** Paints the items inside `area`. Each has a texture, unless it is a chunk. */
  paint(items: DrawItem[], textures: (Texture | undefined)[], area: Rect): void {
    const brush = this.#brush;
    const starts = this.#findShowing(items, textures, area);
    for (let at = 0; at < items.length; at++) {
      const item = items[at];
      const texture = textures[at];
      if (starts?.[at] === HIDDEN || !brush.take(item, area)) continue;
      const { matrix, picture } = item;
      if (!texture) blitChunk(brush, picture as ChunkPicture);
      else if (matrix && canStretch(texture, matrix)) stretch(brush, texture, matrix, picture.trim);
      else if (matrix) sample(brush, texture, matrix, picture.trim);
      else if (starts) blitMasked(brush, texture, this.#cover.showing, starts[at]);
      else if (brush.replaces) blitRuns(brush, texture);
      else blitMasked(brush, texture, texture.showing, 0);
    }
  }

  /** In a deep crowd: for each item, where the cover has its masks. Turned sprites take no part. */
  #findShowing(
    items: DrawItem[],
    textures: (Texture | undefined)[],
    area: Rect,
  ): Int32Array | undefined {
    let crowded = 0;
    for (let at = 0; at < items.length; at++) {
      const { matrix, width, height } = items[at];
      if (textures[at] && !matrix && width < LARGE_SPRITE) crowded += width * height;
    }
    if (crowded <= areaOf(area) * DEEP_CROWD) return undefined;
    const starts = new Int32Array(items.length);
    this.#cover.clear();
    for (let at = items.length - 1; at >= 0; at--) {
      const texture = textures[at];
      if (!texture || items[at].matrix) continue;
      const isInArea = this.#brush.take(items[at], area);
      starts[at] = isInArea ? this.#cover.test(this.#brush, texture) : HIDDEN;
    }
    return starts;
  }

  /** An ImageData is not premultiplied. That matters only where a picture is left translucent. */
  undoPremultiplying({ x, y, width, height }: Rect): void {
    const { data } = this.image;
    const { stride } = this.#brush;
    for (let row = y; row < y + height; row++) {
      for (let at = (row * stride + x) * 4, end = at + width * 4; at < end; at += 4) {
        const alpha = data[at + 3];
        if (alpha === 0 || alpha === 255) continue;
        for (let channel = at; channel < at + 3; channel++) data[channel] *= 255 / alpha;
      }
    }
  }

  /** Replaces an area of a canvas with the same area of this one. */
  putOn(context: Context, { x, y, width, height }: Rect): void {
    // `putImageData` ignores the canvas's transform.
    const { e, f } = context.getTransform();
    context.putImageData(this.image, e, f, x, y, width, height);
  }
}
