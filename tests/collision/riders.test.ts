// Platforms keep their course and take their riders along, however either of them is moved.
import { expect, test } from 'vitest';
import { seeded } from '../support/random.ts';
import { place, wall, world } from './support.ts';

const seat = (rider, raft) => place({ x: rider.x - raft.x, y: rider.y - raft.y });
const falls = (entity) => entity.onUpdate(() => entity.move(0, 0.3));
const MOVES = {
  move: (entity, dx, dy) => entity.move(dx, dy),
  assignment: (entity, dx, dy) => Object.assign(entity, { x: entity.x + dx, y: entity.y + dy }),
};
const cases = Object.keys(MOVES).flatMap((how) => [
  [how, undefined],
  [how, 'up'],
]);

test.each(cases)('a lift moved by %s, oneWay %s, carries one who blinks', async (how, oneWay) => {
  const { box, spawn, step } = await world();
  const [lift, rider] = [box(0, 4, 32, 4, { carries: true, oneWay }), spawn(4, 0)];
  const { real, chance } = seeded(1);
  lift.onUpdate(() => MOVES[how](lift, real(-3, 3), real(-6, 6)));
  falls(rider);
  for (let count = 0; count < 200; count++) {
    rider.visible = chance(0.5);
    step();
    expect([seat(rider, lift), rider.crushed]).toEqual([[4, -4], false]);
  }
});

test('a lift that is moved by assignment goes through walls, and leaves its rider outside', async () => {
  const { box, spawn, step } = await world([wall(-50, -30, 200, 2)]);
  const [lift, rider] = [box(0, 4, 32, 4, { carries: true }), spawn(4, 0)];
  let wasCrushed = false;
  for (let count = 0; count < 60; count++) {
    lift.y -= 1;
    step();
    wasCrushed ||= rider.crushed;
  }
  expect([lift.y, rider.y, wasCrushed]).toEqual([-56, -20, true]);
});

test('a platform that teleports leaves its rider, and one who is hidden never stops it', async () => {
  const { box, spawn } = await world([wall(-50, 20, 200, 2)]);
  const [lift, rider] = [box(0, 4, 32, 4, { carries: true }), spawn(4, 0)];
  lift.teleport(2, 8);
  spawn(4, 20, { visible: false });
  lift.move(0, 12);
  expect([place(rider), place(lift)]).toEqual([[4, 0], [2, 20]]); // prettier-ignore
});

test.each([{ carries: true }, { fixed: true }])('one that is %o keeps its course', async (kind) => {
  const { box, spawn, step } = await world();
  const [raft, wasp] = [box(0, 8, 32, 8, kind), spawn(12, -0.5)];
  for (let count = 0; count < 30; count++) {
    wasp.teleport(raft.x + 12, wasp.y + 0.7);
    raft.move(0.5, 0);
    step();
    expect(raft.y).toBe(8);
  }
  expect(raft.x).toBe(15);
});

test.each([
  [1, 0],
  [-1, 0],
  [1, 1],
  [0, -1],
  [0, 1],
])(
  // prettier-ignore
  'a rider on the join of two platforms is carried once by %i, %i',
  async (dx, dy) => {
    for (const order of [1, -1]) {
      const { box, spawn, step } = await world();
      const settings = { carries: true, group: 'raft', ignores: ['raft'] };
      const rafts = [0, 32 * order].map((x) => box(x, 4, 32, 4, settings));
      const rider = spawn(order > 0 ? 28 : -4, 0);
      const before = seat(rider, rafts[0]);
      for (const raft of rafts) raft.onUpdate(() => raft.move(dx, dy));
      for (let count = 0; count < 20; count++) step();
      expect([place(rafts[0]), seat(rider, rafts[0])]).toEqual([[20 * dx, 4 + 20 * dy], before]);
    }
  },
);

test('a rider who stands still is always drawn on the same pixel of its raft', async () => {
  const { real, pick } = seeded(2);
  for (let run = 0; run < 12; run++) {
    const { scene, box, spawn, step } = await world();
    const top = real(0, 1);
    const raft = box(real(0, 1), top + 4, 32, 4, { carries: true });
    const rider = spawn(raft.x + pick([4.5, real(2, 20)]), top);
    const [dx, dy] = [pick([0.5, real(-1, 1)]), pick([0, real(-1, 1)])];
    raft.onUpdate(() => raft.move(dx, dy));
    falls(rider);
    const gaps = new Set();
    for (let count = 0; count < 60; count++) {
      step();
      scene.interpolate(pick([0.5, real(0, 1)]));
      gaps.add(seat(rider.bounds, raft.bounds).join());
    }
    expect(gaps.size).toBe(1);
  }
});

test.each([
  ['stands on', [0, -8], [0, 1]],
  ['leans on', [-8, 0], [1, 0]],
])('one who pushes and %s another who pushes does not crush it', async (_, from, by) => {
  const { spawn } = await world([wall(-99, 0, 200, 8), wall(8, -50, 8, 50)]);
  const [player, friend] = [spawn(0, 0, { pushes: true }), spawn(...from, { pushes: true })];
  friend.move(...by);
  expect([player.crushed, friend.contacts[0].other === player]).toEqual([false, true]);
  friend.carries = true;
  friend.move(...by);
  expect(player.crushed).toBe(true);
});

test('in a crowd of pushers, one move shifts only a few', async () => {
  const { spawn } = await world();
  const row = Array.from({ length: 50 }, (_, at) => spawn(at * 8, 0, { pushes: true }));
  row[47].move(1, 0);
  row[0].move(1, 0);
  expect(row.flatMap(({ x }, at) => (x === at * 8 ? [] : at))).toEqual([47, 48, 49]);
});

test('a gate from the map is scenery until it moves, whatever code it has', async () => {
  const { scene, spawn, step } = await world([{ gid: 2, x: 20, y: 4 }]);
  const [gate] = scene.entities;
  gate.onUpdate(() => {});
  gate.onEnter(() => {});
  step();
  spawn(0, 0, { pushes: true }).move(30, 0);
  const hit = scene.raycast({ x: 99, y: 0 }, { x: 0, y: 0 }, { fixed: true });
  expect([gate.x, hit.other === gate]).toEqual([20, true]);
  gate.move(0, 0);
  expect(gate.fixed).toBe(false);
});
