// Turns a tile or an entity into draw items: first its picture, then its depth.
import type { Frame } from '../assets/frame.ts';
import type { DrawItem, DrawList, Named } from '../depth/draw-list.ts';
import { addStrips } from '../depth/slices.ts';
import { depthKey } from '../depth/sort.ts';
import { chain, translation } from '../math/matrix.ts';
import { setRect, type Point } from '../math/rect.ts';
import type { Layer } from '../scene/layer.ts';
import type { Pose } from '../scene/pose.ts';
import type { DepthSettings } from '../scene/sprite.ts';

/** An item that shows a whole frame, pixel for pixel, with its untrimmed top-left at left, top. */
export function addFrame(
  list: DrawList,
  frame: Frame,
  source: Named,
  layer: Layer,
  left: number,
  top: number,
): DrawItem {
  const item = list.create(frame, source);
  const { trim } = frame;
  setRect(item, left + trim.x, top + trim.y, trim.width, trim.height);
  item.imageX = item.x;
  item.imageY = item.y;
  item.left = left;
  item.top = top;
  item.layer = layer;
  item.opacity = layer.opacity;
  item.blend = layer.blend;
  return item;
}

/**
 * Has the painter draw an item from its anchor, which is at x, y on screen. Unless the frame is a
 * `copied` one, the painter also scales and turns it.
 */
export function transformItem(
  item: DrawItem,
  frame: Frame,
  pose: Pose,
  copied: boolean,
  x: number,
  y: number,
): void {
  const { bounds } = pose;
  const toAnchor = copied ? translation(bounds.x, bounds.y) : pose.matrix;
  item.transform = chain(translation(frame.trim.x, frame.trim.y), toAnchor);
  item.imageX = x;
  item.imageY = y;
  item.x = Math.floor(x + bounds.x);
  item.y = Math.floor(y + bounds.y);
  item.width = Math.ceil(x + bounds.x + bounds.width) - item.x;
  item.height = Math.ceil(y + bounds.y + bounds.height) - item.y;
}

/** Rounds to a binary fraction, so that sums are exact and equal depths stay equal. */
export function snap(value: number): number {
  return Math.round(value * 1024) / 1024;
}

const offset = { x: 0, y: 0 };

/** Gives an item its depth. `ground` is where its anchor stands, on screen. */
export function setDepth(item: DrawItem, pose: Pose, settings: DepthSettings, ground: Point): void {
  pose.pivotOffset(settings.pivot, offset);
  item.depth = depthKey(item.top, snap(ground.y + offset.y) - item.top);
  item.footX = settings.pivot ? ground.x + offset.x : item.left + pose.bounds.width / 2;
  if (settings.cut > 0) {
    item.cut = Math.round((settings.cut * pose.bounds.height) / pose.sprite.frame.height);
  }
}

/** Adds an item that shows `frame` to `out`: in strips if it is sliced, else whole. */
export function addSliced(
  item: DrawItem,
  frame: Frame,
  pose: Pose,
  { slice, sliceThreshold }: DepthSettings,
  list: DrawList,
  out: DrawItem[],
): void {
  if (slice > 0 && pose.canBeCopied) {
    addStrips(item, pose.groundLine(frame, Math.ceil(slice), sliceThreshold), list, out);
  } else {
    out.push(item);
  }
}
