// Whatever moves by `move` and starts outside the walls never ends up in them, or beyond them.
// The judge here is plain geometry that shares no code with the engine's collision.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Entity } from '../../src/engine/index.ts';
import { poseOf } from '../../src/engine/scene/placement.ts';
import { line, objects, RED, tiles } from '../support/scenes.ts';
import { block, wall, world } from './support.ts';

const SLACK = 1e-4;
const corners = (list) => list.map(([x, y]) => ({ x, y }));
/** The floor of each room. All are concave, and hold the point 48, 48. */
const STEPPED = [[16, 16], [144, 16], [144, 80], [96, 80], [96, 144], [16, 144]]; // prettier-ignore
const JAGGED = [[0, 10], [150, 0], [190, 30], [95, 70], [160, 150], [70, 110], [5, 170]]; // prettier-ignore

const pairs = (list) => list.map((from, at) => [from, list[(at + 1) % list.length]]);
const rows = (gid) =>
  Array.from({ length: 10 }, (_, row) =>
    Array.from({ length: 10 }, (_, column) =>
      isInside({ x: column * 16 + 8, y: row * 16 + 8 }, corners(STEPPED)) ? 0 : gid,
    ),
  );
const thinWalls = pairs(STEPPED).map(([[x1, y1], [x2, y2]]) =>
  wall(Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1) + 1e-5, Math.abs(y2 - y1) + 1e-5),
);
/** One polygon: a large square with the room cut out of it. */
const OUTSIDE = [[-50, -50], [-50, 250], [250, 250], [250, -50], [-50, -50]]; // prettier-ignore
const ROOMS = {
  tiles: (isometric) => ({ floor: STEPPED, layer: tiles(rows(isometric ? 4 : 2)) }),
  'a solid layer': () => ({ floor: STEPPED, layer: tiles(rows(3), { class: 'solid' }) }),
  'thin rectangles': () => ({ floor: STEPPED, layer: objects(thinWalls) }),
  'a polyline': () => ({
    floor: JAGGED,
    layer: objects([line('polyline', [...JAGGED, JAGGED[0]], { type: 'solid' })]),
  }),
  'a concave polygon': () => ({
    floor: JAGGED,
    layer: objects([line('polygon', [...OUTSIDE, ...JAGGED, JAGGED[0]], { type: 'solid' })]),
  }),
};

const shaped = (...shapes) => ({ size: [12, 12], color: RED, shapes });
const PICTURES = [
  { size: [32, 16], color: RED, shapes: [line('polygon', [[16, 0], [32, 8], [16, 16], [0, 8]])] }, // prettier-ignore
  block(10, 6),
  block(16, 1),
  shaped({ ellipse: true, x: 0, y: 4, width: 12, height: 8 }),
  shaped(line('polygon', [[0, 0], [4, 0], [4, 8], [12, 8], [12, 12], [0, 12]])), // prettier-ignore
  shaped(line('polyline', [[0, 6], [12, 6]])), // prettier-ignore
  shaped({ x: 0, y: 0, width: 3, height: 3 }, { x: 9, y: 9, width: 3, height: 3 }),
];

function isInside({ x, y }, polygon) {
  const crosses = ([a, b]) =>
    a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
  return pairs(polygon).filter(crosses).length % 2 === 1;
}

function distanceToEdge({ x, y }, polygon) {
  const distances = pairs(polygon).map(([a, b]) => {
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const along = Math.max(0, Math.min(1, ((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy)));
    return Math.hypot(a.x + along * dx - x, a.y + along * dy - y);
  });
  return Math.min(...distances);
}

/** The points along the outlines that the entity's picture has now, which are not on the floor. */
function strayPoints(entity, floor) {
  const { outlines } = poseOf(entity).shape(entity.scene.projection.offsetToObject);
  return outlines
    .flatMap(({ points }) => pairs(points))
    .flatMap(([a, b]) =>
      [0, 0.25, 0.5, 0.75].map((share) => ({
        x: entity.x + a.x + (b.x - a.x) * share,
        y: entity.y + a.y + (b.y - a.y) * share,
      })),
    )
    .filter((point) => !isInside(point, floor) && distanceToEdge(point, floor) > SLACK);
}

const between = (min, max) => fc.integer({ min: min * 64, max: max * 64 }).map((n) => n / 64);
const speed = fc.oneof(between(-3, 3), between(-60, 60), fc.constantFrom(0, 16, -16, 500, -1e9));
const action = fc.record({
  who: fc.nat(),
  dx: speed,
  dy: speed,
  slide: fc.boolean(),
  change: fc.oneof(
    fc.constant({}),
    fc.constant({}),
    fc.record({ rotation: fc.oneof(between(-180, 180), fc.constantFrom(0, 45, 90)) }),
    fc.record({ scaleX: between(-1.5, 1.5), scaleY: between(0, 1.5) }),
    fc.record({ flipX: fc.boolean() }),
  ),
});
const mover = fc.record({
  gid: fc.integer({ min: 5, max: 10 }),
  settings: fc.constantFrom({}, {}, { pushes: true }, { carries: true }),
});
const play = [
  fc.array(mover, { minLength: 1, maxLength: 8 }),
  fc.array(action, { minLength: 60, maxLength: 60 }),
];

const cases = Object.keys(ROOMS).flatMap((room) => [
  [room, 'orthogonal'],
  [room, 'isometric'],
]);

test.each(cases)('nothing leaves a room of %s on an %s map', async (room, orientation) => {
  const isometric = orientation === 'isometric';
  const { floor, layer } = ROOMS[room](isometric);
  const map = { pictures: PICTURES, orientation, tilewidth: isometric ? 32 : 16 };
  const { spawn, step } = await world([], [layer], map);
  const seen = { walls: 0, turnsAtWalls: 0, crushes: 0 };

  const property = fc.property(...play, (movers, actions) => {
    const pile = movers.map(({ gid, settings }) => spawn(48, 48, settings, gid));
    try {
      for (const { who, dx, dy, slide, change } of actions) {
        const entity = pile[who % pile.length];
        Object.assign(entity, change);
        if (strayPoints(entity, corners(floor)).length > 0) seen.turnsAtWalls++;
        entity.move(dx, dy, { slide });
        step();
        if (entity.contacts.some(({ other }) => !(other instanceof Entity))) seen.walls++;
        if (pile.some(({ crushed }) => crushed)) seen.crushes++;
        expect(pile.flatMap((one) => strayPoints(one, corners(floor))).slice(0, 1)).toEqual([]);
      }
    } finally {
      for (const entity of pile) entity.remove();
    }
  });
  const numRuns = Number(process.env.RUNS ?? 25);
  fc.assert(property, { seed: 15, numRuns, endOnFailure: true });
  expect(seen.walls).toBeGreaterThan(200);
  expect(seen.turnsAtWalls).toBeGreaterThan(20);
  expect(seen.crushes).toBeGreaterThan(5);
});
