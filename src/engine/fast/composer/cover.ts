// A coverage buffer. A deep crowd is first gone through from front to back, with one bit a pixel for
// what is covered so far. That finds the pixels of each sprite that show, 32 at a time.
import type { Brush } from './brush.ts';
import type { Texture } from './texture.ts';

/** What `test` gives for a sprite of which nothing shows. */
export const HIDDEN = -1;

export class Cover {
  /** The masks of what shows, sprite after sprite. */
  showing = new Int32Array(4096);
  #used = 0;
  /**
   * A word for each 32 pixels of a row. They run down the screen, column after column. A spare
   * column at each side takes the overhang.
   */
  readonly #words: Int32Array;
  readonly #height: number;

  /** The width is a multiple of 32. */
  constructor(width: number, height: number) {
    this.#words = new Int32Array((width / 32 + 2) * height);
    this.#height = height;
  }

  clear(): void {
    this.#words.fill(0);
    this.#used = 0;
  }

  /** Notes what shows of a sprite, and covers what it hides. Returns where in `showing` that starts. */
  test(brush: Brush, { showing: masks, opaque, height }: Texture): number {
    const start = this.#used;
    if (start + masks.length > this.showing.length) {
      const old = this.showing;
      (this.showing = new Int32Array(2 * (start + masks.length))).set(old);
    }
    const { showing } = this;
    const words = this.#words;
    const columnStep = this.#height;
    const { imageX, imageY, top, right, bottom } = brush;
    const hides = brush.alpha === 255 && !brush.adds ? -1 : 0;
    let shows = false;
    for (let band = (brush.left - imageX) >> 5; imageX + band * 32 < right; band++) {
      const left = imageX + band * 32;
      const inArea = brush.maskAt(left);
      // A band straddles two columns of the cover. Shifting by 32 has to be done in two goes.
      const shift = left & 31;
      const back = 31 - shift;
      let word = (((left >> 5) + 1) * columnStep + top) | 0;
      let mask = (band * height + top - imageY) | 0;
      for (const end = (mask + bottom - top) | 0; mask < end; mask++, word++) {
        const next = (word + columnStep) | 0;
        const hiddenLeft = words[word];
        const hiddenRight = words[next];
        const hidden = (hiddenLeft >>> shift) | ((hiddenRight << back) << 1);
        const shown = (showing[(start + mask) | 0] = masks[mask] & inArea & ~hidden);
        if (shown === 0) continue;
        shows = true;
        const covering = shown & opaque[mask] & hides;
        words[word] = hiddenLeft | (covering << shift);
        words[next] = hiddenRight | ((covering >>> back) >>> 1);
      }
    }
    if (shows) this.#used += masks.length;
    return shows ? start : HIDDEN;
  }
}
