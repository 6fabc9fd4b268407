// Walking, seen from above. Directions are on the screen, so that up is up on an isometric map too.
import { rect, type Entity, type Input, type Point } from '../engine/index.ts';
import type { Move } from './controls.ts';

export const STILL: Point = { x: 0, y: 0 };

const facings = new WeakMap<Entity, string>();
/** Those whose last step met something solid. */
const blocked = new WeakSet<Entity>();

/** Lets a player steer an entity, at `speed` pixels a second. Returns a function that stops it. */
export function addWalker(entity: Entity, input: Input<Move>, speed = 80): () => void {
  return entity.onUpdate((seconds) => {
    walk(entity, input.direction('left', 'right', 'up', 'down'), speed * seconds);
    keepOnMap(entity);
  });
}

/** Moves a body back over the map's edge. Call it after a move. An infinite map has no edge. */
export function keepOnMap(entity: Entity, { sidesOnly = false } = {}): void {
  const { map, projection, bounds } = entity.scene;
  if (map.infinite) return;
  const side = map.tileHeight;
  const area = projection.isometric ? rect(0, 0, map.width * side, map.height * side) : bounds;
  const body = entity.bodyBounds;
  const back = (start: number, spare: number): number =>
    Math.max(Math.min(start, spare), 0) - start;
  const dx = back(body.x - area.x, area.width - body.width);
  const dy = sidesOnly ? 0 : back(body.y - area.y, area.height - body.height);
  if (dx || dy) entity.move(dx, dy);
}

/** Walks `distance` pixels along `direction`, sliding along whatever is in the way. */
export function walk(entity: Entity, direction: Point, distance: number): void {
  const moving = direction.x !== 0 || direction.y !== 0;
  face(entity, direction, moving ? 'walk' : 'idle');
  if (!moving) return;
  const { projection } = entity.scene;
  const from = projection.objectToWorld(entity.x, entity.y);
  const isDiagonal = Math.abs(direction.x) === Math.abs(direction.y);
  const nudge = isDiagonal && !blocked.has(entity) ? ontoDiagonal(entity, from, direction) : 0;
  const to = projection.worldToObject(
    from.x + direction.x * distance - Math.sign(direction.x) * nudge,
    from.y + direction.y * distance + Math.sign(direction.y) * nudge,
  );
  const pushed = entity.move(to.x - entity.x, to.y - entity.y);
  if (pushed.x || pushed.y) blocked.add(entity);
  else blocked.delete(entity);
}

/**
 * How far x is ahead of y within the picture's pixel, halved. With that evened out, both reach the
 * next pixel in the same frame, and a diagonal walk is a straight line and not a staircase.
 */
function ontoDiagonal({ width, height, sprite }: Entity, at: Point, direction: Point): number {
  const progress = (corner: number, way: number): number =>
    (corner - Math.round(corner)) * Math.sign(way);
  const x = progress(at.x - width * sprite.anchor.x, direction.x);
  const y = progress(at.y - height * sprite.anchor.y, direction.y);
  return (x - y) / 2;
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
