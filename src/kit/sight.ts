// Line of sight. Only the map's solids block it: one enemy does not hide the player from the next.
import type { Entity } from '../engine/index.ts';

/** Are two entities on one level, within `range` pixels, with nothing between their middles? */
export function canSee(viewer: Entity, target: Entity, range = Infinity): boolean {
  const { scene, level } = viewer;
  if (target.level !== level || target.removed) return false;
  const [from, to] = [viewer.middle, target.middle];
  if (Math.hypot(to.x - from.x, to.y - from.y) > range) return false;
  return !scene.raycast(from, to, { level, fixed: true, ignores: [viewer, target] });
}
