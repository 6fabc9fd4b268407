// Questions about all the bodies of a scene. They move nothing.
// A body that is passed in has to be up to date: see `Collision.refresh`.
import { rect, type Point } from '../math/rect.ts';
import { boundsAround, type Body, type Hit, type Owner, type Placed } from './body.ts';
import { matches, NO_FILTER, type Collision, type Filter } from './collision.ts';
import type { Obstacle } from './obstacle.ts';
import { cast, dotAt, overlap, partsNear } from './queries.ts';
import { shapeOf, type Region } from './shape.ts';

/** Pixels. Things this close are touching. */
const TOUCH_DISTANCE = 0.5;
/** A ray starts this far back, so that it hits a surface that it starts on and points into. */
const RUN_UP = 1e-3;

/** A box or a circle, as the other queries take it. */
export function placedRegion(region: Region): Placed {
  const { x, y } = region;
  // At the origin, regions of one size share a shape. `shapeOf` refuses one with a bad place.
  return { shape: shapeOf(Number.isFinite(x + y) ? { ...region, x: 0, y: 0 } : region), x, y };
}

/** The first solid that a body would hit if it moved `by`. */
export function castBody(
  world: Collision,
  body: Body,
  by: Point,
  dropThrough = false,
): Hit | undefined {
  return cast(body, by, (area) => world.solids(area, NO_FILTER, body), dropThrough);
}

/** The first solid on a line. It does not hit an entity or an area that it starts in. */
export function raycast(world: Collision, from: Point, to: Point, filter: Filter): Hit | undefined {
  const back = RUN_UP / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  const x = from.x - (to.x - from.x) * back;
  const y = from.y - (to.y - from.y) * back;
  const hit = cast({ shape: dotAt({ x: 0, y: 0 }), x, y }, { x: to.x - x, y: to.y - y }, (area) =>
    world.solids(area, filter).filter((body) => body.cell || !body.contains({ x, y })),
  );
  if (hit) hit.distance = Math.hypot(hit.x - from.x, hit.y - from.y);
  return hit;
}

/** Is a shape clear of all solids? One-way shapes do not count. */
export function isFree(world: Collision, placed: Placed, filter: Filter, asker?: Body): boolean {
  const solids = world.solids(boundsAround(placed, TOUCH_DISTANCE, rect()), filter, asker);
  return !solids.some((other) => partsNear(placed, other).some(({ isBreached }) => isBreached));
}

/** The entities and areas that overlap a shape, solid or not. */
export function overlapping(
  world: Collision,
  placed: Placed,
  filter: Filter,
  asker?: Body,
): Owner[] {
  return world.broadPhase
    .near(boundsAround(placed, TOUCH_DISTANCE, rect()), 'all', asker, [])
    .filter((other) => other.isShown && matches(other, filter, asker) && overlap(placed, other))
    .map(({ owner }) => owner);
}

/** Solid things stop at each other's edges, so this looks a little way beyond a body's own. */
export function touching(world: Collision, body: Body): Owner[] {
  const isTouched = (obstacle: Obstacle): boolean => {
    const { oneWay, nearest } = obstacle;
    if (!oneWay) return nearest.gap < TOUCH_DISTANCE;
    const intoItsSide = { x: -oneWay.x * TOUCH_DISTANCE, y: -oneWay.y * TOUCH_DISTANCE };
    return obstacle.timeOfImpact(intoItsSide) < 1;
  };
  const touched = world
    .solids(boundsAround(body, TOUCH_DISTANCE, rect()), NO_FILTER, body)
    .filter((other) => partsNear(body, other, TOUCH_DISTANCE).some(isTouched));
  return [...new Set(touched.map(({ owner }) => owner))];
}
