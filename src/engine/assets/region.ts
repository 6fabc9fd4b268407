// Where a frame's pixels are in a sheet, and how a sheet's index writes that down.
import { intersect, isEmpty, rect, type Point, type Rect, type Size } from '../math/rect.ts';
import type { Frame } from '../pictures/frame.ts';

/** Its width and height are those of the whole frame, before it was trimmed. */
export interface Region extends Size {
  /** The corner of the stored pixels in the sheet. */
  x: number;
  y: number;
  /** Where those pixels belong in the frame. */
  place: Rect;
  /** Whether they are stored turned a quarter clockwise. */
  rotated?: boolean;
  /** Only our own packer gives this, and then `place` is trimmed exactly. */
  opaque?: Rect;
  /** The point to hold the frame by, as fractions of it, if the sheet's index names one. */
  anchor?: Point;
  /** In milliseconds, if the index gives one. */
  duration?: number;
}

/** A new Sprite is held by its frame's anchor from the index, unless it is given another. */
export const sheetAnchors = new WeakMap<Frame, Point>();

/** A rectangle of a region's frame, as a region. For regions that are not rotated. */
export function partOf({ x, y, place }: Region, part: Rect): Region {
  const shared = intersect(place, part);
  if (isEmpty(shared)) return { ...part, place: rect() };
  return {
    ...part,
    x: x + shared.x - place.x,
    y: y + shared.y - place.y,
    place: { ...shared, x: shared.x - part.x, y: shared.y - part.y },
  };
}

/** The rectangle that a region takes up in its sheet. */
export function storedRect({ x, y, place, rotated }: Region): Rect {
  return rotated ? rect(x, y, place.height, place.width) : rect(x, y, place.width, place.height);
}

export function fitsIn(region: Region, sheet: Size): boolean {
  const { x, y, width, height } = storedRect(region);
  return x + width <= sheet.width && y + height <= sheet.height;
}

export interface IndexRect {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** One frame in a sheet's JSON index. */
export interface IndexEntry {
  /** In the sheet. The size is as before any turning. */
  frame: IndexRect;
  rotated?: boolean;
  trimmed?: boolean;
  spriteSourceSize?: IndexRect;
  sourceSize?: { w: number; h: number };
  /** Our own addition: the largest opaque box, in the trimmed pixels. */
  opaque?: IndexRect;
  /** TexturePacker's two names for one point, as fractions of `sourceSize`. */
  pivot?: Point;
  anchor?: Point;
  duration?: number;
  filename?: string;
}

/** For an entry in whole pixels, with no padding. */
export function regionOf(entry: IndexEntry): Region {
  const { frame, spriteSourceSize: trim, sourceSize: size = frame, rotated, opaque } = entry;
  const place = rect(trim?.x, trim?.y, frame.w, frame.h);
  const region = { x: frame.x, y: frame.y, width: size.w, height: size.h, place, rotated };
  // Other engines refuse a frame of no size, so our packer stores an empty one as one clear pixel.
  // Only a look at that pixel tells the two apart.
  return opaque && frame.w * frame.h > 1 ? { ...region, opaque: rectOf(opaque) } : region;
}

function rectOf({ x, y, w, h }: IndexRect): Rect {
  return rect(x, y, w, h);
}
