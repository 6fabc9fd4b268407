// The packer: named pictures in, sheets with their JSON-hash indexes out. The build, the `sheets`
// command and the lab's page all use it, so it needs neither Node nor a browser.
import type { IndexEntry, IndexRect } from '../../src/engine/assets/region.ts';
import { isEmpty, rect, type Rect, type Size } from '../../src/engine/math/rect.ts';
import { layOut, MAX_SHEET_SIDE } from '../../src/engine/pictures/layout.ts';
import { largestOpaqueBox } from '../../src/engine/pictures/opaque-box.ts';
import type { Pixels } from '../../src/engine/pictures/pixels.ts';
import { blankPixels, crop, paste, visibleBounds } from '../../src/engine/pictures/trim.ts';

/** A picture that is ready to pack. Width and height are the untrimmed ones. */
export interface Sprite extends Size {
  name: string;
  trim: Rect;
  /** Of the trimmed part only. */
  pixels: Pixels;
  /** Written into its entry in the index. */
  notes?: Pick<IndexFrame, 'duration' | 'anchor' | 'folder' | 'source'>;
}

export interface IndexFrame extends IndexEntry {
  /** The name of the folder that the `sheets` command took it from. */
  folder?: string;
  /** The way to that folder from the index. */
  source?: string;
}

export interface Sheet {
  pixels: Pixels;
  frames: Record<string, IndexFrame>;
  /** How many of its pixels belong to a frame. */
  filled: number;
}

/** Sprites with the same pixels, which are stored once. */
interface Twins extends Size {
  pixels: Pixels;
  sprites: Sprite[];
}

/** Trims a picture. Throws if it is still too large for a sheet. */
export function toSprite(name: string, picture: Pixels): Sprite {
  const visible = visibleBounds(picture);
  if (Math.max(visible.width, visible.height) > MAX_SHEET_SIDE) {
    const size = `${visible.width} x ${visible.height}`;
    throw new Error(`${name}: ${size} does not fit a sheet of ${MAX_SHEET_SIDE} a side. Split it.`);
  }
  // Other engines refuse a frame of no size, so an empty one keeps one clear pixel.
  const trim = isEmpty(visible) ? rect(0, 0, 1, 1) : visible;
  const pixels = crop(picture, trim);
  const { data } = pixels;
  // The colour of a clear pixel never shows, but it would cost bytes and tell twins apart.
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 0) data[at] = data[at + 1] = data[at + 2] = 0;
  }
  return { name, width: picture.width, height: picture.height, trim, pixels };
}

/** The same sprites, in any order, give the same sheets. Each is drawn only when it is asked for. */
export function pack(sprites: readonly Sprite[]): (() => Sheet)[] {
  const layouts = layOut(findTwins(sprites.toSorted(byName)));
  return layouts.map((layout) => () => {
    const sheet: Sheet = { pixels: blankPixels(layout), frames: {}, filled: 0 };
    const entries: { name: string; entry: IndexFrame }[] = [];
    for (const { x, y, item } of layout.places) {
      paste(item.pixels, sheet.pixels, x, y);
      sheet.filled += item.width * item.height;
      const opaque = largestOpaqueBox(item.pixels);
      for (const sprite of item.sprites) {
        entries.push({ name: sprite.name, entry: entryOf(sprite, x, y, opaque) });
      }
    }
    sheet.frames = Object.fromEntries(entries.sort(byName).map(({ name, entry }) => [name, entry]));
    return sheet;
  });
}

/** FNV-1a, over whole pixels. */
export function checksum({ data, width }: Pixels): number {
  let hash = 0x811c9dc5 ^ width;
  for (let at = 0; at < data.length; at += 4) {
    const pixel = data[at] | (data[at + 1] << 8) | (data[at + 2] << 16) | (data[at + 3] << 24);
    hash = Math.imul(hash ^ pixel, 0x01000193);
    hash ^= hash >>> 15;
  }
  return hash >>> 0;
}

/** By character code, which unlike the alphabet is the same on every computer. */
function byName(first: { name: string }, second: { name: string }): number {
  return first.name < second.name ? -1 : 1;
}

function findTwins(sprites: Sprite[]): Twins[] {
  const all: Twins[] = [];
  const byChecksum = new Map<number, Twins>();
  for (const sprite of sprites) {
    const { pixels } = sprite;
    const sum = checksum(pixels);
    let twins = byChecksum.get(sum);
    if (!twins || !areEqual(twins.pixels, pixels)) {
      twins = { width: pixels.width, height: pixels.height, pixels, sprites: [] };
      byChecksum.set(sum, twins);
      all.push(twins);
    }
    twins.sprites.push(sprite);
  }
  return all;
}

function areEqual(first: Pixels, second: Pixels): boolean {
  if (first.width !== second.width || first.height !== second.height) return false;
  return first.data.every((value, at) => value === second.data[at]);
}

function entryOf(sprite: Sprite, x: number, y: number, opaque: Rect): IndexFrame {
  const { trim, width, height } = sprite;
  return {
    frame: indexRect({ ...trim, x, y }),
    rotated: false,
    trimmed: trim.width < width || trim.height < height,
    spriteSourceSize: indexRect(trim),
    sourceSize: { w: width, h: height },
    opaque: indexRect(opaque),
    ...sprite.notes,
  };
}

function indexRect({ x, y, width, height }: Rect): IndexRect {
  return { x, y, w: width, h: height };
}
