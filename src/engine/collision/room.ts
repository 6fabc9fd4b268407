// Finds room for a shape that overlaps a wall: it has turned or grown, or was put there.
import { contains, rect, type Point, type Rect } from '../math/rect.ts';
import { boundsAround, type Placed } from './body.ts';
import { cast, dotAt, obstacles, type Solids } from './queries.ts';
import { SIDES } from './shape.ts';

/** How far it looks, in sizes of the shape. A sharp corner has room only well back from its tip. */
const REACH = 3;

/**
 * The nearest place where a shape overlaps none of the solids, and is in sight of `home`: a point
 * that is known to be on the right side of every wall. It tries ever larger rings around that.
 * Given the `edge` of a map, it finds only a place within it.
 */
export function findRoom(
  placed: Placed,
  home: Point,
  solids: Solids,
  edge?: Rect,
): Point | undefined {
  const { shape } = placed;
  const { middles, bounds } = shape;
  const size = Math.hypot(bounds.width, bounds.height) || 1;
  const start = { shape, x: home.x - middles[0].x, y: home.y - middles[0].y };
  const distance = Math.hypot(placed.x - start.x, placed.y - start.y);
  let around = solids(boundsAround(placed, distance + 1, area));
  // One whose home is deep in a wall is in no room yet, so any place that is close by will do.
  let isBuried = around.some((body) => body.contains(home));

  const eye = { shape: dotAt({ x: 0, y: 0 }), x: home.x, y: home.y };
  const isRoom = (spot: Placed): boolean => {
    boundsAround(spot, 1, area);
    obstacles.clear();
    for (const body of around) if (body.reaches(area)) obstacles.add(spot, body, area);
    obstacles.thicken(spot);
    if (obstacles.all.some(({ isBreached }) => isBreached)) return false;
    const isHidden = ({ x, y }: Point): unknown =>
      cast(eye, { x: spot.x + x - home.x, y: spot.y + y - home.y }, () => around, true);
    return isBuried || !middles.some(isHidden);
  };

  if (isRoom(placed)) return placed;

  around = solids(boundsAround(start, REACH * size + 1, area));
  // A power of two, so that the rings fall on whole pixels, where a tight fit is likely to be.
  const step = 2 ** Math.round(Math.log2(size / 20));
  let reach = isBuried ? 1 : REACH;
  for (let ring = 0; ring * step <= reach * size; ring++) {
    for (const { x, y } of directions(ring)) {
      const spot = { shape, x: start.x + x * ring * step, y: start.y + y * ring * step };
      if (!isRoom(spot)) continue;
      if (!edge || contains(edge, spot.x + middles[0].x, spot.y + middles[0].y)) return spot;
      // The map's border would keep it out there for good, so it looks through to the other side.
      isBuried = true;
      reach = REACH;
    }
  }
  return undefined;
}

/** The four sides, and 16 directions that differ from ring to ring, to find narrow ways. */
function directions(ring: number): Point[] {
  const angles = Array.from({ length: 16 }, (_, at) => ring + (at * Math.PI) / 8);
  return [...Object.values(SIDES), ...angles.map((it) => ({ x: Math.cos(it), y: Math.sin(it) }))];
}

// Reused from call to call.
const area = rect();
