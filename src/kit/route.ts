// Sends an entity along a route: a polyline or a polygon from Tiled, or a list of points.
import type { Area, Entity, Point } from '../engine/index.ts';
import { check, checkEntity, checkOptions, isPoint } from './arguments.ts';
import { Interrupted } from './interrupted.ts';
import { findRoute } from './paths/find-route.ts';
import { letIn, whenAwaited } from './scene-hooks.ts';
import { read, type Live } from './theme.ts';
import { face, led, STILL, wayTo } from './walker.ts';

/** In the map's own coordinates, like an entity's x and y. */
export type Route = Area | readonly Point[];

/** Pixels a second. */
const USUAL_SPEED = 60;

/** For each entity that is on a route, the function that takes it off. */
const stops = new WeakMap<Entity, () => void>();

/**
 * Walks to each point in turn, at `speed` pixels a second along the ground, and through anything
 * that is in the way. Resolves at the last point. It is rejected with `Interrupted` if the entity
 * is removed or gets another route, or if its scene ends.
 */
export function follow(
  entity: Entity,
  route: Route,
  speed: Live<number> = USUAL_SPEED,
  options: { loop?: boolean } = {},
): Promise<void> {
  checkEntity(entity, 'follow');
  checkOptions(options, 'loop', 'follow');
  const walked = lead(entity, pointsOf(route), speed, options.loop);
  return whenAwaited(walked, () => letIn(entity.scene));
}

/**
 * Follows the route that `findRoute` gives, as for a tap on the ground. Resolves to true when the
 * entity is there, or at once to false if there is no way.
 */
export function walkTo(
  entity: Entity,
  place: Point,
  speed: Live<number> = USUAL_SPEED,
): Promise<boolean> {
  const route = findRoute(entity, place);
  if (!route) return Promise.resolve(false);
  const arrived = lead(entity, route, speed).then(() => true);
  return whenAwaited(arrived, () => letIn(entity.scene));
}

function lead(
  entity: Entity,
  points: readonly Point[],
  speed: Live<number>,
  loop = false,
): Promise<void> {
  const isSpeed = typeof speed === 'function' || speed > 0;
  check(isSpeed, 'A walk needs a speed above 0, or a function that gives it', speed);
  stopFollowing(entity);
  const { scene } = entity;
  let next = 0;

  /** Returns whether it has reached the end. */
  function advance(distance: number): boolean {
    // At most one lap in a step, since all the points of a loop may lie on one spot.
    for (let corners = 0; corners <= points.length && next < points.length; corners++) {
      const point = points[next];
      const remaining = scene.distance(entity, point);
      if (remaining > 0) face(entity, wayTo(entity, point), distance > 0 ? 'walk' : 'idle');
      if (remaining > distance) {
        entity.x += ((point.x - entity.x) * distance) / remaining;
        entity.y += ((point.y - entity.y) * distance) / remaining;
        return false;
      }
      entity.x = point.x;
      entity.y = point.y;
      distance -= remaining;
      next = loop ? (next + 1) % points.length : next + 1;
    }
    return next >= points.length;
  }

  return new Promise((resolve, reject) => {
    function end(hasArrived = false): void {
      stopUpdating();
      stopWatching();
      stops.delete(entity);
      led.delete(entity);
      face(entity, STILL);
      if (hasArrived) resolve();
      else reject(new Interrupted('The walk was cut short.'));
    }
    const stopUpdating = scene.onUpdate((seconds) => {
      if (entity.removed) end();
      else if (advance(Math.max(read(speed), 0) * seconds)) end(true);
    });
    const stopWatching = scene.onDispose(() => end());
    stops.set(entity, end);
    led.add(entity);
  });
}

/** Takes an entity off its route, where it stands. */
export function stopFollowing(entity: Entity): void {
  stops.get(entity)?.();
}

/** A polygon ends where it began. */
function pointsOf(route: Route): readonly Point[] {
  const isArea = Boolean(route) && 'path' in Object(route);
  const { path, shape } = isArea ? (route as Area) : { path: route as Point[], shape: 'polyline' };
  const need = 'A route needs a polyline from Tiled, or a list of points { x, y }';
  check(Array.isArray(path) && path.every(isPoint), need, route);
  return shape === 'polyline' || path.length === 0 ? [...path] : [...path, path[0]];
}
