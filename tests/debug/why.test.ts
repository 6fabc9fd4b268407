// "Why is this in front?" gives what is on a pixel, and the numbers that really decided.
import { expect, test } from 'vitest';
import { nameOf } from '../../src/debug/view.ts';
import { itemsAt, whyBefore } from '../../src/debug/why.ts';
import {
  BLUE,
  CLEAR,
  line,
  objects,
  pivot,
  RED,
  sceneOf,
  tiles,
  viewOf,
} from '../support/scenes.ts';

const TREE = { size: [20, 40], color: RED, shapes: [pivot(10, 36)] };
const PLAYER = { size: [20, 24], color: BLUE, shapes: [pivot(10, 20)] };
const tree = (more) => ({ name: 'tree', gid: 1, x: 10, y: 52, ...more });
const player = (more) => ({ name: 'player', gid: 2, x: 10, y: 55, ...more });

async function ask(
  layers,
  { pictures = [TREE, PLAYER], at = { x: 15, y: 45 }, zoom = 1, ...map } = {},
) {
  const scene = await sceneOf({ pictures, layers, ...map });
  const view = { scene, ...viewOf(scene, { zoom }) };
  view.draw();
  const items = itemsAt(view, at);
  return { names: items.map(nameOf), reason: items.length > 1 && whyBefore(...items.slice(-2)) };
}

test.each([0.5, 1, 3])('by y, it adds each top to its pivot, at zoom %d', async (zoom) => {
  expect(await ask([objects([player(), tree()])], { zoom, at: { x: 15, y: 40 } })).toEqual({
    names: ['tree', 'player'],
    reason: 'tree: 12 + 36 = 48, before player: 31 + 20 = 51',
  });
});

test('a picture that is transparent on the pixel is not listed', async () => {
  const ring = { ...PLAYER, color: (x) => (x === 5 ? CLEAR : BLUE) };
  const { names } = await ask([objects([player(), tree()])], { pictures: [TREE, ring] });
  expect(names).toEqual(['tree']);
});

test.each([
  [
    'a tie',
    [objects([player({ y: 52 }), tree()])],
    'both at depth 48: player is no. 0, before tree, no. 1',
  ],
  [
    'no sort',
    [objects([player(), tree()], { name: 'flat', draworder: 'index' })],
    'layer "flat" is not sorted: player is no. 0, before tree, no. 1',
  ],
  [
    'layers',
    [objects([player()], { name: 'low' }), objects([tree()], { name: 'high' })],
    'layer "high" is drawn over layer "low"',
  ],
  [
    'levels',
    [
      objects([tree()], { name: 'deck', properties: { level: 1 } }),
      objects([player()], { name: 'lane' }),
    ],
    'level 0 ("lane"), before level 1 ("deck")',
  ],
  [
    'a cut top',
    [objects([player(), tree({ properties: { cut: 2 } })])],
    'cut: tree top goes over the sprites of its layer',
  ],
  [
    'a cut bottom',
    [objects([player({ y: 50 }), tree({ properties: { cut: 30 } })])],
    'cut: tree bottom goes under the sprites of its layer',
  ],
])('it names %s as the reason', async (_, layers, reason) => {
  expect((await ask(layers)).reason).toBe(reason);
});

test('beside a sliced wall, it gives the ground line where the sprite stands', async () => {
  const baseline = line(
    'polyline',
    [
      [0, 20],
      [60, 50],
    ],
    { name: 'baseline' },
  );
  const pictures = [{ size: [60, 50], color: RED, shapes: [baseline] }, PLAYER];
  const { reason } = await ask([objects([player(), tree({ name: 'barn', x: 0, y: 70 })])], {
    pictures,
  });
  expect(reason).toBe('barn strip: 20 + 30 = 50 where player stands, before player: 31 + 20 = 51');
});

test('among boxes, it names the axis that parts them', async () => {
  const cube = { size: [32, 32], color: RED, properties: { boxX: 16, boxY: 16, boxZ: 16 } };
  const stacked = [
    { name: 'upper', gid: 1, x: 32, y: 32, properties: { z: 16 } },
    { name: 'lower', gid: 1, x: 48, y: 48 },
  ];
  const { reason } = await ask([objects(stacked, { properties: { sort: 'box' } })], {
    ...{ pictures: [cube], orientation: 'isometric', tilewidth: 32, width: 4, height: 4 },
    at: { x: 64, y: 24 },
  });
  expect(reason).toBe('z axis: lower ends at 16, upper starts at 16');
});

test('baked tiles are listed as such', async () => {
  const pictures = [{ size: [16, 16], color: RED }];
  expect((await ask([tiles([[1]])], { pictures, at: { x: 3, y: 3 } })).names).toEqual([
    'baked tiles',
  ]);
});
