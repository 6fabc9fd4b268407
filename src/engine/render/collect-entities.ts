// The entities of a layer that a camera can see, as draw items with their depths.
import type { DrawItem, DrawList } from '../depth/draw-list.ts';
import type { Camera } from '../math/camera.ts';
import type { Entity } from '../scene/entity.ts';
import { anchorOf, liftOf, poseOf } from '../scene/placement.ts';
import type { ObjectLayer } from '../scene/layer.ts';
import type { FrameInputs } from './collect.ts';
import { collectOnCamera } from './cull.ts';
import { addCustomDrawing, widenedForDrawing } from './custom-drawing.ts';
import { depthOf, posedItem } from './items.ts';
import { applyStyle, styleOfEntity, styleOfLayer } from './style.ts';

export function collectEntities(layer: ObjectLayer, inputs: FrameInputs): DrawItem[] {
  const { viewport, list, culling, stats } = inputs;
  const camera = viewport.worldCameraFor(layer);
  const cullingCamera = layer.hasCustomDrawing ? widenedForDrawing(camera) : camera;
  // The grid gives a rough answer quickly, and `collectOnCamera` then tests each entity in it.
  const near: Entity[] = [];
  if (culling.grid) layer.grid.query(cullingCamera.view, near);
  else layer.grid.everything(near);
  let onCamera = near;
  if (culling.cullEntities) {
    onCamera = [];
    collectOnCamera(near, cullingCamera, onCamera);
  }

  const layerStyle = styleOfLayer(layer);
  const items: DrawItem[] = [];
  for (const entity of onCamera) {
    if (!entity.visible) continue;
    const item = applyStyle(entityItem(entity, camera, list), styleOfEntity(entity, layerStyle));
    if (entity.draw) addCustomDrawing(item, entity, viewport);
    items.push(item);
  }
  stats.entitiesVisited += near.length;
  stats.entities += items.length;
  return items;
}

function entityItem(entity: Entity, camera: Camera, list: DrawList): DrawItem {
  const pose = poseOf(entity);
  const anchor = anchorOf(entity);
  // The picture goes on whole pixels, lifted by the entity's z.
  const x = Math.round(anchor.x + pose.area.x) - camera.x;
  const y = Math.round(anchor.y - liftOf(entity) + pose.area.y) - camera.y;
  const item = posedItem(list, entity, entity.frame, pose, { x, y });
  // Depth goes by where it stands on the ground, so a jump does not change it.
  item.depth = depthOf(pose, entity.pivot, anchor.y - camera.y);
  item.order = entity.order;
  return item;
}
