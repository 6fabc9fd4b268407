// A `Platformer` on seeded random terrain.
import { expect, test } from 'vitest';
import { Platformer } from '../../src/kit/index.ts';
import { seeded } from '../support/random.ts';
import { line } from '../support/scenes.ts';
import { arena, STEP, wall } from './arena.ts';

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 150) }, (_, at) => at + 1);

/** A basin, open to the sky, whose floor is made of peaks, round rocks, blocks and ledges. */
function basin(random, tile) {
  const shapes = [wall(-tile, 0, 14 * tile, tile)];
  for (const x of [-tile, 12 * tile]) shapes.push(wall(x, -2000, tile, 2000));
  for (let x = 0; x < 12 * tile;) {
    const [width, height] = [tile * random.real(0.5, 2.5), tile * random.real(0.02, 3)];
    const peak = [x + width * random.real(0, 1), -height];
    shapes.push(
      random.pick([
        line('polygon', [[x, 0], peak, [x + width, 0]], { type: 'solid' }),
        { ...wall(x, -width / 2, width, width), ellipse: true },
        wall(x, -height, width, height),
        wall(x, -height, width, height, { oneWay: 'up' }),
      ]),
    );
    x += width * random.pick([1, 1, random.real(0.6, 1.2)]);
  }
  return shapes;
}

function randomBody(random, tile) {
  const size = () => tile * random.real(0.4, 1.6);
  return random.chance(0.3) ? { radius: size() / 2 } : { width: size(), height: size() };
}

function randomIntent(random) {
  return { run: random.int(-1, 1), jump: random.chance(0.4), drop: random.chance(0.2) };
}

test('wherever a body comes to rest, it can jump', async () => {
  let wedged = 0;
  for (const seed of SEEDS) {
    const random = seeded(seed);
    const tile = random.int(8, 64);
    const { box, run } = await arena(basin(random, tile));
    const hero = box(0, 0, 0, { body: randomBody(random, tile) });
    const body = new Platformer(hero);
    for (let drop = 0; drop < 4; drop++) {
      Object.assign(hero, { x: tile * random.real(2, 10), y: -5 * tile });
      for (let turn = 0; turn < 3; turn++) {
        const intent = randomIntent(random);
        run(random.int(5, 40), () => body.update(STEP, intent));
      }
      const intent = { drop: random.chance(0.3) };
      run(120, () => body.update(STEP, intent));
      const { x, y } = hero;
      run(3, () => body.update(STEP, intent));
      const story = `seed ${seed}, at ${x}, ${y}`;
      expect(Math.hypot(hero.x - x, hero.y - y), story).toBeLessThan(0.001);
      if (hero.cast(0, 1).normal.y > -0.64) wedged++;
      run(18, () => body.update(STEP, { jump: true }));
      expect(y - hero.y, story).toBeGreaterThan(50);
    }
  }
  expect(wedged).toBeGreaterThan(10);
});

test('a platform keeps its course, whatever its riders do', async () => {
  let stepsCarried = 0;
  for (const seed of SEEDS) {
    const random = seeded(seed);
    const tile = random.int(8, 64);
    const { box, run } = await arena([]);
    const raft = box(0, 0, 0, {
      body: { x: -4 * tile, y: 0, width: 8 * tile, height: tile / 2 },
      carries: true,
      oneWay: random.pick(['up', undefined]),
    });
    const riders = [-1, 1].map((side) => {
      const rider = box(side * tile, -3 * tile, 0, { body: randomBody(random, tile) });
      rider.pushes = random.chance(0.5);
      return { body: new Platformer(rider), intent: {} };
    });
    // Like a wasp that was stomped: it is solid, and is moved by setting y.
    const falling = box(random.real(-3, 3) * tile, -tile, tile / 2);
    const speed = { x: random.real(-90, 90), y: random.real(-90, 90) };
    run(150, () => {
      falling.y += 2;
      raft.move(speed.x * STEP, speed.y * STEP);
      for (const rider of riders) {
        if (random.chance(0.05)) rider.intent = randomIntent(random);
        rider.body.update(STEP, rider.intent);
        if (rider.body.ground?.other === raft) stepsCarried++;
      }
    });
    const offCourse = Math.hypot(raft.x - speed.x * 2.5, raft.y - speed.y * 2.5);
    expect(offCourse, `seed ${seed}`).toBeLessThan(0.001);
  }
  expect(stepsCarried).toBeGreaterThan(1000);
});
