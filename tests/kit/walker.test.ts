import { expect, test } from 'vitest';
import { addWalker, keepOnMap } from '../../src/kit/index.ts';
import { arena } from './arena.ts';

const WAYS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

/** Where a player's body ends up after a long walk each way, on a map of 4 by 4 cells. */
async function endsOn(map) {
  const { scene, box, run } = await arena([], { width: 4, height: 4, ...map });
  const players = WAYS.map((way) => {
    const player = box(30, 30, 8, { solid: false });
    addWalker(player, { direction: () => way });
    return player;
  });
  run(200);
  return { scene, bodies: players.map(({ bodyBounds }) => bodyBounds) };
}

test.each(['orthogonal', 'isometric'])('a player stops at the edge of an %s map', async (kind) => {
  const { scene, bodies } = await endsOn({ orientation: kind });
  for (const axis of ['x', 'y']) {
    const places = bodies.map((body) => body[axis]);
    expect(Math.min(...places)).toBeCloseTo(0);
    expect(Math.max(...places)).toBeCloseTo(4 * scene.map.tileHeight - 8);
  }
});

test('an infinite map has no edge', async () => {
  const { bodies } = await endsOn({ infinite: true });
  expect(bodies[0].x).toBeLessThan(-100);
});

test('a door just beyond the edge can still be entered', async () => {
  const { box, run } = await arena([{ type: 'door', x: -16, y: 0, width: 16, height: 64 }]);
  const [player, entered] = [box(30, 30), []];
  addWalker(player, { direction: () => ({ x: -1, y: 0 }) });
  player.onEnter(({ className }) => entered.push(className));
  run(60);
  expect(entered).toContain('door');
});

test('seen from the side, a body may still fall off the map', async () => {
  const { box } = await arena([]);
  const player = box(-20, 5000);
  keepOnMap(player, { sidesOnly: true });
  expect([player.x, player.y]).toEqual([6, 5000]);
});
