import { expect, test } from 'vitest';
import { BLUE, objects, pivot, RED, sceneOf, tiles, viewOf } from '../support/scenes.ts';

const ACTOR = {
  size: [8, 8],
  color: RED,
  shapes: [pivot(4, 4), { x: 0, y: 0, width: 8, height: 8 }],
};
const strip = (x, properties) => ({ x, y: 0, width: 12, height: 32, properties });

/** A deck along y = 0..32, with ramps at both ends, and a wall under it at x = 70. */
const bridge = (...actors) =>
  sceneOf({
    pictures: [ACTOR, { size: [128, 32], color: BLUE }],
    layers: [
      tiles([[0], [2]], { name: 'deck', properties: { level: 1 } }),
      objects(actors.map((actor) => ({ gid: 1, y: 20, ...actor }))),
      objects([
        ...[strip(10, { toLevel: 0 }), strip(22, { toLevel: 1 })],
        ...[strip(100, { toLevel: 1 }), strip(112, { toLevel: 0 })],
        { ...strip(70), type: 'solid' },
      ]),
    ],
  });

test('one on the deck and one beneath draw lower, deck, upper, and do not collide', async () => {
  const scene = await bridge(
    { name: 'upper', x: 50, properties: { level: 1 } },
    { name: 'lower', x: 50 },
  );
  expect(viewOf(scene).order()).toEqual(['lower', 'deck', 'upper']);
  const [upper, lower] = scene.entities;
  expect(upper.overlapping()).toEqual([]);
  upper.move(30, 0);
  lower.move(30, 0);
  expect([upper.x, lower.x].map(Math.round)).toEqual([80, 62]);
});

test('crossing goes up, over the wall, and down again, even in one long move', async () => {
  const [walker] = (await bridge({ x: 0 })).entities;
  walker.move(60, 0);
  expect(walker.level).toBe(1);
  walker.move(70, 0);
  expect([Math.round(walker.x), walker.level]).toEqual([130, 0]);
});

test('turning back halfway up the ramp ends on the ground', async () => {
  const [walker] = (await bridge({ x: 0 })).entities;
  walker.move(24, 0);
  expect(walker.level).toBe(1);
  walker.move(-24, 0);
  expect(walker.level).toBe(0);
});

test('assigning a position changes level too, and any level can be spawned on', async () => {
  const scene = await bridge({ name: 'walker', x: 0 });
  const [walker] = scene.entities;
  walker.x = 24;
  scene.spawn(walker.sprite, { name: 'bird', x: 50, y: 10, level: 7 });
  scene.spawn(walker.sprite, { name: 'mole', x: 50, y: 30, level: -1 });
  expect(viewOf(scene).order()).toEqual(['mole', 'deck', 'walker', 'bird']);
});

test('an area with a level of its own leaves those on other levels alone', async () => {
  const layers = [objects([{ gid: 1, x: 0, y: 20 }, strip(22, { level: 1, toLevel: 2 })])];
  const [walker] = (await sceneOf({ pictures: [ACTOR], layers })).entities;
  walker.x = 24;
  expect(walker.level).toBe(0);
  walker.level = 1;
  walker.x = 25;
  expect(walker.level).toBe(2);
});
