import { expect, test, vi } from 'vitest';
import { paintSprite } from '../../src/engine/index.ts';
import { addWalker, keepOnMap, walk } from '../../src/kit/index.ts';
import { arena, wall } from './arena.ts';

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

test.each([
  ['walk idle', 'left', 'walk', true],
  ['walk idle', 'right', 'walk', false],
  ['walk idle', 'up', 'walk', true],
  ['walk idle', 'still', 'idle', true],
  ['walk-right walk-up', 'left', 'walk-right', true],
  ['walk-right walk-up', 'up', 'walk-up', false],
  ['walk-left', 'right', 'walk-left', true],
  ['walk-left walk-right idle', 'left', 'walk-left', false],
  ['walk-left walk-right idle', 'still', 'idle', false],
])(
  'art with %s walks left, then %s: it plays %s, flipped: %s',
  async (names, way, plays, flipX) => {
    const animations = Object.fromEntries(names.split(' ').map((name) => [name, [0]]));
    const { scene } = await arena([]);
    const player = scene.spawn(paintSprite(8, 8, 'red', { animations }), { x: 99, y: 99 });
    const play = vi.spyOn(player, 'play');
    walk(player, { x: -1, y: 0 }, 1);
    walk(player, { x: { left: -1, right: 1 }[way] ?? 0, y: way === 'up' ? -1 : 0 }, 1);
    expect([play.mock.lastCall[0], player.flipX]).toEqual([plays, flipX]);
  },
);

test.each([-0.9, 0.3, 1])(
  'a body that is %f px off gets through a door of its width',
  async (off) => {
    const { box } = await arena([wall(0, 100, 94, 16), wall(106, 100, 94, 16)]);
    const player = box(100 + off, 90);
    for (let step = 0; step < 40; step++) walk(player, { x: 0, y: 1 }, 1.3);
    expect(player.x).toBeCloseTo(100);
    expect(player.y).toBeGreaterThan(130);
  },
);
