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
  // As in Tiled, an animation's frames are stretched to the size of the sprite that plays them.
  const scaleX = pose.sprite.frame.width / frame.width;
  const scaleY = pose.sprite.frame.height / frame.height;
  const isStretched = scaleX !== 1 || scaleY !== 1;
  if (pose.isPixelForPixel && !isStretched) {
    // Not turned or scaled. A canvas is fastest with no transform, so a flip comes from a copy.
    return list.create(flipped(frame, pose.matrix), source, corner.x, corner.y);
  }
  const item = list.create(frame, source, corner.x, corner.y);
  // `pose.matrix` has the anchor at 0, 0. The item's matrix is the same, moved to the screen.
  const matrix = isStretched ? multiply(scaling(scaleX, scaleY), pose.matrix) : pose.matrix;
  item.setMatrix(matrix, pose.area);
  return item;
}

/** The screen y at which a picture meets the ground. `anchorY` is its anchor's screen y. */
export function depthOf(pose: Pose, pivot: Point | undefined, anchorY: number): number {
  const pivotFromAnchor = pose.pivotOffset(pivot).y;
  // `depthKey` measures from the picture's top edge. That cancels out: anchorY + pivotFromAnchor.
  const topFromAnchor = pose.area.y;
  const depth = depthKey(anchorY + topFromAnchor, pivotFromAnchor - topFromAnchor);
  // Rounded to 1/1024 px, two sprites that stand level have exactly the same depth.
  return snap(depth);
}
