// What the debug tools, the lab and the course may see of the engine's insides. Games use index.ts.
import type { Body } from './collision/body.ts';
import type { Point, Rect } from './math/rect.ts';
import type { Entity } from './scene/entity.ts';
import { anchorOf, poseOf } from './scene/placement.ts';
import { recordOf } from './scene/records.ts';
import type { Scene } from './scene/scene.ts';

export { SIDES } from './collision/shape.ts';
export { publicPath, siteUrl } from './host/site.ts';
export { canvasPoint } from './host/canvas-box.ts';
export { alphaAt } from './render/drawn-at.ts';
export { visibleCells } from './render/cull.ts';

/** The solid bodies in an area of object space. The list is valid until the next query. */
export function solidsIn(scene: Scene, area: Rect, level: number): readonly Body[] {
  return recordOf(scene).collision.solids(area, { level });
}

export function hasMoved(entity: Entity): boolean {
  return recordOf(entity).motion !== undefined;
}

/** Where an entity meets the ground, in world pixels. */
export function pivotOf(entity: Entity): Point {
  const { x, y } = anchorOf(entity);
  const offset = poseOf(entity).pivotOffset(entity.pivot);
  return { x: x + offset.x, y: y + offset.y };
}
