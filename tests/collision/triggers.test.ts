import { expect, test, vi } from 'vitest';
import { BodyGrid } from '../../src/engine/collision/grid.ts';
import { overlap } from '../../src/engine/collision/queries.ts';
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
