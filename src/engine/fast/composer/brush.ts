// Where and how the item in hand is painted. Unlike an item's, its numbers are all whole, which is faster.
import type { DrawItem } from '../../depth/draw-list.ts';
import type { Rect } from '../../math/rect.ts';
import type { Coloring } from '../../pictures/color.ts';
import { added, faded, over } from './blend.ts';

export class Brush {
  /** The screen's pixels, and how many there are in a row. */
  readonly pixels: Int32Array;
  readonly stride: number;
  /** The part of the screen to paint. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** Where the top-left corner of the picture's image lands, if the item has no matrix. */
  imageX = 0;
  imageY = 0;
  /** Do opaque pixels hide what is behind them? And do they go to the screen just as they are? */
  replaces = true;
  copies = true;
  alpha = 255;
  adds = false;
  coloring: Coloring | undefined;

  constructor(pixels: Int32Array, stride: number) {
    this.pixels = pixels;
    this.stride = stride;
  }

  /** Takes up an item. False if nothing of it is in the area. */
  take(item: DrawItem, area: Rect): boolean {
    const { trim } = item.picture;
    this.imageX = (item.left + trim.x) | 0;
    this.imageY = (item.top + trim.y) | 0;
    this.left = Math.max(item.x, area.x) | 0;
    this.top = Math.max(item.y, area.y) | 0;
    this.right = Math.min(item.x + item.width, area.x + area.width) | 0;
    this.bottom = Math.min(item.y + item.height, area.y + area.height) | 0;
    this.alpha = (item.opacity * 255 + 0.5) | 0;
    this.adds = item.blend === 'lighter';
    this.coloring = item.coloring;
    this.replaces = this.alpha === 255 && !this.adds;
    this.copies = this.replaces && !this.coloring;
    return this.left < this.right && this.top < this.bottom;
  }

  /** Colours and fades one pixel of the picture, and blends it into the screen's pixel `at`. */
  blend(at: number, own: number): void {
    const { pixels, coloring, alpha } = this;
    const colored = coloring === undefined ? own : coloring.apply(own);
    const pixel = alpha === 255 ? colored : faded(colored, alpha);
    if (this.adds) pixels[at] = added(pixel, pixels[at]);
    else pixels[at] = pixel >> 24 === -1 ? pixel : over(pixel, pixels[at]);
  }

  /** A bit for each of the 32 pixels from `x` on: set if it is in the part to paint. */
  maskAt(x: number): number {
    return (-1 << Math.max(0, this.left - x)) & (-1 >>> Math.max(0, x + 32 - this.right));
  }
}
