// Walking, seen from above. Directions are on the screen, so that up is up on an isometric map too.
import { clamp, contains, Entity } from '../engine/index.ts';
import type { Input, Point } from '../engine/index.ts';
import type { Move } from './controls.ts';

export const STILL: Point = { x: 0, y: 0 };

/** Those whom a script is leading along. `walk` leaves them alone meanwhile. */
export const led = new WeakSet<Entity>();

/** Written out, because a name that is put together has to be hashed anew in every step. */
const ANIMATIONS = {
  walk: { left: 'walk-left', right: 'walk-right', up: 'walk-up', down: 'walk-down' },
  idle: { left: 'idle-left', right: 'idle-right', up: 'idle-up', down: 'idle-down' },
};

const facings = new WeakMap<Entity, Move>();
/** Those whose last step met something solid. */
const blocked = new WeakSet<Entity>();

/** Lets a player steer an entity, at `speed` pixels a second. Returns a function that stops it. */
export function addWalker(entity: Entity, input: Input<Move>, speed = 80): () => void {
  return entity.onUpdate((seconds) => {
    walk(entity, input.direction('left', 'right', 'up', 'down'), speed * seconds);
    keepOnMap(entity);
  });
}

/** Call it after a move. It lets the player over an edge only into the next map of a world. */
export function keepOnMap(entity: Entity, { sidesOnly = false } = {}): void {
  const { edge } = entity.scene;
  // A route may lead off the map. Held back, the entity would never reach its end.
  if (!edge || led.has(entity)) return;
  const body = entity.bodyBounds;
  const back = (start: number, spare: number): number =>
    clamp(start, 0, Math.max(spare, 0)) - start;
  let dx = back(body.x - edge.x, edge.width - body.width);
  let dy = sidesOnly ? 0 : back(body.y - edge.y, edge.height - body.height);
  if (dx && leadsOn(entity, dx > 0 ? body.x : body.x + body.width, entity.middle.y)) dx = 0;
  if (dy && leadsOn(entity, entity.middle.x, dy > 0 ? body.y : body.y + body.height)) dy = 0;
  if (dx || dy) entity.move(dx, dy);
}

/** Is this the player, and is that point in a neighbouring map? */
function leadsOn({ className, scene }: Entity, x: number, y: number): boolean {
  const point = scene.projection.objectToWorld(x, y);
  return className === 'player' && scene.neighbours.some((it) => contains(it, point.x, point.y));
}

/** Walks `distance` pixels along `direction`, sliding along whatever is in the way. */
export function walk(entity: Entity, direction: Point, distance: number): void {
  if (led.has(entity)) return;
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
  if (!pushed.x && !pushed.y) return void blocked.delete(entity);
  blocked.add(entity);
  slipPastCorner(entity, { x: -pushed.x, y: -pushed.y });
}

/**
 * If a body has only just caught a corner of the scenery, it steps aside by exactly that much, and
 * goes the `rest` of its way. So it finds a door that is no wider than itself.
 */
function slipPastCorner(entity: Entity, rest: Point): void {
  if (entity.contacts.some(({ other }) => other instanceof Entity && !other.fixed)) return;
  const hit = rest.x === 0 || rest.y === 0 ? entity.cast(rest.x, rest.y) : undefined;
  if (!hit) return;
  // A contact lies in the middle of the stretch where the two touch.
  const body = entity.bodyBounds;
  const [axis, side] = rest.x === 0 ? (['x', 'width'] as const) : (['y', 'height'] as const);
  const offMiddle = hit[axis] - (body[axis] + body[side] / 2);
  const overlap = body[side] - 2 * Math.abs(offMiddle);
  const aside = { x: 0, y: 0, [axis]: -Math.sign(offMiddle) * overlap };
  if (overlap > Math.abs(rest.x + rest.y)) return;
  if (!entity.fits(entity.x + aside.x + rest.x, entity.y + aside.y + rest.y)) return;
  entity.move(aside.x, aside.y);
  entity.move(rest.x, rest.y);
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

/**
 * Plays `walk-left`, `idle-up` and so on, or else plain `walk` and `idle`. Art that faces only one
 * side is flipped for the other. Art that lacks an animation keeps the one it has.
 */
export function face(entity: Entity, { x, y }: Point, action: 'walk' | 'idle' = 'idle'): void {
  // Sideways wins on a diagonal, by a margin, so that the picture does not flicker there.
  if (Math.abs(x) * 1.2 > Math.abs(y)) facings.set(entity, x < 0 ? 'left' : 'right');
  else if (y !== 0) facings.set(entity, y < 0 ? 'up' : 'down');
  const facing = facings.get(entity) ?? 'down';
  const { animations } = entity.sprite;
  if (animations.size === 0) return;
  const hasLeft = animations.has('walk-left');
  const hasRight = animations.has('walk-right');

  let shown = facing;
  if (hasLeft !== hasRight) {
    entity.flipX = facing === (hasLeft ? 'right' : 'left');
    if (entity.flipX) shown = hasLeft ? 'left' : 'right';
  } else if (!hasLeft && animations.has('walk') && x !== 0) entity.flipX = x < 0;
  const name = ANIMATIONS[action][shown];
  if (animations.has(name)) entity.play(name);
  else if (animations.has(action)) entity.play(action);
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
