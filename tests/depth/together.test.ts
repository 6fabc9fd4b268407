// Where two ways of ordering meet.
import { describe, expect, test } from 'vitest';
import { Frame, placeProps, Sprite } from '../../src/engine/index.ts';
import { seeded } from '../support/random.ts';
import { BLUE, CLEAR, objects, RED, sceneOf, tiles, viewOf } from '../support/scenes.ts';

const ISOMETRIC = { orientation: 'isometric', tilewidth: 32, tileheight: 16, width: 4, height: 4 };
const BY_BOX = { properties: { sort: 'box' } };
const CUBE = { size: [32, 32], color: RED, properties: { boxX: 16, boxY: 16, boxZ: 16 } };
const SQUARE = { size: [16, 16], color: RED };
const WIDE = { x: -128, y: -128, width: 400, height: 400 };

const boxScene = (pictures, list, map = ISOMETRIC) =>
  sceneOf({ ...map, pictures, layers: [objects(list, BY_BOX)] });

function sizesIn(scene) {
  const view = viewOf(scene, WIDE);
  view.draw();
  return view.renderer.list.items.map(({ box }) =>
    ['X', 'Y', 'Z'].map((axis) => box[`max${axis}`] - box[`min${axis}`]),
  );
}

describe('boxes', () => {
  test('the sides that an object leaves to its tile follow its flip and scale', async () => {
    const wall = { ...CUBE, properties: { boxX: 24, boxY: 8, boxZ: 16 } };
    const object = { gid: 0x80000001, x: 32, y: 32, width: 64, height: 64 };
    expect(sizesIn(await boxScene([wall], [object]))).toEqual([[16, 48, 32]]);
    const lower = { ...object, properties: { boxZ: 5 } };
    expect(sizesIn(await boxScene([wall], [lower]))).toEqual([[16, 48, 5]]);
  });

  test('a scaled crate is as tall to a jumper as it looks', async () => {
    const shapes = [{ x: 0, y: 0, width: 16, height: 16 }];
    const crate = { ...SQUARE, shapes, properties: { boxZ: 10 } };
    const list = [
      { gid: 1, x: 0, y: 32 },
      { gid: 1, x: 32, y: 32, width: 32, height: 32 },
    ];
    const [jumper] = (await boxScene([crate], list, {})).entities;
    jumper.z = 15;
    jumper.move(30, 0);
    expect(jumper.x).toBeCloseTo(16);
  });

  test('an unset height leaves out the top face, on any map', async () => {
    const crate = { size: [16, 24], color: RED, properties: { boxY: 16 } };
    const list = [{ gid: 1, x: 32, y: 32 }];
    expect(sizesIn(await boxScene([crate], list, {}))).toEqual([[Infinity, 16, 8]]);

    const polygon = [16, 32, 16, 0].map((x, at) => ({ x, y: [16, 24, 32, 24][at] }));
    const solid = { size: [32, 32], color: RED, shapes: [{ x: 0, y: 0, polygon }] };
    expect(sizesIn(await boxScene([solid], list))).toEqual([[16, 16, 16]]);
  });

  test('a sprite with no box is in front of a thin wall as soon as its feet are', async () => {
    const wall = { size: [128, 65], color: BLUE, properties: { boxX: 64, boxY: 2, boxZ: 32 } };
    const scene = await boxScene(
      [wall, { size: [32, 32], color: RED }],
      [
        { name: 'wall', gid: 1, x: 64, y: 32 },
        { name: 'actor', gid: 2, x: 48, y: 34 },
      ],
    );
    expect(viewOf(scene, WIDE).order()).toEqual(['wall', 'actor']);
    scene.entities[1].y = 29;
    expect(viewOf(scene, WIDE).order()).toEqual(['actor', 'wall']);
  });

  test('a low sprite with no box is in front of a long wall, and lies on a rug', async () => {
    const wall = { size: [128, 65], color: BLUE, properties: { boxX: 64, boxY: 2, boxZ: 32 } };
    const rug = { size: [64, 32], color: BLUE };
    const scene = await boxScene(
      [wall, { size: [16, 8], color: RED }, rug],
      [
        { name: 'wall', gid: 1, x: 64, y: 32 },
        { name: 'rat', gid: 2, x: 24, y: 41 },
        { name: 'rug', gid: 3, x: 40, y: 64 },
      ],
    );
    expect(viewOf(scene, WIDE).order()).toEqual(['wall', 'rug', 'rat']);
  });

  test('on a level with no layer of its own, they are still ordered as boxes', async () => {
    const scene = await boxScene(
      [CUBE],
      [
        { name: 'upper', gid: 1, x: 0, y: 0, properties: { level: 1, z: 16 } },
        { name: 'lower', gid: 1, x: 16, y: 16, properties: { level: 1 } },
      ],
    );
    expect(viewOf(scene, WIDE).order()).toEqual(['lower', 'upper']);
  });

  const speck = (box) => {
    const frame = Frame.paint(2, 2, (context) => context.fillRect(0, 0, 2, 2));
    return new Sprite(frame, { box });
  };

  test('a tower of 8,000, built from the top, is drawn from the bottom', async () => {
    const scene = await boxScene([], []);
    const slab = speck({ x: 1, y: 1, z: 1 });
    for (let z = 7999; z >= 0; z--) scene.spawn(slab, { name: `${z}`, z });
    const order = viewOf(scene, { x: 60, y: -8004, width: 8, height: 8008 }).order();
    expect(order).toEqual(Array.from({ length: 8000 }, (_, z) => `${z}`));
  });

  test('in a crowd that intersects, nobody is drawn over one who is nearer on both axes', async () => {
    const scene = await boxScene([CUBE], []);
    const { int } = seeded(1);
    for (let count = 0; count < 40; count++) {
      scene.spawn(scene.tiles.byGid(1), { x: int(0, 15), y: int(0, 15), z: int(0, 15) });
    }
    const view = viewOf(scene, WIDE);
    view.draw();
    const drawn = view.renderer.list.items.map((item) => item.source);
    const isNearer = (a, b) => a.x > b.x && a.y > b.y && a.z > b.z;
    const wrong = drawn.filter((a, at) => drawn.slice(at).some((b) => isNearer(a, b)));
    expect(wrong.length).toBe(0);
  });
});

test('sorted tiles with no object layer to join stay under the layers above them', async () => {
  const sorted = (name) => tiles([[1]], { name, properties: { sort: 'y' } });
  const layers = [sorted('walls'), sorted('trees'), tiles([[1]], { name: 'roofs' })];
  const scene = await sceneOf({ pictures: [SQUARE], layers });
  scene.spawn(scene.tiles.byGid(1), { name: 'behind', y: 8 });
  expect(viewOf(scene, { plain: true }).order()).toEqual(['behind', 'walls', 'trees', 'roofs']);
});

test('what loading puts in another layer stays where Tiled shows it', async () => {
  const shifted = { offsetx: 5, offsety: 7 };
  const place = { name: 'post', type: 'static', x: 0, y: 0, width: 16, height: 16 };
  const layers = [
    objects([{ gid: 1, x: 0, y: 16, properties: { level: 1 } }], shifted),
    objects([place], { ...shifted, properties: { NoDraw: true } }),
    objects([]),
  ];
  const scene = await sceneOf({ pictures: [SQUARE], layers });
  const rect = { x: 0, y: 0, width: 16, height: 16 };
  await placeProps(scene, { post: { image: 'maps/0.png', rect, pivot: { x: 8, y: 16 } } });
  expect(scene.entities.map(({ bounds }) => [bounds.x, bounds.y])).toEqual([
    [5, 7],
    [5, 7],
  ]);
});

test.each([{ rotation: 5 }, { draw() {} }])('a cut holds with %o', async (change) => {
  const stall = { size: [32, 32], color: BLUE, properties: { cut: 16 } };
  const list = [
    { name: 'stall', gid: 1, x: 0, y: 32 },
    { name: 'actor', gid: 2, x: 8, y: 24 },
  ];
  const scene = await sceneOf({ pictures: [stall, SQUARE], layers: [objects(list)] });
  Object.assign(scene.entities[0], change);
  const at = viewOf(scene).picture();
  expect([at(16, 10), at(16, 22), at(16, 28)]).toEqual([BLUE, RED, BLUE]);
});

test.each([{ tint: '#ffffff80' }, { draw() {} }])('slices hold with %o', async (change) => {
  const color = (x, y) => (y < 40 + x / 2 ? BLUE : CLEAR);
  const wall = { size: [80, 80], color, properties: { slice: 40 } };
  const scene = await sceneOf({ pictures: [wall], layers: [objects([{ gid: 1, x: 0, y: 80 }])] });
  Object.assign(scene.entities[0], change);
  const view = viewOf(scene);
  view.draw();
  expect(view.renderer.list.items.map((item) => item.depth)).toEqual([60, 80]);
});
