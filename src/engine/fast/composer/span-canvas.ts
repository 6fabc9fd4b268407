// Composes sprites into one ImageData, with the painter's algorithm written out by hand.
//
// A deep crowd is first gone through from front to back, with one bit a pixel for what is covered
// so far. That finds the pixels of each sprite that show, 32 at a time, and only those are painted.
import type { DrawItem } from '../../depth/draw-list.ts';
import type { Rect } from '../../math/rect.ts';
import { faded, type RowMasks } from '../../pictures/row-masks.ts';

/** The place in `#showing` of a sprite that is wholly hidden, and of one that was not tested. */
const [HIDDEN, UNTESTED] = [-1, -2];
/** Below the picture, there is room for one row of a chunk. */
const SPARE_PIXELS = 512;

/** What is to be painted of one item. Unlike a Rect's, its numbers stay whole, which is faster. */
class Part {
  /** Where the picture's top-left corner lands. */
  imageX = 0;
  imageY = 0;
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;

  /** False if nothing of the item is in the area. */
  set(item: DrawItem, area: Rect): boolean {
    this.imageX = item.imageX | 0;
    this.imageY = item.imageY | 0;
    this.left = Math.max(item.x, area.x) | 0;
    this.top = Math.max(item.y, area.y) | 0;
    this.right = Math.min(item.x + item.width, area.x + area.width) | 0;
    this.bottom = Math.min(item.y + item.height, area.y + area.height) | 0;
    return this.left < this.right && this.top < this.bottom;
  }

  /** Which of the 32 pixels from `x` on lie in it. */
  maskAt(x: number): number {
    return (-1 << Math.max(0, this.left - x)) & (-1 >>> Math.max(0, x + 32 - this.right));
  }
}

const part = new Part();

export class SpanCanvas {
  readonly image: ImageData;
  readonly #pixels: Int32Array;
  readonly width: number;
  readonly height: number;
  /**
   * A word for each 32 pixels of a row. They run down the screen, column after column. A spare
   * column at each side takes the overhang.
   */
  readonly #cover: Int32Array;
  /** The masks of what shows, sprite after sprite, and where each sprite's masks start. */
  #showing = new Int32Array(4096);
  readonly #places: number[] = [];

  /** The width is a multiple of 32. */
  constructor(width: number, height: number) {
    this.image = new ImageData(width, height + Math.ceil(SPARE_PIXELS / width));
    this.width = width;
    this.height = height;
    this.#pixels = new Int32Array(this.image.data.buffer);
    this.#cover = new Int32Array((width / 32 + 2) * height);
  }

  fill({ x, y, width, height }: Rect, color: number): void {
    const step = this.width;
    for (let at = y * step + x; at < (y + height) * step; at += step) {
      this.#pixels.fill(color, at, at + width);
    }
  }

  /** Paints, inside `area`, one item for each of `sprites`, starting with `items[first]`. */
  paint(items: DrawItem[], first: number, sprites: RowMasks[], area: Rect, isDeep: boolean): void {
    if (isDeep) this.#findShowing(items, first, sprites, area);
    for (let at = 0; at < sprites.length; at++) {
      const item = items[first + at];
      const place = isDeep ? this.#places[at] : UNTESTED;
      if (place === HIDDEN || !part.set(item, area)) continue;
      const sprite = sprites[at];
      const isInRuns = item.isPlain && place === UNTESTED;
      if (isInRuns) this.#copyRuns(sprite);
      if (!isInRuns || sprite.translucent > 0) this.#paintMasked(item, sprite, place);
    }
  }

  /** An ImageData is not premultiplied. That matters only where a picture is left translucent. */
  undoPremultiplying({ y, height }: Rect): void {
    const { data } = this.image;
    const end = (y + height) * this.width * 4;
    for (let at = y * this.width * 4; at < end; at += 4) {
      const alpha = data[at + 3];
      if (alpha === 0 || alpha === 255) continue;
      for (let channel = at; channel < at + 3; channel++) data[channel] *= 255 / alpha;
    }
  }

  #findShowing(items: DrawItem[], first: number, sprites: RowMasks[], area: Rect): void {
    this.#cover.fill(0);
    this.#places.length = sprites.length;
    for (let at = sprites.length - 1, used = 0; at >= 0; at--) {
      const item = items[first + at];
      const size = sprites[at].masks.length >> 1;
      if (used + size > this.#showing.length) {
        const old = this.#showing;
        (this.#showing = new Int32Array(2 * (used + size))).set(old);
      }
      const shows = size > 0 && part.set(item, area) && this.#test(item, sprites[at], used);
      this.#places[at] = shows ? used : size > 0 ? HIDDEN : UNTESTED;
      if (shows) used += size;
    }
  }

  // The three methods below work on the `part` of an item that is in the area.

  /** Notes what shows of a sprite, at `place`, and covers what it hides. False if nothing shows. */
  #test(item: DrawItem, { masks, height }: RowMasks, place: number): boolean {
    const cover = this.#cover;
    const showing = this.#showing;
    const columnStep = this.height;
    const half = masks.length >> 1;
    const hides = item.isPlain ? -1 : 0;
    let shows = false;
    const { imageX, imageY, top, right, bottom } = part;
    for (let band = (part.left - imageX) >> 5; imageX + band * 32 < right; band++) {
      const left = imageX + band * 32;
      const inArea = part.maskAt(left);
      // A band straddles two columns of the cover. Shifting by 32 has to be done in two goes.
      const shift = left & 31;
      const back = 31 - shift;
      let word = (((left >> 5) + 1) * columnStep + top) | 0;
      let mask = (band * height + top - imageY) | 0;
      for (const end = (mask + bottom - top) | 0; mask < end; mask++, word++) {
        const next = (word + columnStep) | 0;
        const hiddenLeft = cover[word];
        const hiddenRight = cover[next];
        const hidden = (hiddenLeft >>> shift) | ((hiddenRight << back) << 1);
        const shown = (showing[(place + mask) | 0] = masks[mask] & inArea & ~hidden);
        if (shown === 0) continue;
        shows = true;
        const opaque = shown & masks[(half + mask) | 0] & hides;
        cover[word] = hiddenLeft | (opaque << shift);
        cover[next] = hiddenRight | ((opaque >>> back) >>> 1);
      }
    }
    return shows;
  }

  #copyRuns({ runs, long, colors, width }: RowMasks): void {
    const pixels = this.#pixels;
    const step = this.width;
    const { imageX, imageY, left, top, right, bottom } = part;
    for (let run = 0, at = 0; at < runs.length; run++, at += 3) {
      const row = runs[at];
      const y = imageY + row;
      if (y < top || y >= bottom) continue;
      const column = runs[at + 1];
      const length = runs[at + 2];
      const start = Math.max(column, left - imageX);
      const end = Math.min(column + length, right - imageX);
      const from = row * width;
      const to = y * step + imageX;
      const whole = long[run];
      if (whole && end - start === length) {
        pixels.set(whole, to + start);
      } else if (whole && start < end && length <= SPARE_PIXELS) {
        // A part of it goes by way of the spare pixels, since `subarray` would allocate.
        const spare = pixels.length - SPARE_PIXELS;
        pixels.set(whole, spare);
        pixels.copyWithin(to + start, spare + start - column, spare + end - column);
      } else {
        for (let x = start; x < end; x++) pixels[to + x] = colors[from + x];
      }
    }
  }

  /** Paints what shows of a sprite; if it was not tested, what its runs have left. */
  #paintMasked(item: DrawItem, { masks, colors, width, height }: RowMasks, place: number): void {
    const pixels = this.#pixels;
    const step = this.width;
    const showing = place === UNTESTED ? masks : this.#showing;
    const base = Math.max(place, 0) | 0;
    const half = masks.length >> 1;
    const isSolid = item.isPlain ? -1 : 0;
    const copies = place === UNTESTED ? 0 : -1;
    const isAdding = item.blend === 'lighter';
    const alpha = Math.round(item.opacity * 255) | 0;
    const { imageX, imageY, top, right, bottom } = part;
    for (let band = (part.left - imageX) >> 5; imageX + band * 32 < right; band++) {
      const left = imageX + band * 32;
      const inArea = part.maskAt(left);
      let mask = (band * height + top - imageY) | 0;
      let from = ((top - imageY) * width + band * 32) | 0;
      let to = (top * step + left) | 0;
      for (const end = (mask + bottom - top) | 0; mask < end; mask++, from += width, to += step) {
        const shown = showing[(base + mask) | 0] & inArea;
        if (shown === 0) continue;
        const opaque = shown & masks[(half + mask) | 0] & isSolid;
        // Run by run. Adding a run's lowest bit carries through the run, to the bit just past it.
        for (let bits = opaque & copies; bits !== 0;) {
          const carried = (bits + (bits & -bits)) | 0;
          const stop = carried === 0 ? 32 : lowestBit(carried);
          for (let column = lowestBit(bits); column < stop; column++) {
            pixels[(to + column) | 0] = colors[(from + column) | 0];
          }
          bits &= carried;
        }
        for (let bits = shown ^ opaque; bits !== 0; bits &= (bits - 1) | 0) {
          const column = lowestBit(bits);
          blend(pixels, (to + column) | 0, colors[(from + column) | 0], alpha, isAdding);
        }
      }
    }
  }
}

/** Lays a premultiplied colour over a pixel, or adds it to the pixel. */
function blend(pixels: Int32Array, at: number, own: number, alpha: number, adds: boolean): void {
  const color = alpha === 255 ? own : faded(own, alpha);
  pixels[at] = adds ? added(pixels[at], color) : color + faded(pixels[at], 255 - (color >>> 24));
}

/** The sum of two colours, as the blend mode 'lighter' takes it: no channel goes past 255. */
function added(a: number, b: number): number {
  const redBlue = (a & 0xff00ff) + (b & 0xff00ff);
  const greenAlpha = ((a >>> 8) & 0xff00ff) + ((b >>> 8) & 0xff00ff);
  return capped(redBlue) | (capped(greenAlpha) << 8);
}

/** Holds each of two 16-bit halves to 255. */
function capped(halves: number): number {
  return (halves | (((halves >>> 8) & 0x10001) * 255)) & 0xff00ff;
}

/** The place of the lowest bit that is set. `bits &= bits - 1` clears that bit. */
function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & (-bits | 0));
}
