import { describe, expect, test } from 'vitest';
import { Camera, TileLayer } from '../../src/engine/index.ts';
import { draw, sceneOf } from './scenes.ts';
import { SQUARE, tileLayer, tmx } from './support.ts';

const staggers = ['x', 'y'].flatMap((staggeraxis) =>
  ['odd', 'even'].map((staggerindex) => ({ staggeraxis, staggerindex })),
);
const grids = [
  { orientation: 'orthogonal' },
  { orientation: 'isometric' },
  { orientation: 'oblique', skewx: 6, skewy: -2 },
  ...staggers.map((stagger) => ({ orientation: 'staggered', ...stagger })),
  ...staggers.map((stagger) => ({ orientation: 'hexagonal', hexsidelength: 8, ...stagger })),
].map((grid) => ({ tilewidth: 32, tileheight: 16, infinite: 1, ...grid }));

describe.each(grids)('on $orientation $staggeraxis $staggerindex', (grid) => {
  const load = () => sceneOf({ 'a.tmx': tmx(SQUARE + tileLayer(''), grid) });

  test('a pointer at the middle of a cell finds that cell, negative ones too', async () => {
    const { projection } = await load();
    const camera = Object.assign(new Camera(), { x: -37, y: 12, zoom: 2.5 });
    for (let column = -3; column <= 3; column++) {
      for (let row = -3; row <= 3; row++) {
        const corner = projection.cellToWorld(column, row);
        const { x, y } = camera.toWorld(camera.toScreen({ x: corner.x + 16, y: corner.y + 8 }));
        expect(projection.worldToCell(x, y)).toEqual({ x: column, y: row });
      }
    }
  });

  test('object and world coordinates convert both ways', async () => {
    const { projection } = await load();
    const { x, y } = projection.objectToWorld(-21.5, 40);
    expect(projection.worldToObject(x, y)).toEqual({
      x: expect.closeTo(-21.5),
      y: expect.closeTo(40),
    });
  });

  test('a tile that is set is read back, and drawn in its cell', async () => {
    const scene = await load();
    const layer = scene.findLayer({ name: 'ground' }, TileLayer);
    layer.setTile(-3, -5, 0x80000002);
    expect([layer.getTile(-3, -5), layer.getTile(-3, -4)]).toEqual([0x80000002, 0]);
    const { x, y } = scene.projection.cellToWorld(-3, -5);
    expect(draw(scene, { x: x - 10, y: y - 20 }).extent()).toEqual([10, 20, 26, 36]);
  });
});

test.each([
  ['isometric-odd.tmx', 'isometric', 48, 1, 0, 0],
  ['isometric-odd.tmx', 'isometric', 34, 1, -1, 0],
  ['staggered-y-odd.tmx', 'staggered', 30, 14, 0, 1],
  ['staggered-y-odd.tmx', 'staggered', 2, 1, -1, -1],
  ['hexagonal-y-odd.tmx', 'hexagonal', 27, 26, 0, 1],
  ['hexagonal-y-odd.tmx', 'hexagonal', 14, 26, 0, 0],
])(
  "in %s (%s) the point %i,%i is in cell %i,%i, by the cell's outline",
  async (name, _, x, y, column, row) => {
    expect((await sceneOf(name)).projection.worldToCell(x, y)).toEqual({ x: column, y: row });
  },
);

test('layers and objects are found by name, class and id', async () => {
  const scene = await sceneOf('everything.tmx');
  expect(scene.findLayer({ id: 3 }).name).toBe('sky');
  expect(scene.findObject({ className: 'water' }).name).toBe('pond');
  expect(scene.findObject({ id: scene.map.properties.target }).name).toBe('pond');
  expect(scene.findEntity({ name: 'post' }).properties.height).toBe(2);
});

test.each(grids.slice(0, 4))(
  'chunks a million cells apart on $orientation cost only themselves',
  async (grid) => {
    const chunk = (at) => `<chunk x="${at}" y="${at}" width="1" height="1">1</chunk>`;
    const scene = await sceneOf({
      'a.tmx': tmx(SQUARE + tileLayer(chunk(-1e6) + chunk(1e6)), grid),
    });
    for (const cell of [-1e6, 1e6]) {
      const { extent, stats } = draw(scene, scene.projection.cellToWorld(cell, cell));
      expect(extent()).toEqual([0, 0, 16, 16]);
      expect(stats.cellsVisited).toBeLessThan(10_000);
    }
  },
);
