import { expect, test } from 'vitest';
import { Body } from '../../src/engine/collision/body.ts';
import { overlap, partsNear } from '../../src/engine/collision/queries.ts';
import { Shape, shapeOf } from '../../src/engine/collision/shape.ts';
import { drawnAt } from '../../src/engine/index.ts';
import { seeded } from '../support/random.ts';
import { CLEAR, line, objects, RED, tiles, viewOf } from '../support/scenes.ts';
import { place, wall, world } from './support.ts';

test('a ray gives the first solid, with the place, the normal and the distance', async () => {
  const slope = line('polygon', [[100, 100], [200, 0], [200, 100]], { type: 'solid' }); // prettier-ignore
  const { scene } = await world([wall(300, 0, 4, 100), slope, { x: 20, width: 9, height: 99 }]);
  const hit = scene.raycast({ x: 0, y: 50 }, { x: 1e6, y: 50 });
  expect([hit.other, place(hit), place(hit.normal)]).toEqual([
    scene.areas[1],
    [150, 50],
    [-0.71, -0.71],
  ]);
  expect(hit.distance).toBeCloseTo(150, 3);
  expect(scene.raycast({ x: 0, y: 50 }, { x: 149, y: 50 })).toBe(undefined);
  expect(scene.raycast({ x: 0, y: 50 }, { x: 0, y: 50 })).toBe(undefined);
  expect(() => scene.raycast({ x: 0, y: 50 }, { x: NaN, y: 0 })).toThrow(/NaN/);
});

test('no ray slips along a seam, or between tiles that meet at a corner', async () => {
  const { scene } = await world([], [tiles([[0, 2, 0, 2], [2, 0, 0, 2]])]); // prettier-ignore
  expect(place(scene.raycast({ x: 4, y: 4 }, { x: 28, y: 28 }))).toEqual([16, 16]);
  expect(place(scene.raycast({ x: 40, y: 16 }, { x: 99, y: 16 }))).toEqual([48, 16]);
  expect(scene.raycast({ x: 48, y: 8 }, { x: 99, y: 8 }).cell).toEqual({ x: 3, y: 0 });
  expect(scene.raycast({ x: 48, y: 8 }, { x: 40, y: 8 })).toBe(undefined);
});

test('a ray between two entities on a floor is stopped only by what is between', async () => {
  const { scene, spawn } = await world([wall(-99, 0, 999, 9)]);
  const [guard, thief] = [spawn(0, 0), spawn(90, 0)];
  expect(scene.raycast(guard, thief)).toBe(undefined);
  const crowd = spawn(40, 0, { className: 'crowd' });
  expect(scene.raycast(guard, thief).other).toBe(crowd);
  for (const filter of [{ fixed: true }, { ignores: ['crowd'] }, { level: 1 }]) {
    expect(scene.raycast(guard, thief, filter)).toBe(undefined);
  }
});

test('a circle finds what its rim reaches, not what its corners would', async () => {
  const { scene, spawn } = await world([{ x: -9, y: -2, width: 2, height: 4 }]);
  const [near, corner] = [spawn(9, 4, { solid: false }), spawn(8, 16)];
  expect(scene.overlapping({ x: 0, y: 0, radius: 10 })).toEqual([scene.areas[0], near]);
  expect(scene.overlapping({ x: 0, y: 0, width: 10, height: 10 })).toEqual([near, corner]);
});

test('a body fits where it only touches, and one-way shapes leave a place free', async () => {
  const ledge = wall(0, 40, 30, 4, { properties: { oneWay: true } });
  const { scene, spawn } = await world([ledge, { gid: 1, x: 50, y: 8 }], [tiles([[2]])]);
  const mover = spawn(20, 8);
  const spots = [[16, 8], [15.9, 8], [21, 8], [45, 8], [4, 45]]; // prettier-ignore
  expect(spots.map(([x, y]) => mover.fits(x, y))).toEqual([true, false, true, false, true]);
  const isFree = (x, filter) => scene.isFree({ x, y: 0, width: 4, height: 4 }, filter);
  const fixed = { fixed: true };
  expect([isFree(20), isFree(20, fixed), isFree(50, fixed)]).toEqual([false, true, false]);
});

test('bodies far apart are told apart, though the grid wraps around', async () => {
  const { scene, spawn } = await world([], [objects([])]);
  const all = [0, 4096, -8192, 1e7].map((x) => spawn(x, x));
  for (const one of all)
    expect(scene.overlapping({ x: one.x, y: one.y, radius: 9 })).toEqual([one]);
  expect(scene.overlapping({ x: -1e9, y: -1e9, width: 2e9, height: 2e9 })).toEqual(all);
});

test.each([true, false])(
  'drawnAt finds the front entity by its pixels, plain: %s',
  async (plain) => {
    const half = { size: [16, 16], color: (x) => (x < 8 ? RED : CLEAR) };
    const { scene, spawn } = await world([], [tiles([[3, 3, 3]])], { pictures: [half] });
    const [back, front] = [spawn(0, 16, { name: 'back' }, 3), spawn(0, 17, { name: 'front' }, 4)];
    spawn(0, 18, { tangible: false }, 3);
    const { renderer, camera, draw } = viewOf(scene, { zoom: 2, plain });
    draw();
    const at = (x) => drawnAt(renderer, camera, { x, y: 10 })?.name;
    expect([at(15), at(16), at(40), at(120)]).toEqual([
      front.name,
      back.name,
      undefined,
      undefined,
    ]);
  },
);

test('the quick test for deep overlaps never disagrees with the exact one', () => {
  const { real, int, pick } = seeded(4);
  const point = () => ({ x: int(-8, 8), y: int(-8, 8) });
  const makers = [
    () => shapeOf({ ...point(), radius: int(0, 8) }),
    () => shapeOf({ ...point(), width: int(0, 12), height: int(0, 12) }),
    () => new Shape([{ points: Array.from({ length: int(3, 4) }, point), closed: true }]),
  ];
  const body = () =>
    new Body({}, false).put(pick(makers)(), pick([point(), { x: real(-9, 9), y: 0 }]));
  const pairs = Array.from({ length: 3000 }, () => [body(), body()]);
  const exact = pairs.map(([a, b]) => partsNear(a, b).some(({ isOverlapped }) => isOverlapped));
  expect(pairs.map(([a, b]) => overlap(a, b))).toEqual(exact);
  expect(exact.filter(Boolean).length).toBeGreaterThan(500);
});
