// Compares a frame's draw list with the last one's, to find the patches of screen that differ:
// the dirty rectangles. An item looks the same if it is in both lists, at the same place in the
// world and in the same order.
import type { DrawItem, Picture } from '../depth/draw-list.ts';
import { multiply, translation, type Matrix } from '../math/matrix.ts';
import { areaOf, grown, intersect, isEmpty, isSame, overlaps, rect, union } from '../math/rect.ts';
import type { Point, Rect } from '../math/rect.ts';
import { ChunkPicture } from './chunk-canvas.ts';
import { CALL_COST, MOST_CHANGES } from './costs.ts';

/** How many of the last frame's items may have gone from between two that stayed. */
const LOOKAHEAD = 128;

/** What an item drew, in world pixels. Drawing by game code has no picture: it may always differ. */
interface Mark {
  area: Rect;
  picture: Picture | undefined;
  left: number;
  top: number;
  matrix: Matrix | undefined;
  colors: string | undefined;
  opacity: number;
  blend: string;
}

export class Changes {
  #before: Mark[] = [];
  #now: Mark[] = [];

  /** Notes a frame whose screen has its top-left at `corner` in the world. */
  record(items: readonly DrawItem[], corner: Point): void {
    this.#before = this.#now;
    this.#now = items.map((item) => ({
      area: reachOf(item, corner),
      picture: item.custom ? undefined : item.picture,
      left: item.left + corner.x,
      top: item.top + corner.y,
      matrix: item.matrix && multiply(item.matrix, translation(-item.left, -item.top)),
      colors: item.coloring?.key,
      opacity: item.opacity,
      blend: item.blend,
    }));
  }

  /** Adds to `patches` where, inside `area`, the last two frames differ. False if it is too much. */
  find(area: Rect, patches: Rect[]): boolean {
    const before = this.#before;
    let next = 0;
    let changes = 0;
    const note = (mark: Mark): void => {
      if (overlaps(mark.area, area) && ++changes <= MOST_CHANGES)
        addPatch(patches, mark.area, area);
    };
    for (const mark of this.#now) {
      if (changes > MOST_CHANGES) return false;
      if (!overlaps(mark.area, area)) continue;
      const repainted = mark.picture instanceof ChunkPicture ? mark.picture.canvas.repainted : [];
      for (const { x, y, width, height } of repainted) {
        const part = rect(mark.left + x, mark.top + y, width, height);
        addPatch(patches, intersect(part, mark.area), area);
      }
      const last = Math.min(next + LOOKAHEAD, before.length);
      let twin = next;
      while (twin < last && !looksSame(before[twin], mark, area)) twin++;
      if (twin === last) {
        note(mark);
      } else {
        while (next < twin) note(before[next++]);
        next++;
      }
    }
    while (next < before.length) note(before[next++]);
    return changes <= MOST_CHANGES;
  }
}

/** A graphics card rounds the corners of a turned or scaled picture, which can add a pixel to a side. */
function reachOf({ x, y, width, height, matrix }: DrawItem, corner: Point): Rect {
  return grown(rect(x + corner.x, y + corner.y, width, height), matrix ? 1 : 0);
}

function looksSame(a: Mark, b: Mark, area: Rect): boolean {
  if (a.left !== b.left || a.top !== b.top || a.picture !== b.picture) return false;
  if (!a.picture || a.opacity !== b.opacity || a.blend !== b.blend) return false;
  if (a.colors !== b.colors || !isSameMatrix(a.matrix, b.matrix)) return false;
  return isSame(intersect(a.area, area), intersect(b.area, area));
}

/** As the camera moves, the last digits of a matrix's e and f change by rounding. */
function isSameMatrix(one: Matrix | undefined, other: Matrix | undefined): boolean {
  if (!one || !other) return one === other;
  const isSameShape =
    one.a === other.a && one.b === other.b && one.c === other.c && one.d === other.d;
  return isSameShape && Math.abs(one.e - other.e) + Math.abs(one.f - other.f) < 1e-9;
}

/** Adds what `changed` has inside `area`. It joins a patch that it hardly makes bigger. */
function addPatch(patches: Rect[], changed: Rect, area: Rect): void {
  const added = intersect(changed, area);
  if (isEmpty(added)) return;
  const host = patches.find(
    (patch) => areaOf(union(patch, added)) <= areaOf(patch) + areaOf(added) + CALL_COST,
  );
  if (host) union(host, added, host);
  else patches.push(added);
}
