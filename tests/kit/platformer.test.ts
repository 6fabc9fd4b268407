import { describe, expect, test } from 'vitest';
import { Platformer } from '../../src/kit/index.ts';
import { line } from '../support/scenes.ts';
import { arena, STEP, wall } from './arena.ts';

const FLOOR = wall(-1000, 300, 3000, 20);
// prettier-ignore
const hill = (rise) =>
  line('polygon', [[100, 300], [200, 300 - rise], [300, 300]], { type: 'solid' });

/** A body that has come to rest. `play` gives its place after each step. */
async function standing(shapes, x = 50, y = 300) {
  const world = await arena(shapes);
  const hero = world.box(x, y);
  const body = new Platformer(hero);
  const play = (steps, intent = {}) => {
    const places = [];
    world.run(steps, () => {
      body.update(STEP, intent);
      places.push({ x: hero.x, y: hero.y, onGround: Boolean(body.ground) });
    });
    return places;
  };
  play(60);
  return { ...world, hero, body, play };
}

const highest = (places) => Math.min(...places.map(({ y }) => y));

describe('jumping', () => {
  test('a held button gives the full height, once, and a tap a lower one', async () => {
    const { play, body } = await standing([FLOOR]);
    const events = [];
    body.onJump = () => events.push('jump');
    body.onLand = () => events.push('land');
    expect(300 - highest(play(120, { jump: true }))).toBeCloseTo(56, 0);
    expect(events).toEqual(['jump', 'land']);
    play(1);
    play(2, { jump: true });
    expect(300 - highest(play(60))).toBeGreaterThan(15);
    play(1, { jump: true });
    expect(300 - highest(play(60))).toBeLessThan(28);
  });

  test.each([
    [4, true],
    [9, false],
  ])('%i steps after running off an edge, a jump is %s', async (late, jumps) => {
    const { play, body } = await standing([wall(0, 300, 80, 20)]);
    while (body.ground) play(1, { run: 1 });
    play(late, { run: 1 });
    play(1, { run: 1, jump: true });
    expect(body.speedY < 0).toBe(jumps);
  });

  test.each([
    [20, true],
    [90, false],
  ])('pressed %i px above the floor, a jump on landing is %s', async (above, jumps) => {
    const { play, hero, body } = await standing([FLOOR]);
    body.launch(150);
    while (body.speedY < 0 || hero.y < 300 - above) play(1);
    expect(play(30, { jump: true }).at(-1).onGround).toBe(!jumps);
  });

  test('there is no second jump in the air, and a launch ignores the button', async () => {
    const { play, body } = await standing([FLOOR]);
    body.launch(100);
    const places = [...play(2), ...play(2, { jump: true }), ...play(60)];
    expect(300 - highest(places)).toBeCloseTo(100, 0);
  });

  test('a ceiling ends the rise at once', async () => {
    const { play } = await standing([FLOOR, wall(0, 260, 100, 10)]);
    const places = play(22, { jump: true });
    expect(highest(places)).toBeCloseTo(282, 1);
    expect(places.at(-1).onGround).toBe(true);
  });
});

describe.each([25, 50, 100])('a hill that rises %i px in 100', (rise) => {
  test('holds a body still', async () => {
    const { hero } = await standing([FLOOR, hill(rise)], 150, 150);
    expect(hero.x).toBeCloseTo(150, 6);
    expect(hero.y).toBeCloseTo(300 - 0.56 * rise, 1);
  });

  test.each([1, -1])('is crossed at full speed with no hop, running %i', async (run) => {
    const { play } = await standing([FLOOR, hill(rise)], 200 - 150 * run);
    const places = play(164, { run });
    expect(places.filter(({ onGround }) => !onGround)).toEqual([]);
    expect((places.at(-1).x - 200) * run).toBeGreaterThan(143);
  });

  test('loses no jump, uphill or down', async () => {
    for (let steps = 25; steps < 140; steps += 6) {
      const { play, hero } = await standing([FLOOR, hill(rise)]);
      play(steps, { run: 1 });
      const { y } = hero;
      expect(y - highest(play(25, { run: 1, jump: true }))).toBeGreaterThan(55);
    }
  });
});

test('a face that is too steep cannot be climbed or stood on', async () => {
  const { play, hero } = await standing([FLOOR, hill(200)], 160, 100);
  expect(hero.y).toBeCloseTo(300, 1);
  expect(highest(play(120, { run: 1 }))).toBeGreaterThan(297);
});

test('a wall stops it, and it can jump beside that wall', async () => {
  const { play, hero, body } = await standing([FLOOR, wall(100, 0, 10, 300)]);
  play(60, { run: 1 });
  expect([Math.round(hero.x), body.speedX, body.wall.normal.x]).toEqual([94, 0, -1]);
  expect(300 - highest(play(40, { run: 1, jump: true }))).toBeCloseTo(56, 0);
});

test('it jumps up through a ledge and drops down through it, but not through a floor', async () => {
  const { play, hero } = await standing([FLOOR, wall(0, 260, 100, 6, { oneWay: 'up' })]);
  play(60, { jump: true });
  expect(hero.y).toBeCloseTo(260, 1);
  play(1, { drop: true });
  play(40);
  expect(hero.y).toBeCloseTo(300, 1);
  expect(play(10, { drop: true }).every(({ onGround }) => onGround)).toBe(true);
});

test.each([
  [1, 0],
  [0.5, -1],
  [-0.5, 2],
])('it rides a platform that moves by %f, %f in a step', async (dx, dy) => {
  const { box, run } = await arena([]);
  const raft = box(50, 340, 40, { carries: true });
  const hero = box(50, 300);
  const body = new Platformer(hero);
  run(60, () => {
    body.update(STEP);
    expect(body.ground?.other).toBe(raft);
    raft.move(dx, dy);
  });
  expect(hero.x).toBeCloseTo(50 + 60 * dx, 1);
  expect(hero.y).toBeCloseTo(300 + 60 * dy, 1);
});

test('setting speedY throws a body that stands', async () => {
  const { play, body } = await standing([FLOOR]);
  body.speedY = -250;
  expect(300 - highest(play(40))).toBeCloseTo(28.4, 0);
});

describe('corners', () => {
  test.each([
    [1, 56],
    [3, 56],
    [5, 18],
  ])('a jump that clips one by %i px rises %i px', async (overlap, height) => {
    const { play } = await standing([FLOOR, wall(56 - overlap, 250, 50, 20)]);
    expect(300 - highest(play(40, { jump: true }))).toBeCloseTo(height, 0);
  });

  test.each([
    [0.25, {}],
    [3, {}],
    [0.25, { oneWay: 'up' }],
  ])('a floor that is %f px higher is run onto at full speed (%o)', async (rise, properties) => {
    const floors = [wall(0, 300, 100, 20), wall(100, 300 - rise, 200, 20, properties)];
    const { play, hero } = await standing(floors);
    expect(play(60, { run: 1 }).every(({ onGround }) => onGround)).toBe(true);
    expect(hero.x).toBeGreaterThan(155);
    expect(hero.y).toBeCloseTo(300 - rise, 3);
  });

  test('a higher step is a wall', async () => {
    const { play, hero } = await standing([FLOOR, wall(100, 296, 50, 4)]);
    play(60, { run: 1 });
    expect([hero.x, hero.y]).toEqual([94, 300]);
  });
});

describe.each(['before', 'after'])('with a platform that moves %s it in each step', (order) => {
  async function riding(speed, settings) {
    const { box, run } = await arena([]);
    const raft = box(50, 316, 16, { carries: true, ...settings });
    const hero = box(50, 300);
    const body = new Platformer(hero);
    const play = (steps, intent) =>
      run(steps, () => {
        if (order === 'after') body.update(STEP, intent);
        raft.move(speed.x * STEP, speed.y * STEP);
        if (order === 'before') body.update(STEP, intent);
      });
    play(30);
    expect(body.ground.other).toBe(raft);
    return { raft, hero, body, play };
  }

  test.each([60, -150])('a jump with no steering lands on it, at %i px/s', async (x) => {
    const { raft, hero, body, play } = await riding({ x, y: 0 });
    const seat = hero.x - raft.x;
    play(20, { jump: true });
    expect(body.ground).toBeUndefined();
    play(40, { jump: true });
    expect(body.ground.other).toBe(raft);
    expect(Math.abs(hero.x - raft.x - seat)).toBeLessThan(3);
  });

  test.each([-90, 0, 90, 200])('one press drops through it, at %i px/s down', async (y) => {
    const { raft, hero, play } = await riding({ x: 0, y }, { oneWay: 'up' });
    play(1, { drop: true });
    play(30);
    expect(hero.y).toBeGreaterThan(raft.y);
  });

  test('a body that is put elsewhere in mid-jump falls straight down', async () => {
    const { hero, play } = await riding({ x: 60, y: 0 });
    play(5, { jump: true });
    hero.x = 400;
    play(20);
    expect(hero.x).toBe(400);
  });
});

describe('ladders', () => {
  const piece = (y) => ({ type: 'ladder', x: 46, y, width: 12, height: 20 });
  // The ladder leads through a hole as wide as the body, which has a one-way lid.
  const upstairs = [
    wall(0, 200, 46, 8),
    wall(58, 200, 90, 8),
    wall(46, 200, 12, 2, { oneWay: 'up' }),
  ];
  const HOUSE = [FLOOR, ...upstairs, ...[200, 220, 240, 260, 280].map(piece)];

  test('it climbs to the top, stands there, and climbs down again', async () => {
    const { play, hero, body } = await standing(HOUSE, 48);
    expect(highest(play(150, { climb: -1 }))).toBe(200);
    expect([hero.y, body.climbing, Boolean(body.ground)]).toEqual([200, false, true]);
    play(50, { climb: 1 });
    expect(body.climbing).toBe(true);
    expect(hero.y).toBeCloseTo(250, 1);
    play(60, { climb: 1 });
    expect([hero.y, body.climbing, Boolean(body.ground)]).toEqual([300, false, true]);
  });

  test('it hangs on until it jumps or steps off', async () => {
    const { play, hero, body } = await standing(HOUSE);
    play(30, { climb: -1 });
    play(60);
    expect(hero.y).toBeCloseTo(270);
    play(5, { jump: true, climb: -1 });
    expect([body.climbing, body.speedY < -200]).toEqual([false, true]);
    play(16, { jump: true, climb: -1 });
    expect(body.climbing).toBe(true);
    play(20, { climb: 1 });
    expect(play(60, { run: 1 }).at(-1).y).toBe(300);
  });

  test('it stays on the ledge that a ladder stands on', async () => {
    const { play, hero } = await standing([wall(0, 300, 99, 4, { oneWay: 'up' }), piece(280)]);
    play(10, { climb: -1 });
    play(60, { climb: 1 });
    expect(hero.y).toBe(300);
  });

  test('away from a ladder, climbing does nothing', async () => {
    const { play } = await standing(HOUSE, 80);
    expect(highest(play(30, { climb: -1 }))).toBe(300);
  });
});

describe('walls', () => {
  const SHAFT = [FLOOR, wall(10, -500, 10, 800), wall(70, -500, 10, 800)];

  test.each([
    [0, false],
    [140, true],
  ])('with a wallJump of %i, a shaft is climbed: %s', async (wallJump, isClimbed) => {
    const { play, body } = await standing(SHAFT);
    body.wallJump = wallJump;
    const places = [1, -1, 1, -1, 1, -1].flatMap((run) => [
      ...play(20, { run, jump: true }),
      ...play(1, { run }),
    ]);
    expect(highest(places) < 100).toBe(isClimbed);
  });

  test('it slides slowly down a wall only while it runs against it', async () => {
    const { play, body } = await standing(SHAFT);
    body.wallSlide = 40;
    body.launch(200);
    play(60, { run: 1 });
    expect(body.speedY).toBe(40);
    play(10);
    expect(body.speedY).toBeGreaterThan(200);
  });
});
