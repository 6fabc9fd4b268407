// Exact tests between a shape and some bodies. They move nothing.
import { rect, type Point, type Rect } from '../math/rect.ts';
import { boundsAround, sweptBounds, type Body, type Hit, type Placed } from './body.ts';
import { Obstacles, TOUCHING, type Obstacle } from './obstacle.ts';
import { shapeOf, type Shape } from './shape.ts';

/** Gives the solid bodies near an area. */
export type Solids = (area: Rect) => readonly Body[];

/** A long line is tested in substeps, so that the search does not cover all of its rectangle. */
export const LONGEST_SUBSTEP = 32;
/** After this many, the rest of the line is one substep. */
const MOST_SUBSTEPS = 4096;

export function dotAt({ x, y }: Point): Shape {
  return shapeOf(rect(x, y));
}

/** The parts of a body that are within about `reach` of a shape. Valid until the next call. */
export function partsNear(placed: Placed, body: Body, reach = 0): readonly Obstacle[] {
  return obstacles.clear().add(placed, body, boundsAround(placed, reach, area)).all;
}

export function overlap(placed: Placed, body: Body): boolean {
  return coresOverlap(placed, body) || partsNear(placed, body).some(isOverlapped);
}

/** A quick test that settles most pairs in a pile. If it fails, they may still overlap. */
function coresOverlap(a: Placed, b: Placed): boolean {
  const [mine, theirs] = [a.shape.core, b.shape.core];
  if (!mine || !theirs) return false;
  const x = Math.abs(a.x + mine.x - b.x - theirs.x) - mine.halfWidth - theirs.halfWidth;
  const y = Math.abs(a.y + mine.y - b.y - theirs.y) - mine.halfHeight - theirs.halfHeight;
  const reach = mine.radius + theirs.radius - TOUCHING;
  if (reach <= 0) return x < reach && y < reach;
  return Math.max(x, 0) ** 2 + Math.max(y, 0) ** 2 < reach ** 2;
}

/** The share of a straight move at which a shape first overlaps a body, or 1 if it never does. */
export function timeOfOverlap(placed: Placed, by: Point, body: Body): number {
  if (coresOverlap(placed, body)) return 0;
  obstacles.clear().add(placed, body, sweptBounds(placed, by, area));
  for (const obstacle of obstacles.all) obstacle.oneWay = undefined;
  return obstacles.all.some(isOverlapped) ? 0 : obstacles.timeOfImpact(by);
}

/** The first thing that a shape would hit on a straight move. It does not hit what it starts in. */
export function cast(
  { shape, x, y }: Placed,
  by: Point,
  solids: Solids,
  dropThrough = false,
): Hit | undefined {
  const length = Math.hypot(by.x, by.y);
  if (!Number.isFinite(length)) throw new RangeError(`Cannot cast by ${by.x}, ${by.y}.`);
  const along = (distance: number): Point => ({
    x: (by.x / length) * distance,
    y: (by.y / length) * distance,
  });
  for (let substeps = 0, done = 0; done < length; substeps++) {
    const next = substeps < MOST_SUBSTEPS ? Math.min(done + LONGEST_SUBSTEP, length) : length;
    const probe = { shape, x: x + along(done).x, y: y + along(done).y };
    const substep = along(next - done);
    obstacles.clear();
    for (const body of solids(sweptBounds(probe, substep, area))) obstacles.add(probe, body, area);
    if (dropThrough) obstacles.drop(({ oneWay }) => oneWay !== undefined);
    obstacles.thicken(probe);
    const time = obstacles.timeOfImpact(substep);
    if (time < 1) {
      const distance = done + (next - done) * time;
      obstacles.shift({ x: substep.x * time, y: substep.y * time });
      const rest = { x: substep.x * (1 - time), y: substep.y * (1 - time) };
      const hit = { shape, x: x + along(distance).x, y: y + along(distance).y };
      const [contact] = obstacles.contacts(hit, rest, obstacles.faceToSlideOn(rest), []);
      if (contact) return { ...contact, distance };
    }
    done = next;
  }
  return undefined;
}

const isOverlapped = (obstacle: Obstacle): boolean => obstacle.isOverlapped;

// Reused from call to call.
export const obstacles = new Obstacles();
const area = rect();
