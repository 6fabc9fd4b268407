// A long, slanted building has no single depth. Cut into upright strips, each strip has its own.
import { rect } from '../math/rect.ts';
import type { DrawItem, DrawList } from './draw-list.ts';
import type { GroundLine } from './ground-line.ts';
import type { Neighbours } from './neighbours.ts';
import { byOrder } from './sort.ts';

/** Small enough to pass no other sprite. */
const NUDGE = 1 / 4096;

/** Adds the strips of `item` to `out`. */
export function addStrips(
  item: DrawItem,
  ground: GroundLine,
  list: DrawList,
  out: DrawItem[],
): void {
  for (const { x, width, y } of ground.strips) {
    const strip = list.addPart(item, rect(item.left + x, item.y, width, item.height), out);
    if (!strip) continue;
    strip.ground = ground;
    strip.depth = item.top + y + item.lift;
    strip.footX = item.left + ground.foot.x;
  }
}

/**
 * A sprite beside a slanted wall spans several strips, and can be nearer than some but farther
 * than others: half swallowed. So its side is decided once, where it stands, and each strip that
 * it overlaps has its depth moved just enough to agree.
 */
export function settleStrips(
  strips: DrawItem[],
  items: readonly DrawItem[],
  neighbours: Neighbours,
): void {
  // One strip's move bears on the next, so they take turns in an order that no speed-up changes.
  for (const strip of strips.sort(byOrder)) {
    const { ground } = strip;
    if (!ground) continue;
    const near = neighbours.of(strip);
    let behind = -Infinity;
    let inFront = Infinity;
    for (const at of near) {
      const side = sideOf(items[at], strip, ground);
      if (side === 'behind') behind = Math.max(behind, items[at].depth);
      if (side === 'in front') inFront = Math.min(inFront, items[at].depth);
    }
    strip.depth = Math.max(Math.min(strip.depth, inFront - NUDGE), behind + NUDGE);
    if (inFront > strip.depth) continue;
    // With sprites close on both sides of a thin wall, no depth lies between: move those in front.
    for (const at of near) {
      if (sideOf(items[at], strip, ground) !== 'in front') continue;
      items[at].depth = Math.max(items[at].depth, strip.depth + NUDGE);
    }
  }
}

function sideOf(
  sprite: DrawItem,
  wall: DrawItem,
  ground: GroundLine,
): 'behind' | 'in front' | undefined {
  // Two long things are best compared strip by strip, as they are.
  if (sprite.ground && sprite.size.width * 2 > wall.size.width) return undefined;
  const footY = sprite.ground ? sprite.top + sprite.ground.foot.y + sprite.lift : sprite.depth;
  const wallY = wall.top + ground.yAt(sprite.footX - wall.left) + wall.lift;
  return (footY - wallY || sprite.order - wall.order) > 0 ? 'in front' : 'behind';
}
