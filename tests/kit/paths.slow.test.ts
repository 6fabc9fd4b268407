// `Paths` against a flood fill, on seeded random maps.
import { expect, test } from 'vitest';
import { createScene, paintSprite } from '../../src/engine/index.ts';
import { isNear, Paths, walk } from '../../src/kit/index.ts';
import { seeded } from '../support/random.ts';
import { objects, RED, sceneOf, tiles } from '../support/scenes.ts';
import { arena, STEP, wall } from './arena.ts';

const [COLUMNS, ROWS] = [14, 11];

async function fromTiled({ solid, tile, isometric }, asShapes) {
  const shapes = solid.flatMap((line, row) =>
    line.flatMap((isSolid, column) =>
      isSolid ? wall(column * tile.x, row * tile.y, tile.x, tile.y) : [],
    ),
  );
  const cells = solid.map((line) => line.map((isSolid) => Number(isSolid && !asShapes)));
  const scene = await sceneOf({
    orientation: isometric ? 'isometric' : 'orthogonal',
    tilewidth: isometric ? 2 * tile.y : tile.x,
    tileheight: tile.y,
    pictures: [{ size: [4, 4], color: RED }],
    layers: [tiles(cells, { class: 'solid' }), objects(asShapes ? shapes : [])],
  });
  return { scene, sprite: scene.tiles.byGid(1) };
}

function fromCode({ solid, tile, isometric }) {
  const tileSize = { width: isometric ? 2 * tile.y : tile.x, height: tile.y };
  const sprite = paintSprite(4, 4, 'red');
  const rows = solid.map((line) => line.map((isSolid) => (isSolid ? '#' : '.')).join(''));
  const legend = { '#': { wall: sprite }, '.': sprite };
  return { scene: createScene({ tileSize, isometric, rows, legend }), sprite };
}

const MAKERS = {
  'tiles from code': fromCode,
  tiles: (map) => fromTiled(map, false),
  shapes: (map) => fromTiled(map, true),
};

/** The map has no border. A body covers `span` cells, and is named by the top-left one. */
function randomMap(random) {
  const isometric = random.chance(0.3);
  const tile = { x: random.int(8, 64), y: random.int(8, 64) };
  if (isometric || random.chance(0.7)) tile.x = tile.y;
  const share = () => random.pick([1, 0.75, random.real(0.3, 1), random.real(1, 2)]);
  const body = { width: tile.x * share(), height: tile.y * share() };
  const span = { x: Math.ceil(body.width / tile.x), y: Math.ceil(body.height / tile.y) };
  const density = 0.42 / (span.x * span.y) ** 0.8;
  const solid = Array.from({ length: ROWS }, () =>
    Array.from({ length: COLUMNS }, () => random.chance(density)),
  );
  const cells = [];
  for (let y = 0; y + span.y <= ROWS; y++) {
    for (let x = 0; x + span.x <= COLUMNS; x++) {
      const covered = solid.slice(y, y + span.y).flatMap((line) => line.slice(x, x + span.x));
      if (!covered.includes(true)) cells.push({ x, y });
    }
  }
  return { isometric, tile, body, span, solid, cells };
}

/** How many steps each cell is from `start`. */
function floodFill(cells, start) {
  const steps = new Map([[start, 0]]);
  for (const [cell, count] of steps) {
    for (const next of cells) {
      const isBeside = Math.abs(next.x - cell.x) + Math.abs(next.y - cell.y) === 1;
      if (isBeside && !steps.has(next)) steps.set(next, count + 1);
    }
  }
  return steps;
}

test.each(Object.keys(MAKERS))('among %s, it arrives just when a flood fill does', async (kind) => {
  const outcomes = { arrived: 0, stayed: 0 };
  for (let seed = 1; seed <= Number(process.env.SEEDS ?? 150); seed++) {
    const random = seeded(seed);
    const map = randomMap(random);
    const { tile, body, span, cells } = map;
    const { scene, sprite } = await MAKERS[kind](map);
    /** Anywhere in its cells. */
    const spawnIn = ({ x, y }) =>
      scene.spawn(sprite, {
        x: x * tile.x + random.real(0, span.x * tile.x - body.width),
        y: y * tile.y + random.real(0, span.y * tile.y - body.height),
        body: { x: 0, y: 0, ...body },
        className: 'ghost',
        ignores: ['ghost'],
      });
    const goal = random.pick(cells);
    const steps = floodFill(cells, goal);
    const target = spawnIn(goal);
    const paths = new Paths(target, body);

    for (const start of [
      random.pick(cells),
      random.pick([...steps.keys()]),
      [...steps.keys()].at(-1),
    ]) {
      const chaser = spawnIn(start);
      const story = `seed ${seed}, from ${start.x}, ${start.y} to ${goal.x}, ${goal.y}`;
      if (!steps.has(start)) {
        for (let step = 0; step < 20 && paths.wayFor(chaser); step++) scene.update(STEP);
        expect(paths.wayFor(chaser), story).toBeUndefined();
        outcomes.stayed++;
        continue;
      }
      const pace = Math.min(body.width, body.height, tile.x, tile.y) * random.real(0.08, 0.2);
      const gap = () => Math.hypot(chaser.x - target.x, chaser.y - target.y);
      const length = (steps.get(start) + 2) * Math.max(tile.x, tile.y);
      let overhang = 0;
      for (let left = (2 * length) / pace; left > 0 && gap() > 2 * pace; left--) {
        walk(chaser, paths.wayFor(chaser) ?? expect.unreachable(story), pace);
        scene.update(STEP);
        const { x, y } = chaser;
        const beyond = [x + body.width - COLUMNS * tile.x, y + body.height - ROWS * tile.y];
        overhang = Math.max(overhang, -x, -y, ...beyond);
      }
      expect(gap(), story).toBeLessThanOrEqual(2 * pace);
      expect(overhang, story).toBeLessThan(0.5);
      outcomes.arrived++;
    }
  }
  expect(outcomes.arrived).toBeGreaterThan(80);
  expect(outcomes.stayed).toBeGreaterThan(10);
});

test('200 chasers reach a moving target, and no step does more than its share', async () => {
  const room = [wall(0, 0, 400, 8), wall(0, 392, 400, 8), wall(0, 0, 8, 400), wall(392, 0, 8, 400)];
  const maze = [wall(96, 0, 16, 320), wall(192, 80, 16, 320), wall(288, 0, 16, 320)];
  const { box, run } = await arena([...room, ...maze]);
  const ghost = { group: 'ghost', ignores: ['ghost'] };
  const target = box(350, 100, 12, ghost);
  const chasers = Array.from({ length: 200 }, (_, at) =>
    box(20 + (at % 10) * 7, 30 + Math.floor(at / 10) * 14, 12, ghost),
  );
  const paths = new Paths(target, chasers[0].bodyBounds);
  const arrived = new Set();
  const work = [];
  run(1200, (step) => {
    const before = paths.work;
    target.move(0, Math.sin(step / 40));
    for (const chaser of chasers) {
      walk(chaser, paths.wayFor(chaser) ?? { x: 0, y: 0 }, 80 * STEP);
      if (isNear(chaser, target, 12)) arrived.add(chaser);
    }
    work.push(paths.work - before);
  });
  expect(arrived.size).toBe(200);
  // The shares of the three searches and the scouts come to 1,400. Each may finish its last spot.
  expect(Math.max(...work)).toBeLessThanOrEqual(1500);
});

test('on a very large map, a far chaser leaves a dead end at once, whichever way it opens', async () => {
  for (let seed = 1; seed <= 20; seed++) {
    const random = seeded(seed);
    const [depth, width] = [random.int(40, 200), random.int(40, 120)];
    const [x, y] = [30_000, 30_000];
    // The back of the cup is between the chaser and the target.
    const side = random.pick([-1, 1]);
    const left = side < 0 ? x - 20 : x + 20 - depth;
    const cup = [
      wall(x + side * 24 - 4, y - width / 2 - 8, 8, width + 16),
      wall(left, y - width / 2 - 8, depth, 8),
      wall(left, y + width / 2, depth, 8),
    ];
    const { box, run } = await arena(cup, { width: 4000, height: 4000 });
    const [chaser, target] = [box(x, y), box(x + side * 29_000, y + random.int(-9000, 9000))];
    const paths = new Paths(target, chaser.bodyBounds);
    let travelled = 0;
    const steps = 30 + Math.ceil((2 * depth + width + 60) / 2);
    run(steps, (step) => {
      walk(chaser, paths.wayFor(chaser), 2);
      if (step === 30) travelled = Math.hypot(chaser.x - x, chaser.y - y);
    });
    expect(travelled, `seed ${seed}`).toBeGreaterThan(10);
    expect((chaser.x - x) * side, `seed ${seed}`).toBeGreaterThan(30);
  }
});

test('a far chaser that is walled in stands still, and leaves once a door opens', async () => {
  const pen = [wall(9000, 9000, 100, 8), wall(9000, 9092, 100, 8), wall(9000, 9000, 8, 100)];
  const door = { ...wall(9092, 9000, 8, 100), name: 'door' };
  const { scene, box, run } = await arena([...pen, door], { width: 1000, height: 1000 });
  const chaser = box(9050, 9050);
  const paths = new Paths(box(100, 100), chaser.bodyBounds);
  const follow = () => walk(chaser, paths.wayFor(chaser) ?? { x: 0, y: 0 }, 2);
  run(300, follow);
  expect(Math.hypot(chaser.x - 9050, chaser.y - 9050)).toBeLessThan(10);
  expect(paths.wayFor(chaser)).toBeUndefined();
  scene.findObject({ name: 'door' }).solid = false;
  run(240, follow);
  expect(Math.min(chaser.x, chaser.y)).toBeLessThan(9000);
});
