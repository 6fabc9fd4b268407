import { expect, test } from 'vitest';
import { seeded } from '../support/random.ts';
import { objects, RED, sceneOf } from '../support/scenes.ts';

const pictures = [
  { size: [8, 20], color: RED, shapes: [{ x: 0, y: 10, width: 8, height: 10 }] },
  { size: [15, 7], color: RED, shapes: [{ x: 1, y: 1, width: 9, height: 5 }] },
];
const twoKinds = () =>
  sceneOf({ pictures, layers: [objects([1, 2].map((gid) => ({ gid, x: 0, y: 30 })))] });

test('after any scales, turns, flips and sprites, an entity is as one that was spawned so', async () => {
  const scene = await twoKinds();
  const sprites = scene.entities.map(({ sprite }) => sprite);
  const place = { x: 200, y: 200 };
  const entity = scene.spawn(sprites[0], place);
  const { real, pick, chance } = seeded(1);
  for (let round = 0; round < 200; round++) {
    if (chance(0.2)) entity.sprite = pick(sprites);
    if (chance(0.5)) entity.rotation = pick([0, 90, real(-360, 360)]);
    if (chance(0.5)) entity.scaleX = pick([1, real(0.2, 3)]);
    if (chance(0.2)) entity.flipX = chance(0.5);
    const { sprite, rotation, scaleX, flipX } = entity;
    const fresh = scene.spawn(sprite, { ...place, rotation, scaleX, flipX });
    expect(entity.bounds).toEqual(fresh.bounds);
    expect(entity.bodyBounds).toEqual(fresh.bodyBounds);
    fresh.remove();
  }
});

test('a function that one entity is given twice runs once a step, and can be given again', async () => {
  const scene = await twoKinds();
  const [first, second] = scene.entities;
  let runs = 0;
  const count = () => runs++;
  first.onUpdate(count);
  const stop = first.onUpdate(count);
  second.onUpdate(count);
  scene.update(1 / 60);
  expect(runs).toBe(2);
  stop();
  scene.update(1 / 60);
  expect(runs).toBe(3);
  first.onUpdate(count);
  scene.update(1 / 60);
  expect(runs).toBe(5);
});
