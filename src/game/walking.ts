// How everybody walks. Directions are on the screen, so that up is up on an isometric map too.
import type { Entity, Point } from '../engine/index.ts';

export const STILL: Point = { x: 0, y: 0 };

const facings = new WeakMap<Entity, string>();

/** Walks `distance` pixels along `direction`, sliding along whatever is in the way. */
export function walk(entity: Entity, direction: Point, distance: number): void {
  const moving = direction.x !== 0 || direction.y !== 0;
  face(entity, direction, moving ? 'walk' : 'idle');
  if (!moving) return;
  const { projection } = entity.scene;
  const from = projection.objectToWorld(entity.x, entity.y);
  const to = projection.worldToObject(
    from.x + direction.x * distance,
    from.y + direction.y * distance,
  );
  entity.move(to.x - entity.x, to.y - entity.y);
}

/** Plays `walk-left`, `idle-up` and so on. Art that lacks an animation keeps the one it has. */
export function face(entity: Entity, { x, y }: Point, action: 'walk' | 'idle' = 'idle'): void {
  // Sideways wins on a diagonal, by a margin, so that the picture does not flicker there.
  if (Math.abs(x) * 1.2 > Math.abs(y)) facings.set(entity, x < 0 ? 'left' : 'right');
  else if (y !== 0) facings.set(entity, y < 0 ? 'up' : 'down');
  const name = `${action}-${facings.get(entity) ?? 'down'}`;
  if (entity.sprite.animations.has(name)) entity.play(name);
}

/** Which way a place in the map lies from an entity, and how far, on the screen. */
export function wayTo(entity: Entity, place: Point): Point & { distance: number } {
  const from = entity.scene.projection.objectToWorld(entity.x, entity.y);
  const to = entity.scene.projection.objectToWorld(place.x, place.y);
  const distance = Math.hypot(to.x - from.x, to.y - from.y);
  return { x: (to.x - from.x) / (distance || 1), y: (to.y - from.y) / (distance || 1), distance };
}

export function isNear(entity: Entity, other: Entity | undefined, pixels: number): boolean {
  return other?.level === entity.level && wayTo(entity, other).distance < pixels;
}
