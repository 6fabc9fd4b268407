// Drawing by game code: an entity's `draw`, a layer's underlays and a scene's overlays.
import type { CustomDrawing, DrawItem, DrawList, Named } from '../depth/draw-list.ts';
import { Camera } from '../math/camera.ts';
import { chain, rotation, scaling, translation } from '../math/matrix.ts';
import { setRect, type Point, type Rect } from '../math/rect.ts';
import type { Context } from '../pictures/canvas.ts';
import { Frame } from '../pictures/frame.ts';
import type { Entity } from '../scene/entity.ts';
import { poseOf } from '../scene/placement.ts';
import type { ObjectLayer } from '../scene/layer.ts';
import type { FrameInputs } from './collect.ts';
import type { Viewport } from './viewport.ts';

/** How far beyond its picture an entity's `draw` may reach, in world pixels. */
const REACH = 64;

/** A camera that also sees the entities whose `draw` could reach into the view. */
export function widenedForDrawing({ x, y, view }: Camera): Camera {
  const size = { width: view.width + 2 * REACH, height: view.height + 2 * REACH };
  return Object.assign(new Camera(), { x: x - REACH, y: y - REACH }, size);
}

/** Gives an entity's item its `draw`, and room for it. */
export function addCustomDrawing(item: DrawItem, entity: Entity, viewport: Viewport): void {
  const { left, top, size } = item;
  const { area } = poseOf(entity);
  const toAnchor = translation(left - area.x, top - area.y);
  const matrix = chain(scaling(entity.scaleX, entity.scaleY), rotation(entity.rotation), toAnchor);
  item.custom = entity.draw && { draw: entity.draw, matrix };
  setRect(item, left - REACH, top - REACH, size.width + 2 * REACH, size.height + 2 * REACH);
  viewport.hasCustomDrawing = true;
}

/** An item for each drawing that goes under the layer's sprites. */
export function underlaysOf(layer: ObjectLayer, { viewport, list }: FrameInputs): DrawItem[] {
  if (!layer.isDrawn) return [];
  const { screen } = viewport;
  return layer.underlays.map((underlay) => {
    viewport.hasCustomDrawing = true;
    const item = emptyItem(list, layer, screen);
    item.custom = inWorld(underlay, screen, viewport.worldCameraFor(layer));
    return item;
  });
}

/** A drawing in world pixels, on a screen that has its top-left corner at x, y in the world. */
export function inWorld(
  draw: (context: Context, view: Rect) => void,
  screen: Rect,
  { x, y }: Point,
): CustomDrawing {
  return { draw: (context) => draw(context, { ...screen, x, y }), matrix: translation(-x, -y) };
}

let blank: Frame | undefined;

/** An item that takes up an area of the screen, and has no picture to show there. */
export function emptyItem(list: DrawList, source: Named, { x, y, width, height }: Rect): DrawItem {
  const item = list.create((blank ??= Frame.paint(0, 0, () => {})), source, x, y);
  setRect(item, x, y, width, height);
  return item;
}
