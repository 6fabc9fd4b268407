import { expect, test, vi } from 'vitest';
import { BodyGrid } from '../../src/engine/collision/grid.ts';
import { overlap } from '../../src/engine/collision/queries.ts';
import { overlaps, rect } from '../../src/engine/index.ts';
import { seeded } from '../support/random.ts';
import { wall, world } from './support.ts';

vi.mock('../../src/engine/collision/queries.ts', { spy: true });

function listen(entity) {
  const events = [];
  entity.onEnter(({ name }) => events.push(`+${name}`));
  entity.onLeave(({ name }) => events.push(`-${name}`));
  return events;
}

test.each([true, false])('a fast shot, solid: %s, enters every thin area', async (solid) => {
  const { box, step } = await world([{ name: 'gate', x: 100, y: -99, width: 8, height: 999 }]);
  const logs = Array.from({ length: 20 }, (_, at) => {
    const shot = box(at * 1.5, at * 10, 4, 4, { solid });
    shot.onUpdate((seconds) => shot.move(1800 * seconds, 0));
    return listen(shot);
  });
  for (let count = 0; count < 10; count++) step();
  expect(logs).toEqual(Array(20).fill(['+gate', '-gate']));
});

test('one who stands still hears of what passes through it, but not of what is put past it', async () => {
  const { spawn, step } = await world();
  const events = listen(spawn(50, 0, {}, 3));
  spawn(0, 0, { name: 'shot' }, 3).move(200, 0);
  spawn(0, 0, { name: 'wizard' }, 3).x = 200;
  step();
  expect(events).toEqual(['+shot', '-shot']);
});

test('a shot that ends on entering hits the nearest, and nothing behind a wall', async () => {
  const { spawn, step } = await world([wall(150, -50, 1, 100)]);
  for (const x of [200, 100, 50]) spawn(x, 0, { name: `at ${x}` }, 3);
  const [first, piercing] = [spawn(0, 0, { ignores: ['shot'] }), spawn(0, 0, { group: 'shot' })];
  const hits = [];
  first.onEnter(({ name }) => [hits.push(name), first.remove()]);
  piercing.onEnter(({ name }) => hits.push(`through ${name}`));
  first.move(300, 0);
  piercing.move(300, 0);
  step();
  expect(hits).toEqual(['at 50', 'through at 50', 'through at 100']);
});

test('blinking sets off no hazard again, and staying hidden is leaving', async () => {
  const { spawn, step } = await world();
  const events = listen(spawn(0, 0, {}, 3));
  const player = spawn(0, 0, { name: 'player' });
  for (let count = 0; count < 120; count++) {
    step();
    player.visible = count % 12 > 5;
  }
  expect(events).toEqual(['+player']);
  player.visible = false;
  for (let count = 0; count < 40; count++) step();
  player.visible = true;
  step();
  expect(events).toEqual(['+player', '-player', '+player']);
});

test('an area made in code is entered, moved and removed', async () => {
  const { scene, spawn, step } = await world();
  const enemy = spawn(0, 0);
  const events = listen(enemy);
  const sword = scene.addArea({ name: 'sword', x: 30, y: -4, radius: 6 });
  for (const x of [30, 12, 13, 40, 0]) {
    sword.moveTo(x, -4);
    step();
  }
  sword.remove();
  sword.remove();
  step();
  expect([events, scene.areas]).toEqual([['+sword', '-sword', '+sword', '-sword'], []]);
  scene.addArea({ x: 20, y: -20, width: 2, height: 40, solid: true });
  expect(enemy.move(50, 0).x).toBe(-38);
  expect(() => scene.addArea({ x: NaN, y: 0, radius: 1 })).toThrow(/is at NaN, 0/);
});

test('coins that lie still in a heap test no shapes, and a walker is tested once by each', async () => {
  const { spawn, step } = await world();
  let entered = 0;
  for (let at = 0; at < 200; at++) {
    const coin = spawn(at % 20, at / 20, { solid: false });
    coin.onUpdate(() => (coin.z = 2 - coin.z));
    coin.onEnter(({ name }) => name === 'walker' && entered++);
  }
  step();
  overlap.mockClear();
  step();
  expect(overlap).toHaveBeenCalledTimes(0);
  spawn(0, 12, { name: 'walker', body: { x: -9, y: -40, width: 60, height: 60 } });
  step();
  expect([overlap.mock.calls.length, entered]).toEqual([200, 200]);
});

test('moves never index sparks, and nothing ever indexes or finds what is not tangible', async () => {
  const { scene, spawn, step } = await world();
  const player = spawn(0, 0);
  const [spark, smoke] = [spawn(0, 0, {}, 3), spawn(0, 0, { tangible: false })];
  const insert = vi.spyOn(BodyGrid.prototype, 'insert');
  const indexed = () => new Set(insert.mock.calls.map(([body]) => body.owner));
  for (let count = 0; count < 5; count++) {
    for (const one of [spark, smoke]) Object.assign(one, { x: count, rotation: count }).move(0, 1);
    player.move(1, 0);
    step();
  }
  expect([...indexed()]).toEqual([player]);
  expect(player.overlapping()).toEqual([spark]);
  expect(scene.overlapping({ x: 0, y: 0, radius: 50 })).toEqual([player, spark]);
  expect(indexed().has(smoke)).toBe(false);
  insert.mockRestore();
});

test.each([
  ['removes itself', (shot) => shot.remove()],
  ['hides', (shot) => (shot.visible = false)],
])('a shot that %s at a wall has entered the target before it, for both', async (_, end) => {
  for (let start = 0; start < 20; start++) {
    const { box, step } = await world([wall(100, -50, 8, 100)]);
    const makeTarget = () => listen(box(92, 4, 6, 8, { name: 'target', solid: false }));
    const early = start % 2 ? makeTarget() : undefined;
    const shot = box(start, 0, 2, 2, { name: 'shot' });
    const fromShot = listen(shot);
    const stop = shot.onUpdate(() => {
      shot.move(20, 0);
      if (shot.contacts.length === 0) return;
      stop();
      end(shot);
    });
    const fromTarget = early ?? makeTarget();
    for (let count = 0; count < 8; count++) step();
    expect([fromShot[0], fromTarget]).toEqual(['+target', ['+shot', '-shot']]);
  }
});

test.each([
  ['ends in the other', (shot) => shot.move(104, 0)],
  ['removes itself at a wall', (shot) => [shot.move(300, 0), shot.remove()]],
])('of two targets that each remove a shot, only the nearer is hit, if it %s', async (_, fire) => {
  const { spawn, step } = await world([wall(150, -50, 1, 100)]);
  const hits = [];
  for (const x of [100, 50]) spawn(x, 0, {}, 3).onEnter((shot) => [hits.push(x), shot.remove()]);
  fire(spawn(0, 0));
  step();
  step();
  expect(hits).toEqual([50]);
});

test.each([
  ['moves', (shot) => shot.move(50, 0)],
  ['is put', (shot) => shot.teleport(50, 0)],
])('of two targets that a shot %s into, only the one that it ends on hears', async (_, fire) => {
  for (const turn of [0, 1, 2]) {
    const { spawn, step } = await world();
    const [a, b] = ['a', 'b'].map((name) => spawn(50, 0, { name, group: 't', ignores: ['t'] }, 3));
    const shot = spawn(0, 0, { name: 'shot' });
    const heard = [];
    // Whichever of the three listens first.
    for (const it of [shot, a, b, shot, a].slice(turn, turn + 3)) {
      it.onEnter(({ name }) => [heard.push(`${it.name}:${name}`), shot.remove()]);
    }
    fire(shot);
    step();
    step();
    expect(heard.sort().join()).toMatch(/^(a:shot,shot:a|b:shot,shot:b)$/);
  }
});

test('a listener that is added later hears of those inside, and a stopped one of nothing', async () => {
  const { spawn, step } = await world();
  const [mine, player] = [spawn(0, 0, {}, 3), spawn(0, 0, { name: 'player' })];
  const first = listen(mine);
  mine.onEnter(expect.unreachable)();
  step();
  const second = listen(mine);
  step();
  player.ignores = [mine];
  step();
  expect([first, second]).toEqual(Array(2).fill(['+player', '-player']));
});

test('enter and leave always agree with a plain test of every pair', async () => {
  const { spawn, step } = await world();
  const { real, int, pick, chance } = seeded(3);
  const groups = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', undefined];
  const changes = [
    (it) => it.move(real(-30, 30), real(-30, 30)),
    (it) => it.teleport(real(0, 60), real(0, 60)),
    (it) => (it.group = pick(groups)),
    (it) => (it.ignores = chance(0.6) ? [it.group ?? 'a'] : [pick(groups) ?? 'b']),
    (it) => (it.solid = chance(0.3)),
    (it) => (it.tangible = chance(0.8)),
    (it) => (it.level = int(0, 3) >> 1),
    (it) => (it.body = { width: real(2, 30), height: real(2, 30) }),
  ];
  const all = Array.from({ length: 30 }, () => spawn(real(0, 60), real(0, 60)));
  const listening = all.slice(0, 20).map((entity) => {
    const inside = new Set();
    entity.onEnter((other) => expect(inside.size).toBe(inside.add(other.order).size - 1));
    entity.onLeave((other) => expect(inside.delete(other.order)).toBe(true));
    return { entity, inside };
  });
  const heeds = (a, b) => a.tangible && a.level === b.level && !a.ignores.includes(b.group);
  const shrunk = ({ bodyBounds: { x, y, width, height } }) =>
    rect(x, y, width - 1e-6, height - 1e-6);
  const meets = (a, b) => a !== b && heeds(a, b) && heeds(b, a) && overlaps(shrunk(a), shrunk(b));
  let pairs = 0;
  for (let round = 0; round < 80; round++) {
    for (let count = 0; count < 12; count++) pick(changes)(pick(all));
    step();
    for (const { entity, inside } of listening) {
      const expected = all.filter((other) => meets(entity, other)).map(({ order }) => order);
      expect([...inside].sort((a, b) => a - b)).toEqual(expected);
      pairs += inside.size;
    }
  }
  expect(pairs).toBeGreaterThan(500);
});

test('a crowd that ignores itself is not even indexed for its own moves', async () => {
  const { spawn, step } = await world([wall(20, -50, 1, 100)]);
  const crowd = [0, 1, 2].map((x) => spawn(x, 0, { group: 'bat', ignores: ['bat'] }));
  const insert = vi.spyOn(BodyGrid.prototype, 'insert');
  for (const bat of crowd) bat.move(30, 0);
  step();
  expect([crowd.map(({ x }) => x), insert.mock.calls.length]).toEqual([[12, 12, 12], 1]);
  insert.mockRestore();
  expect(spawn(-20, 0).move(40, 0).x).toBe(-16);
});
