// Leaves out what would be painted over. It walks the list front to back, keeping the parts of
// the screen that are still empty as a list of gaps.
import type { DrawItem, DrawList } from '../depth/draw-list.ts';
import { areaOf, intersect, isEmpty, overlaps, rect, union, type Rect } from '../math/rect.ts';
import { subtractFromAll } from '../math/subtract.ts';
import { CALL_COST, HIDING_COST, MOST_GAPS } from './costs.ts';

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
    else if (!addWhatShows(item, gaps, screen, list, out)) continue;

    if (item.width * item.height <= HIDING_COST) continue;
    if (areaOf(item.picture.opaque) <= HIDING_COST) continue;
    const opaque = item.opaqueArea();
    if (isEmpty(opaque) || (!opaqueBoxes && areaOf(opaque) < areaOf(item))) continue;
    const rest = subtractFromAll(gaps, opaque);
    if (rest.length <= MOST_GAPS) gaps = rest;
  }
  out.reverse();
  return gaps;
}

/** Adds nothing, the whole item, or pieces of it: whichever is cheapest. False if it is hidden. */
function addWhatShows(
  item: DrawItem,
  gaps: Rect[],
  screen: Rect,
  list: DrawList,
  out: DrawItem[],
): boolean {
  if (item.custom || item.matrix || areaOf(item) < CALL_COST) {
    let shows = false;
    for (const gap of gaps) shows ||= overlaps(gap, item);
    if (shows) out.push(item);
    return shows;
  }

  const around = rect();
  let costInPieces = 0;
  for (const gap of gaps) {
    if (!overlaps(gap, item)) continue;
    const shared = intersect(gap, item);
    union(around, shared, around);
    costInPieces += CALL_COST + areaOf(shared);
  }
  if (isEmpty(around)) return false;
  if (costInPieces < CALL_COST + areaOf(around))
    for (const gap of gaps) list.addPart(item, gap, out);
  else if (areaOf(around) < areaOf(intersect(item, screen))) list.addPart(item, around, out);
  else out.push(item);
  return true;
}
