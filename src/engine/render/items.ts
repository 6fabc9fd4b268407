// Turns a tile or an entity into draw items: first its picture, then its depth.
import type { Frame } from '../pictures/frame.ts';
import type { DrawItem, DrawList, Named, Picture } from '../depth/draw-list.ts';
import { addStrips } from '../depth/slices.ts';
import { depthKey, snap } from '../depth/sort.ts';
import { setRect, type Point } from '../math/rect.ts';
import { ObjectLayer, type Layer } from '../scene/layer.ts';
import type { Pose } from '../scene/pose.ts';
import type { DepthSettings } from '../scene/sprite.ts';
import type { Pass } from './collect.ts';
import { placeBox } from './place-box.ts';

/** An item that shows a whole picture, with its untrimmed top-left corner at left, top. */
export function itemFor(
  list: DrawList,
  picture: Picture,
  source: Named,
  layer: Layer,
  left: number,
  top: number,
): DrawItem {
  const item = list.create(picture, source);
  const { trim } = picture;
  setRect(item, left + trim.x, top + trim.y, trim.width, trim.height);
  item.imageX = item.x;
  item.imageY = item.y;
  item.left = left;
  item.top = top;
  item.layer = layer;
  item.opacity = Math.max(0, Math.min(layer.opacity, 1));
  item.blend = layer.blend;
  return item;
}

const pivot = { x: 0, y: 0 };

/**
 * Gives an item its depth, and adds it to `out`: whole, or in strips if it is sliced. `ground` is
 * where its anchor stands, and `view` is the screen's top-left corner, both in world pixels.
 */
export function addWithDepth(
  item: DrawItem,
  frame: Frame,
  pose: Pose,
  settings: DepthSettings,
  ground: Point,
  view: Point,
  pass: Pass,
  out: DrawItem[],
): void {
  const { area } = pose;
  pose.pivotOffset(settings.pivot, pivot);
  // Both are taken before the picture is rounded to whole pixels, or lifted by its z.
  const top = ground.y + area.y - view.y;
  const pivotY = pivot.y - area.y;
  item.depth = snap(depthKey(top, pivotY));
  item.footX = settings.pivot ? ground.x + pivot.x - view.x : item.left + area.width / 2;
  if (settings.cut > 0)
    item.cut = Math.round((settings.cut * area.height) / pose.sprite.frame.height);

  if (item.layer instanceof ObjectLayer && item.layer.sort === 'box') {
    placeBox(item, pose, settings, ground, view, pass.scene.projection);
  } else if (settings.slice > 0 && pose.canBeSliced) {
    const line = pose.groundLine(frame, Math.ceil(settings.slice), settings.sliceThreshold);
    return addStrips(item, line, pass.list, out);
  }
  out.push(item);
}
