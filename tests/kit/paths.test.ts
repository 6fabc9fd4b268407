import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { loadScene, Locator } from '../../src/engine/index.ts';
import { canSee, isNear, Paths, walk } from '../../src/kit/index.ts';
import { line, objects } from '../support/scenes.ts';
import { arena, STEP, wall } from './arena.ts';

const ROOM = [wall(0, 0, 400, 8), wall(0, 392, 400, 8), wall(0, 0, 8, 400), wall(392, 0, 8, 400)];

/** Walks until it is beside the target, and gives the places on the way. Undefined: never came. */
function chase(chaser, target, seconds = 30, paths = new Paths(target, chaser.bodyBounds)) {
  const places = [];
  chaser.ignores = [target];
  for (let step = 0; step < seconds * 60; step++) {
    const way = paths.wayFor(chaser);
    if (way) walk(chaser, way, 80 * STEP);
    chaser.scene.update(STEP);
    places.push({ x: chaser.x, y: chaser.y, level: chaser.level });
    if (isNear(chaser, target, 20)) return places;
  }
  return undefined;
}

const lowest = (places) => Math.max(...places.map(({ y }) => y));

describe('paths', () => {
  test.each([
    [5, 112],
    [12, 112],
    [30, 352],
  ])('a body of %i px takes the nearest gap that it fits through', async (size, gapEnd) => {
    const fence = [wall(192, 0, 16, 96), wall(192, 112, 16, 192), wall(192, 352, 16, 48)];
    const { box } = await arena([...ROOM, ...fence]);
    const places = chase(box(60, 60, size), box(340, 60));
    expect(lowest(places)).toBeGreaterThan(gapEnd - 20);
    expect(lowest(places)).toBeLessThan(gapEnd + 2);
  });

  test.each(['orthogonal', 'isometric'])(
    'it leaves a cup of thin lines, %s',
    async (orientation) => {
      // prettier-ignore
      const cup = line('polyline', [[100, 101], [203, 101], [203, 299], [100, 299]], { type: 'solid' });
      const { box } = await arena([...ROOM, cup], { orientation, tilewidth: 32 });
      const places = chase(box(180, 200), box(240, 200));
      expect(Math.min(...places.map(({ x }) => x))).toBeLessThan(100);
    },
  );

  test('there is no way through a shut door, and one once it opens', async () => {
    const door = { ...wall(192, 300, 16, 100), name: 'door' };
    const { scene, box } = await arena([...ROOM, wall(192, 0, 16, 300), door]);
    const [chaser, target] = [box(60, 60), box(340, 60)];
    const paths = new Paths(target, chaser.bodyBounds);
    expect(chase(chaser, target, 3, paths)).toBeUndefined();
    expect([chaser.x, chaser.y]).toEqual([60, 60]);
    scene.findObject({ name: 'door' }).solid = false;
    expect(lowest(chase(chaser, target, 30, paths))).toBeGreaterThan(300);
  });

  test('it gets out of a nook that lies between the spots of its grid', async () => {
    const { box } = await arena([...ROOM, wall(60, 0, 41, 24), wall(114, 0, 40, 24)]);
    expect(chase(box(107.5, 20), box(110, 300))).toBeDefined();
  });

  test('it comes near a target that stands where it does not fit', async () => {
    const { box } = await arena([...ROOM, wall(100, 0, 8, 300)]);
    expect(chase(box(300, 60, 24), box(11, 100, 4))).toBeDefined();
  });

  test('it takes the ramp to a target on a deck, though it could stand right beneath', async () => {
    const ramp = (x, toLevel) => ({ x, y: 320, width: 16, height: 48, properties: { toLevel } });
    const rails = [wall(0, 0, 8, 400), wall(0, 0, 400, 8), wall(300, 0, 8, 320)];
    const deck = objects([...rails, wall(0, 368, 400, 8)], { properties: { level: 1 } });
    const { box } = await arena([...ROOM, ramp(300, 1), ramp(316, 0)], { layers: [deck] });
    const [below, above] = [box(60, 60), box(60, 60, 12, { level: 1 })];
    expect(lowest(chase(below, above))).toBeGreaterThan(318);
    expect(lowest(chase(above, box(60, 60)))).toBeGreaterThan(318);
    expect([below.level, above.level]).toEqual([1, 0]);
  });

  test('in the village, it finds the deck of the bridge from the square', async () => {
    const locator = new Locator({ readFile: (url) => readFile(`public${new URL(url).pathname}`) });
    const scene = await loadScene('maps/village.tmx', { locator });
    const player = scene.findEntity({ className: 'player' });
    const ramps = scene.areas.filter(({ properties }) => properties.toLevel === 1);
    const middle = (axis, side) =>
      ramps.reduce((sum, ramp) => sum + ramp[axis] + ramp[side] / 2, 0) / ramps.length;
    const place = { x: middle('x', 'width'), y: middle('y', 'height'), level: 1 };
    expect(chase(player, scene.spawn(player.sprite, place), 60).at(-1).level).toBe(1);
  });

  test('on a map with no edge, a search ends at its range', async () => {
    const { box, run } = await arena(ROOM, { infinite: true });
    const chaser = box(200, 200);
    const paths = Object.assign(new Paths(box(-500, 200), chaser.bodyBounds), { range: 160 });
    run(100, () => expect(paths.wayFor(chaser)).toBeUndefined());
    expect(paths.work).toBeGreaterThan(1000);
    expect(paths.work).toBeLessThan(3000);
  });

  test('a far chaser on a large map sets off at once, and soon knows its way out of a cup', async () => {
    const cup = [wall(4900, 4900, 8, 200), wall(4900, 4900, 200, 8)];
    const { box, run } = await arena(cup, { width: 1000, height: 1000 });
    const [chaser, target] = [box(4930, 4930), box(100, 100)];
    const paths = new Paths(target, chaser.bodyBounds);
    expect(paths.wayFor(chaser).x).toBeLessThan(0);
    run(420, () => walk(chaser, paths.wayFor(chaser), 80 * STEP));
    expect(Math.min(chaser.x, chaser.y)).toBeLessThan(4900);
  });

  test('a chaser that is walled in does not keep the others from following the target', async () => {
    const { box, run } = await arena([...ROOM, wall(1000, 900, 8, 200)], {
      width: 1000,
      height: 1000,
    });
    const [prisoner, chaser, target] = [box(200, 200), box(960, 1000), box(900, 1000)];
    const paths = new Paths(target, chaser.bodyBounds);
    run(240, (step) => {
      if (step === 10) target.x = 1050;
      paths.wayFor(prisoner);
      walk(chaser, paths.wayFor(chaser), 100 * STEP);
    });
    expect(isNear(chaser, target, 20)).toBe(true);
  });

  test('it follows a target that has left the map only as far as the edge', async () => {
    const { box, run } = await arena([]);
    const chaser = box(100, 100);
    const paths = new Paths(box(-300, 200), chaser.bodyBounds);
    run(200, () => walk(chaser, paths.wayFor(chaser), 80 * STEP));
    expect(Math.abs(chaser.bodyBounds.x)).toBeLessThan(2);
  });
});

test('sight is blocked by walls, range and levels, but not by other movers', async () => {
  const { box } = await arena([wall(100, 0, 4, 100)]);
  const guard = box(50, 200);
  box(100, 200);
  expect(canSee(guard, box(150, 200))).toBe(true);
  expect(canSee(guard, box(170, 200), 100)).toBe(false);
  expect(canSee(guard, box(50, 220, 12, { level: 1 }))).toBe(false);
  expect(canSee(box(50, 50), box(150, 50))).toBe(false);
});
