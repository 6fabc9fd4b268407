// The smallest part of a chunk that is painted at a time, and what is known about its tiles.
import type { DrawItem } from '../depth/draw-list.ts';
import {
  contains,
  isEmpty,
  overlaps,
  rect,
  setRect,
  subtractFromAll,
  type Point,
  type Rect,
} from '../math/rect.ts';

export type Cover = 'empty' | 'partial' | 'opaque';

/** A block with more gaps than this between its opaque tiles is taken to be partly transparent. */
const MOST_GAPS = 32;
const part = rect();

export class Block {
  /** In the pixels of its layers. */
  readonly area: Rect;
  /** The scene time, in milliseconds, until which what was painted is right. */
  until = -Infinity;
  /** The tiles whose middle lies in it. */
  tiles = 0;
  cover: Cover = 'empty';

  constructor(area: Rect) {
    this.area = area;
  }

  /** Notes how it is covered, and for how long, by items that are placed from `origin`. */
  survey(items: readonly DrawItem[], origin: Point, onBackground: boolean): void {
    const { x, y, width, height } = this.area;
    const place = rect(x - origin.x, y - origin.y, width, height);
    let gaps = onBackground ? [] : [place];
    let drawn = onBackground;
    this.until = Infinity;
    this.tiles = 0;
    for (const item of items) {
      // The untrimmed picture counts: the next frame of an animation may fill more of it.
      const { left, top, picture } = item;
      if (!overlaps(setRect(part, left, top, picture.width, picture.height), place)) continue;
      this.until = Math.min(this.until, item.until);
      if (contains(place, left + picture.width / 2, top + picture.height / 2)) this.tiles++;
      drawn ||= overlaps(item, place);
      if (gaps.length === 0 || gaps.length > MOST_GAPS || isEmpty(item.opaqueArea(part))) continue;
      gaps = subtractFromAll(gaps, part);
    }
    this.cover = gaps.length === 0 ? 'opaque' : drawn ? 'partial' : 'empty';
  }
}
