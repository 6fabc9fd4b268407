// Leaves out what would be painted over. It walks the list front to back, keeping the parts of
// the screen that are still empty as a list of boxes.
import type { DrawItem, DrawList } from '../depth/draw-list.ts';
import {
  intersect,
  isEmpty,
  overlaps,
  rect,
  subtractFromAll,
  union,
  type Rect,
} from '../math/rect.ts';
import { CALL_COST } from './settings.ts';

/** More boxes than this would cost more to search than they could save. */
const MOST_BOXES = 48;
/** Hiding a patch splits what is behind it into a few more draw calls. */
const CALLS_TO_HIDE = 3;

const areaOf = ({ width, height }: Rect): number => width * height;
const opaque = rect();
const shared = rect();

/**
 * Adds to `out` what shows of `items`, back to front. Returns the parts of the screen in which the
 * background may show. Without `opaqueBoxes`, only wholly opaque pictures hide anything.
 */
export function occlude(
  items: readonly DrawItem[],
  screen: Rect,
  opaqueBoxes: boolean,
  list: DrawList,
  out: DrawItem[],
): Rect[] {
  let gaps = [screen];
  for (let at = items.length - 1; at >= 0 && gaps.length > 0; at--) {
    const item = items[at];
    if (gaps[0] === screen) out.push(item);
    else if (!addWhatShows(item, gaps, list, out)) continue;

    if (!worthHiding(item.picture.opaque, item) || isEmpty(item.opaqueArea(opaque))) continue;
    if (!opaqueBoxes && areaOf(opaque) < areaOf(item)) continue;
    const rest = subtractFromAll(gaps, opaque);
    if (rest.length <= MOST_BOXES) gaps = rest;
  }
  out.reverse();
  return gaps;
}

function worthHiding(box: Rect, item: DrawItem): boolean {
  return areaOf(box) > CALLS_TO_HIDE * CALL_COST * item.resolution ** 2;
}

/** Adds nothing, the whole item, or pieces of it: whichever is cheapest. False if it is hidden. */
function addWhatShows(item: DrawItem, gaps: Rect[], list: DrawList, out: DrawItem[]): boolean {
  if (item.transform || areaOf(item) < CALL_COST) {
    let shows = false;
    for (const gap of gaps) shows ||= overlaps(gap, item);
    if (shows) out.push(item);
    return shows;
  }

  const around = rect();
  let costInPieces = 0;
  for (const gap of gaps) {
    if (isEmpty(intersect(gap, item, shared))) continue;
    union(around, shared, around);
    costInPieces += CALL_COST + areaOf(shared);
  }
  if (isEmpty(around)) return false;
  if (costInPieces < CALL_COST + areaOf(around))
    for (const gap of gaps) list.addPart(item, gap, out);
  else if (areaOf(around) < areaOf(item)) list.addPart(item, around, out);
  else out.push(item);
  return true;
}
