import { describe, expect, test } from 'vitest';
import { Frame, Sprite, TileLayer } from '../../src/engine/index.ts';
import { BLUE, CLEAR, GREEN, objects, RED, sceneOf, tiles, viewOf } from '../support/scenes.ts';

const filled = (size, gid) => Array.from({ length: size }, () => Array(size).fill(gid));
const square = (color, side = 16) => ({ size: [side, side], color });
const colorsIn = ({ data }) =>
  new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4));

describe('popping', () => {
  test.each([
    ['its cell is off screen', {}, {}, 63],
    ['a tile offset moves it', { tileoffset: { x: 30, y: -9 } }, {}, 93],
    ['its layer has parallax', {}, { parallaxx: 0.5 }, 190],
  ])('one column of a big tile shows when %s', async (_, tileset, layer, x) => {
    const cells = filled(8, 0);
    cells[7][0] = 1;
    const pictures = [{ size: [64, 96], color: RED }];
    const scene = await sceneOf({ pictures, tileset, layers: [tiles(cells, layer)] });
    const at = viewOf(scene, { x, y: -60 }).picture();
    expect([at(0, 100), at(1, 100)]).toEqual([RED, [0, 0, 0, 255]]);
    expect(at.data).toEqual(viewOf(scene, { x, y: -60, plain: true }).picture().data);
  });
});

describe('seams', () => {
  const zooms = [1.37, 1.37 * 1.25, 1.37 * 1.5, 0.73, 0.31];
  test.each(zooms.flatMap((zoom) => [255, 128].map((alpha) => [zoom, alpha])))(
    'none at zoom %f, alpha %i',
    async (zoom, alpha) => {
      const scene = await sceneOf({
        backgroundcolor: '#ff00ff',
        pictures: [square([0, 255, 0, alpha])],
        layers: [tiles(filled(80, 1))],
      });
      for (const plain of [false, true]) {
        const at = viewOf(scene, { x: 400.3, y: 450.3, zoom, plain, width: 203 }).picture();
        expect(colorsIn(at).size).toBe(1);
        expect(at(0, 0)[1]).toBe(alpha);
      }
    },
  );
});

describe('jitter', () => {
  test.each([60, 165])('a followed player holds its pixel at %i Hz', async (hertz) => {
    const scene = await sceneOf({
      pictures: [{ size: [15, 23], color: RED }],
      tileset: { objectalignment: 'bottom' },
      layers: [
        objects([
          { gid: 1, x: 40.3, y: 70.6 },
          { gid: 1, x: 70, y: 90 },
        ]),
      ],
    });
    const [player, post] = scene.entities;
    player.onUpdate((seconds) =>
      player.move(37 * seconds * Math.SQRT1_2, 37 * seconds * Math.SQRT1_2),
    );
    const { camera, renderer, draw } = viewOf(scene, { zoom: 1.37, width: 301, height: 301 });
    const places = { player: new Set(), post: [] };
    for (let frame = 0, due = 0; frame < hertz * 2; frame++) {
      for (due += 60 / hertz; due >= 1; due--) scene.update(1 / 60);
      scene.interpolate(due);
      camera.follow(player.bounds);
      draw();
      const itemOf = (entity) => renderer.list.items.find((item) => item.source === entity);
      places.player.add(`${itemOf(player).x},${itemOf(player).y}`);
      places.post.push([itemOf(post).x, itemOf(post).y]);
    }
    expect(places.player.size).toBe(1);
    const steps = places.post
      .slice(1)
      .flatMap((at, n) => at.map((value, axis) => places.post[n][axis] - value));
    expect(new Set(steps)).toEqual(new Set([0, 1]));
  });
});

describe('the cost of a frame', () => {
  const world = (size) =>
    sceneOf({
      pictures: [square(GREEN)],
      layers: [
        tiles(filled(size, 1)),
        objects(
          filled(size / 4, 1).flatMap((row, y) =>
            row.map((gid, x) => ({ gid, x: x * 64, y: y * 64 })),
          ),
        ),
      ],
    });

  test('follows the view, not the size of the world', async () => {
    const counts = [];
    for (const size of [100, 400]) {
      const { renderer, draw } = viewOf(await world(size), { x: 600, y: 600 });
      draw();
      counts.push({ ...renderer.stats, ms: 0 });
    }
    expect(counts[1]).toEqual(counts[0]);
    expect(counts[0].entities).toBe(4);
  });

  test('is nothing off the map', async () => {
    const { renderer, draw } = viewOf(await world(100), { x: 1620, y: 0 });
    draw();
    expect(renderer.stats).toMatchObject({ tiles: 0, entities: 0, drawCalls: 0 });
  });

  test('includes no baking while nothing changes, and little when one tile does', async () => {
    const scene = await world(100);
    const { renderer, draw } = viewOf(scene, { width: 800, height: 600 });
    draw();
    draw();
    expect(renderer.stats.tilesBaked).toBe(0);
    scene.findLayer({}, TileLayer).setTile(9, 9, 0);
    draw();
    expect(renderer.stats.tilesBaked).toBe(15);
  });

  test('stays within a few small canvases, however far the camera goes or zooms out', async () => {
    const scene = await sceneOf({
      pictures: [square(BLUE, 32)],
      tilewidth: 32,
      tileheight: 32,
      layers: [tiles(filled(512, 1))],
    });
    const view = viewOf(scene, { width: 600, height: 400, zoom: 3 });
    const canvases = new Set();
    const drawAt = (place) => {
      Object.assign(view.camera, place);
      view.draw();
      for (const item of view.renderer.painted) canvases.add(item.picture.image);
    };
    for (let far = 0; far <= 16384; far += 128) drawAt({ x: far - 200, y: far - 134 });
    expect(view.picture()(599, 399)).toEqual(BLUE);
    expect(canvases.size).toBeLessThanOrEqual(8);
    drawAt({ x: 9000, y: 9000, zoom: 0.1 });
    expect(view.renderer.painted.length).toBeLessThanOrEqual(9);
    expect(Math.max(...[...canvases].map((canvas) => canvas.width))).toBe(512);
  });
});

test.each([
  { zoom: 1, overlays: [] },
  { zoom: 1.37, overlays: [] },
  { zoom: 3, overlays: [(context, { x, y }) => context.fillRect(x + 9, y + 9, 20, 20)] },
])(
  'the kept frame stays right over a long way round, at zoom $zoom',
  async ({ zoom, overlays }) => {
    const grain = { size: [16, 16], color: (x, y) => [x * 16, y * 16, 99, 255] };
    const trees = Array.from({ length: 900 }, (_, at) => ({
      gid: 2,
      x: (at * 137) % 900,
      y: (at * 61) % 907,
    }));
    const scene = await sceneOf({
      pictures: [grain, square(BLUE, 16)],
      layers: [tiles(filled(60, 1)), objects(trees)],
    });
    scene.overlays.push(...overlays);
    const size = { width: Math.round(240 * zoom), height: Math.round(160 * zoom), zoom };
    const [fast, plain] = [false, true].map((plain) => viewOf(scene, { ...size, plain }));
    Object.assign(plain.renderer.speedUps, { cellRange: true, cullEntities: true });
    // On so small a screen, composing each frame by hand would be cheaper still.
    fast.renderer.speedUps.spans = false;
    let patched = 0;
    for (let step = 0; step < 160; step++) {
      const place = { x: 350 + 250 * Math.cos(step / 25), y: 350 + 250 * Math.sin(step / 25) };
      for (const { camera } of [fast, plain]) Object.assign(camera, place);
      fast.draw();
      patched += fast.renderer.patches?.every(({ width, height }) => width * height < 9000) ?? 0;
      if (step % 8 > 0) continue;
      const [ours, right] = [fast, plain].map((view) => Buffer.from(view.picture().data));
      expect(ours.equals(right), `step ${step}`).toBe(true);
    }
    expect(patched).toBeGreaterThan(140);
  },
);

describe('occlusion', () => {
  test('drops what is hidden and cuts down what is partly hidden', async () => {
    const hill = { size: [256, 200], color: (_, y) => (y < 20 ? CLEAR : GREEN) };
    const layer = (name, image, offsety = 0) => ({ type: 'imagelayer', name, image, offsety });
    const scene = await sceneOf({
      pictures: [square(BLUE, 256), square(RED, 64), hill],
      layers: [layer('sky', '0.png'), layer('sun', '1.png', 100), layer('hill', '2.png', 56)],
    });
    const { renderer, draw } = viewOf(scene, { width: 256, height: 256 });
    draw();
    expect(renderer.painted.map((item) => [item.source.name, item.height])).toEqual([
      ['sky', 76],
      ['hill', 180],
    ]);
    expect(renderer.gaps).toEqual([]);
  });
});

describe('the span painter', () => {
  test.each([
    [2000, 1],
    [10, 10],
  ])('draws %i sprites in %i calls', async (count, calls) => {
    const crowd = Array.from({ length: count }, (_, n) => ({
      gid: 1,
      x: (n * 7) % 100,
      y: 16 + ((n * 13) % 100),
    }));
    const { renderer, draw } = viewOf(
      await sceneOf({ pictures: [square(RED)], layers: [objects(crowd)] }),
    );
    draw();
    expect(renderer.stats.drawCalls).toBe(calls);
  });
});

describe('rough use', () => {
  const simple = () =>
    sceneOf({ pictures: [square(RED)], layers: [objects([{ name: 'box', gid: 1, x: 0, y: 16 }])] });

  test('a canvas with no size draws nothing, and is right again once it has one', async () => {
    const view = viewOf(await simple(), { zoom: 2 });
    const { canvas } = view.renderer.context;
    Object.defineProperty(canvas, 'width', { value: 0, configurable: true });
    expect(view.order()).toEqual([]);
    delete canvas.width;
    expect(view.picture()(31, 31)).toEqual(RED);
  });

  test('a position that is not a number is refused where it is assigned', async () => {
    const scene = await simple();
    const view = viewOf(scene);
    expect(() => (scene.entities[0].x = NaN)).toThrow(/"box".*x cannot be NaN/);
    expect(() => scene.entities[0].move(0, NaN)).toThrow(/y cannot be NaN/);
    expect(view.picture()(0, 0)).toEqual(RED);
    view.camera.y = NaN;
    expect(view.draw).toThrow(/camera is at 0, NaN/);
  });

  test('what a HUD or a failed custom draw leaves on the context does not reach the next frame', async () => {
    const scene = await simple();
    const view = viewOf(scene);
    const broken = scene.spawn(new Sprite(Frame.paint(8, 8, () => {})), {
      x: 50,
      y: 50,
      opacity: 0.5,
    });
    broken.draw = () => expect.unreachable('a slip in game code');
    expect(view.draw).toThrow(/a slip/);
    broken.remove();
    view.renderer.context.translate(40, 0);
    view.renderer.context.globalAlpha = 0.1;
    expect(view.picture()(0, 0)).toEqual(RED);
  });

  test('custom drawing takes its place in the sorted order', async () => {
    const scene = await simple();
    const glow = scene.spawn(new Sprite(Frame.paint(16, 16, () => {})), { x: 16, y: 15 });
    glow.draw = (context) => {
      context.fillStyle = 'blue';
      context.fillRect(-8, -8, 16, 8);
    };
    const view = viewOf(scene);
    expect([view.picture()(12, 10), view.picture()(20, 10)]).toEqual([RED, BLUE]);
    glow.y = 17;
    expect(view.picture()(12, 10)).toEqual(BLUE);
  });
});
