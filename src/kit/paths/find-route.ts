// A route for one entity to one place, around the map's solids: one A* search, done at once.
import { rect, type Entity, type Point } from '../../engine/index.ts';
import { check, checkEntity, isPoint } from '../arguments.ts';
import { ARRIVED, Search } from './search.ts';
import { Spots, type Spot } from './spots.ts';

/** A search gives up after this many spots, so that a tap never holds the game up for long. */
const MOST_SPOTS = 50_000;
/** A little over 1, so that of many equal ways, A* follows one and does not try them all. */
const TIE_BREAKER = 1.01;
/** How many spots away a route may end, if the body does not fit at the place itself. */
const FARTHEST_END = 8;
/** Pixels. A straight line is tested in stretches of this length. */
const STRETCH = 4;

/**
 * The points for `follow` that lead to a place, or beside it if something solid is there. Undefined
 * if there is no way.
 */
export function findRoute(entity: Entity, place: Point & { level?: number }): Point[] | undefined {
  checkEntity(entity, 'A route');
  check(isPoint(place), 'A route needs a place { x, y } to lead to', place);
  const { middle, foot, level } = entity;
  const spots = new Spots(entity, entity.bodyBounds, {
    x: foot.x - middle.x,
    y: foot.y - middle.y,
  });
  // The search is for the middle of the body, and the route is for the entity's x and y.
  const toMiddle = { x: middle.x - entity.x, y: middle.y - entity.y };
  const goal = spots.ontoMap({ x: place.x + toMiddle.x, y: place.y + toMiddle.y });
  const goalLevel = place.level ?? level;
  const isFlat = spots.levels.length === 1;

  let way: Point[] | undefined = [goal];
  if (!isFlat || !isClear(entity, middle, goal)) {
    const fits = isClear(entity, goal, goal, goalLevel);
    const start = spots.inSightOf(spots.ontoMap(middle), level).at(0);
    const ends = fits ? spots.inSightOf(goal, goalLevel) : beside(spots, goal, goalLevel);
    way = start && search(spots, start, ends);
    if (way && fits) way.push(goal);
    // A shortcut could miss a ramp.
    if (way && isFlat) way = straightened(entity, way);
  }
  return way?.map(({ x, y }) => ({ x: x - toMiddle.x, y: y - toMiddle.y }));
}

/** The nearest free spots on all sides of a point where the body does not fit. */
function beside(spots: Spots, point: Point, level: number): Spot[] {
  const distanceOf = ({ column, row }: Spot): number => {
    const { x, y } = spots.placeOf(column, row);
    return Math.hypot(x - point.x, y - point.y);
  };
  const free = spots.around(point, level, FARTHEST_END);
  return free.filter((spot) => distanceOf(spot) <= distanceOf(free[0]) + spots.spacing.x);
}

/** The start, the corners and the end of the shortest way. */
function search(spots: Spots, start: Spot, ends: Spot[]): Point[] | undefined {
  const field = new Search(spots, ends, Infinity, TIE_BREAKER);
  field.aimAt(start);
  field.spreadTo(start, { work: Infinity }, MOST_SPOTS);
  const corners: Point[] = [];
  let { column, row, level } = start;
  let step: Point | undefined;
  while (step !== ARRIVED) {
    const next = field.stepFrom({ column, row, level });
    if (!next) return undefined;
    if (next !== step) corners.push(spots.placeOf(column, row));
    step = next;
    column += step.x;
    row += step.y;
    level = spots.levelAfter(column, row, level) ?? level;
  }
  return corners;
}

/** Leaves out each corner that the body can cut. */
function straightened(entity: Entity, way: Point[]): Point[] {
  const kept: Point[] = [];
  way.forEach((corner, at) => {
    const next = way.at(at + 1);
    if (!next || !isClear(entity, kept.at(-1) ?? entity.middle, next)) kept.push(corner);
  });
  return kept;
}

/** Can the middle of the body go straight from one point to another? */
function isClear(entity: Entity, from: Point, to: Point, level = entity.level): boolean {
  const { width, height } = entity.bodyBounds;
  const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRETCH) || 1;
  const [dx, dy] = [(to.x - from.x) / count, (to.y - from.y) / count];
  const [left, top] = [from.x + Math.min(dx, 0) - width / 2, from.y + Math.min(dy, 0) - height / 2];
  const filter = { level, fixed: true, ignores: [entity] };
  for (let at = 0; at < count; at++) {
    const swept = rect(left + at * dx, top + at * dy, width + Math.abs(dx), height + Math.abs(dy));
    if (!entity.scene.isFree(swept, filter)) return false;
  }
  return true;
}
