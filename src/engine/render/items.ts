// What tiles and entities have in common: a frame in a pose makes an item, and a pivot gives a depth.
import type { DrawItem, DrawList, Named } from '../depth/draw-list.ts';
import { depthKey, snap } from '../depth/sort.ts';
import { matrix, type Matrix } from '../math/matrix.ts';
import { setRect, type Point } from '../math/rect.ts';
import { flipped } from '../pictures/copies.ts';
import type { Frame } from '../pictures/frame.ts';
import { TIE_BREAK, type Pose } from '../scene/pose.ts';

/** `corner` is where the top-left corner of the pose's `area` is on the screen. */
export function posedItem(
  list: DrawList,
  source: Named,
  frame: Frame,
  pose: Pose,
  corner: Point,
): DrawItem {
  const { width, height } = pose.sprite.frame;
  // A canvas draws fastest with no transform, so a picture that is only flipped comes from a copy.
  if (pose.keepsPixels && frame.width === width && frame.height === height) {
    return list.create(flipped(frame, pose.matrix), source, corner.x, corner.y);
  }
  const item = list.create(frame, source, corner.x, corner.y);
  item.size = pose.area;
  item.matrix = matrixInArea(frame, pose);
  setRect(item, corner.x, corner.y, pose.area.width, pose.area.height);
  return item;
}

/** From a frame's pixels to offsets from the top-left corner of the pose's `area`. */
function matrixInArea(frame: Frame, { sprite, matrix: by, area }: Pose): Matrix {
  // As in Tiled, an animation's frames are stretched to the size of the tile that plays it.
  const wide = sprite.frame.width / frame.width;
  const tall = sprite.frame.height / frame.height;
  const x = by.e - area.x + TIE_BREAK;
  const y = by.f - area.y + TIE_BREAK;
  return matrix(by.a * wide, by.b * wide, by.c * tall, by.d * tall, x, y);
}

/** The screen y at which a picture meets the ground. `anchorY` is its anchor's screen y. */
export function depthOf(pose: Pose, pivot: Point | undefined, anchorY: number): number {
  const top = anchorY + pose.area.y;
  const pivotY = pose.pivotOffset(pivot).y - pose.area.y;
  return snap(depthKey(top, pivotY));
}
