// What tiles and entities have in common: a frame in a pose makes an item, and a pivot gives a depth.
import type { DrawItem, DrawList, Named } from '../depth/draw-list.ts';
import { depthKey, snap } from '../depth/sort.ts';
import { multiply, scaling } from '../math/matrix.ts';
import type { Point } from '../math/rect.ts';
import { flipped } from '../pictures/copies.ts';
import type { Frame } from '../pictures/frame.ts';
import type { Pose } from '../scene/pose.ts';

/** `corner` is where the top-left corner of the pose's `area` is on the screen. */
export function posedItem(
  list: DrawList,
  source: Named,
  frame: Frame,
  pose: Pose,
  corner: Point,
): DrawItem {
  const { width, height } = pose.sprite.frame;
  const isUsualSize = frame.width === width && frame.height === height;
  // A canvas draws fastest with no transform, so a picture that is only flipped comes from a copy.
  if (pose.isOnlyFlipped && isUsualSize) {
    return list.create(flipped(frame, pose.matrix), source, corner.x, corner.y);
  }
  // Anything else gets a matrix.
  const item = list.create(frame, source, corner.x, corner.y);
  // As in Tiled, an animation's frames are stretched to the size of the tile that plays it.
  const matrix = isUsualSize
    ? pose.matrix
    : multiply(scaling(width / frame.width, height / frame.height), pose.matrix);
  item.transform(matrix, pose.area);
  return item;
}

/** The screen y at which a picture meets the ground. `anchorY` is its anchor's screen y. */
export function depthOf(pose: Pose, pivot: Point | undefined, anchorY: number): number {
  const pivotFromAnchor = pose.pivotOffset(pivot).y;
  // `depthKey` measures from the picture's top edge, not from its anchor.
  const topFromAnchor = pose.area.y;
  const depth = depthKey(anchorY + topFromAnchor, pivotFromAnchor - topFromAnchor);
  // Rounded to 1/1024 px, two sprites that stand level have exactly the same depth.
  return snap(depth);
}
