import { expect, test } from 'vitest';
import { createScene, findRoute, paintSprite, walkTo } from '../../src/pivot2d.ts';
import { seeded } from '../support/random.ts';

function room(rows) {
  const legend = {
    '.': {},
    '#': { wall: paintSprite(16, 16, 'gray') },
    '@': { entity: paintSprite(6, 6, 'red', { body: true }), className: 'player' },
  };
  const scene = createScene({ rows, tileSize: 16, legend });
  return { scene, player: scene.findEntity({ className: 'player' }) };
}

/** The cells that can be reached from the first, as "column,row". */
function reachable(rows) {
  const found = new Set(['0,0']);
  for (const key of found) {
    const [x, y] = key.split(',').map(Number);
    for (const [column, row] of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ]) {
      if (rows[row]?.[column] === '.') found.add(`${column},${row}`);
    }
  }
  return found;
}

test('in any maze, a walk gets there if there is a way, and touches no wall', async () => {
  const outcomes = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const random = seeded(seed);
    const rows = Array.from({ length: 8 }, () =>
      Array.from({ length: 8 }, () => random.pick([...'...#'])),
    );
    [rows[0][0], rows[7][7]] = ['@', '.'];
    const { scene, player } = room(rows.map((row) => row.join('')));
    const place = scene.cellMiddle(7, 7);
    let result;
    walkTo(player, place, 180).then((it) => (result = it));
    while (result === undefined) {
      scene.update(1 / 60);
      expect(player.fits(player.x, player.y), `seed ${seed}`).toBe(true);
      await Promise.resolve();
    }
    expect(result, `seed ${seed}`).toBe(reachable(rows).has('7,7'));
    if (result) expect(scene.distance(player, place)).toBeCloseTo(0);
    outcomes.add(result);
  }
  expect(outcomes.size).toBe(2);
});

test('a route is straight in the open, and ends beside what is solid', () => {
  const { scene, player } = room(['@....', '.....', '...#.']);
  expect(findRoute(player, { x: 70, y: 20 })).toEqual([{ x: 70, y: 20 }]);
  const wall = scene.cellMiddle(3, 2);
  const end = findRoute(player, wall).at(-1);
  expect(player.fits(end.x, end.y)).toBe(true);
  expect(scene.distance(end, wall)).toBeLessThan(24);
});
