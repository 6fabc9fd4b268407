// Sprites that turn, scale, fade and flash: the picture is right, and the fast paths keep running.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Frame, loadScene, Sprite } from '../../src/engine/index.ts';
import { poseOf } from '../../src/engine/scene/placement.ts';
import { memoryLocator } from '../support/files.ts';
import { seeded } from '../support/random.ts';
import { BLUE, GREEN, mapFiles, objects, RED, sceneOf, tiles, viewOf } from '../support/scenes.ts';

afterEach(() => vi.restoreAllMocks());

const filled = (side, gid) => Array.from({ length: side }, () => Array(side).fill(gid));
const field = (side = 40) => ({
  pictures: [
    { size: [16, 16], color: GREEN },
    { size: [16, 16], color: BLUE },
  ],
  layers: [tiles(filled(side, 1)), objects([]), tiles(filled(4, 2), { name: 'roof' })],
});
const block = (width, height, color = 'red') =>
  new Sprite(
    Frame.paint(width, height, (context) =>
      Object.assign(context, { fillStyle: color }).fillRect(0, 0, width, height),
    ),
    { anchor: { x: 0.5, y: 0.5 } },
  );
const isComposed = ({ painted }) => painted.some(({ source }) => /by hand/.test(source.name));

/** The centres of the pixels that have this colour. */
function pixelsOf({ data }, width, color) {
  const found = [];
  for (let at = 0; at < data.length / 4; at++) {
    const isIt = color.every((value, channel) => data[at * 4 + channel] === value);
    if (isIt) found.push({ x: (at % width) + 0.5, y: Math.floor(at / width) + 0.5 });
  }
  return found;
}

describe('a sprite that turns', () => {
  test.each([
    [20, 8],
    [21, 9],
    [21, 8],
    [300, 280],
  ])('of %i x %i stays crisp, whole and on its anchor', async (width, height) => {
    const scene = await sceneOf(field());
    const side = Math.ceil(Math.hypot(width, height)) + 10;
    const view = viewOf(scene, { width: side, height: side, x: 100, y: 100 });
    const rock = scene.spawn(block(width, height), { x: 100.3 + side / 2, y: 100.1 + side / 2 });
    const middles = [];
    for (rock.rotation = 0; rock.rotation < 360; rock.rotation += width > 99 ? 47 : 7) {
      const picture = view.picture();
      const red = pixelsOf(picture, side, RED);
      expect(red.length + pixelsOf(picture, side, GREEN).length).toBe(side * side);
      expect(red.length / (width * height)).toBeCloseTo(1, 1);
      middles.push(
        ['x', 'y'].map((axis) => red.reduce((sum, at) => sum + at[axis], 0) / red.length),
      );
    }
    // A block with one odd side and one even cannot keep its middle through a quarter turn.
    const most = (width + height) % 2 ? 0.5 : 0.25;
    for (const middle of middles) {
      for (const axis of [0, 1])
        expect(Math.abs(middle[axis] - middles[0][axis])).toBeLessThanOrEqual(most);
    }
  });

  test('is never more than half a pixel from its true angle, or from its true scale', async () => {
    const scene = await sceneOf(field());
    const { int, real } = seeded(14);
    for (let run = 0; run < 300; run++) {
      const [width, height, isScaled] = [int(1, 90), int(1, 90), run % 2];
      const [scale, rotation] = isScaled ? [real(-3, 3), 0] : [1, real(-999, 999)];
      const entity = scene.spawn(block(width, height), { scaleX: scale, scaleY: scale, rotation });
      const { e, f } = poseOf(entity).matrix;
      const angle = Math.atan2(-height, -width) + (rotation * Math.PI) / 180;
      const reach = (scale * Math.hypot(width, height)) / 2;
      expect(
        Math.hypot(e - reach * Math.cos(angle), f - reach * Math.sin(angle)),
      ).toBeLessThanOrEqual(0.5);
    }
  });

  test('shares its copies with others, and makes none on its second turn', async () => {
    const scene = await sceneOf(field());
    const { renderer, draw } = viewOf(scene);
    const sprite = block(12, 6);
    const pair = [30, 60].map((x) => scene.spawn(sprite, { x, y: 90 }));
    const pictures = new Set();
    const turn = (from) => {
      for (let rotation = from; rotation < from + 360; rotation += 0.9) {
        for (const entity of pair) entity.rotation = rotation;
        draw();
        for (const item of renderer.list.items)
          if (pair.includes(item.source)) pictures.add(item.picture);
      }
      return pictures.size;
    };
    expect([turn(0), turn(360.3)]).toEqual([52, 52]);
  });

  test('leaves the rest of the frame kept', async () => {
    const scene = await sceneOf(field());
    for (let at = 0; at < 60; at++) scene.spawn(block(20, 20, 'blue'), { x: at * 9, y: 300 });
    const coin = scene.spawn(block(8, 8), { x: 200, y: 200 });
    const { renderer, draw } = viewOf(scene, { width: 600, height: 400 });
    for (let frame = 0; frame < 5; frame++) draw((coin.rotation += 20));
    expect(renderer.patches).toHaveLength(1);
    expect(renderer.patches[0].width).toBeLessThan(16);
  });
});

test('copies stay inside the budget when every angle, scale and tint is new', async () => {
  const locator = memoryLocator(mapFiles(field()), { budget: 400_000 });
  const scene = await loadScene('maps/map.tmj', { locator });
  const { renderer, draw } = viewOf(scene);
  const { int, real } = seeded(3);
  const all = Array.from({ length: 60 }, () =>
    scene.spawn(scene.tiles.byGid(2), { x: real(20, 100), y: real(20, 100) }),
  );
  for (let frame = 0; frame < 30; frame++) {
    for (const entity of all) {
      const scale = real(0.5, 2);
      Object.assign(entity, {
        rotation: real(0, 360),
        scaleX: scale,
        scaleY: scale,
        tint: `rgb(${int(0, 255)} 9 ${int(0, 255)})`,
      });
    }
    draw();
    expect(locator.stats.decodedBytes).toBeLessThanOrEqual(400_000);
    expect(isComposed(renderer)).toBe(true);
  }
  expect(locator.stats.decodedBytes).toBeGreaterThan(100_000);
});

test.each([true, false])('a fill whitens, and a blend adds light (plain: %s)', async (plain) => {
  const scene = await sceneOf(field());
  scene.spawn(block(4, 4), { x: 80, y: 80, fill: 'white', fillAmount: 0.5 });
  scene.spawn(block(4, 4), { x: 90, y: 80, blend: 'lighter' });
  const at = viewOf(scene, { plain }).picture();
  expect([at(80, 80), at(90, 80)]).toEqual([
    [255, 128, 128, 255],
    [255, 255, 0, 255],
  ]);
});

test.each([{ opacity: 0.4 }, { blend: 'lighter', opacity: 0.7 }, { rotation: 30 }])(
  'a crowd with %j is composed by hand',
  async (look) => {
    const scene = await sceneOf(field());
    const { real } = seeded(5);
    const sprite = block(6, 6, '#a04020');
    for (let at = 0; at < 300; at++)
      scene.spawn(sprite, { x: real(0, 128), y: real(0, 128), ...look });
    const [fast, plain] = [false, true].map((plain) => viewOf(scene, { plain }));
    const [ours, right] = [fast.picture().data, plain.picture().data];
    expect(isComposed(fast.renderer)).toBe(true);
    expect(ours.filter((value, at) => Math.abs(value - right[at]) > 3)).toHaveLength(0);
  },
);

/** Sets a block of 40 tiles of the first layer, from this column on. */
function rewrite(scene, column, gid) {
  for (let at = 0; at < 40; at++) scene.layers[0].setTile(column + (at % 4), at >> 2, gid);
}

test('a layer that is rewritten in every frame is not baked until it is calm again', async () => {
  const scene = await sceneOf(field());
  const size = { width: 300, height: 200 };
  const [fast, plain] = [viewOf(scene, size), viewOf(scene, { ...size, plain: true })];
  // It draws twice for each edit, as on a 120 Hz display.
  for (let frame = 0; frame < 20; frame++) {
    fast.draw(rewrite(scene, 0, 1 + (frame % 2)));
    if (frame > 5) expect(fast.renderer.stats.tilesBaked).toBe(0);
    expect(Buffer.from(fast.picture().data).equals(Buffer.from(plain.picture().data))).toBe(true);
  }
  for (let frame = 0; frame < 40; frame++) fast.draw();
  expect(fast.renderer.list.items.some(({ picture }) => picture instanceof Frame)).toBe(false);
});

test('one burst of edits, or steady edits out of view, leave a layer baked', async () => {
  const scene = await sceneOf(field());
  const { renderer, draw } = viewOf(scene, { width: 300, height: 200 });
  draw();
  rewrite(scene, 0, 2);
  for (let frame = 0; frame < 10; frame++) {
    draw(rewrite(scene, 30, 1 + (frame % 2)));
    expect(renderer.list.items.some(({ picture }) => picture instanceof Frame)).toBe(false);
  }
});

test.each([
  ['a layer fades', (scene, share) => (scene.layers[2].opacity = share)],
  ['a layer changes tint', (scene, share) => (scene.layers[0].tint = `rgb(9 ${share * 255} 9)`)],
  ['the background changes', (scene, share) => (scene.background = `rgb(${share * 255} 9 9)`)],
])('while %s, no canvas is made and nothing is baked', async (_, change) => {
  const scene = await sceneOf(field());
  const { renderer, draw } = viewOf(scene, { width: 600, height: 400 });
  for (let frame = 0; frame < 5; frame++) draw(change(scene, 1 - frame / 50));
  const made = vi.spyOn(document, 'createElement');
  for (let frame = 5; frame < 45; frame++) {
    draw(change(scene, 1 - frame / 50));
    expect(renderer.stats.tilesBaked).toBe(0);
  }
  expect(made).not.toHaveBeenCalled();
  for (let frame = 0; frame < 31; frame++) draw();
  expect(renderer.list.items.some(({ picture }) => picture instanceof Frame)).toBe(false);
});

test.each([true, false])(
  'a minimap draws about one tile for each of its pixels (chunks: %s)',
  async (chunks) => {
    const scene = await sceneOf(field(400));
    const view = viewOf(scene, { width: 40, height: 40, zoom: 1 / 160 });
    view.renderer.speedUps.chunks = chunks;
    expect(pixelsOf(view.picture(), 40, GREEN).length).toBeGreaterThan(38 * 38);
    const { tilesBaked, drawCalls } = view.renderer.stats;
    expect(tilesBaked + drawCalls).toBeLessThan(4 * 40 * 40);
  },
);

describe('smooth scaling', () => {
  const smoothView = (scene, settings) => {
    const view = viewOf(scene, settings);
    view.renderer.smooth = true;
    return view;
  };

  test.each(
    [0.13, 0.3, 0.5, 0.77, 1.37].flatMap((zoom) => [
      [zoom, true],
      [zoom, false],
    ]),
  )('opens no seam at zoom %f (plain: %s)', async (zoom, plain) => {
    const scene = await sceneOf({ ...field(60), backgroundcolor: '#ff00ff' });
    const view = smoothView(scene, { width: 64, height: 64, x: 100.3, y: 133, zoom, plain });
    expect(pixelsOf(view.picture(), 64, GREEN)).toHaveLength(64 * 64);
  });

  test.each([0.3, 0.45])(
    'fine stripes turn an even grey at zoom %f, wherever the camera is',
    async (zoom) => {
      const stripes = {
        size: [16, 16],
        color: (x) => (x % 2 ? [0, 0, 0, 255] : [255, 255, 255, 255]),
      };
      const scene = await sceneOf({ pictures: [stripes], layers: [tiles(filled(30, 1))] });
      const spread = (view) => {
        const reds = [20, 21, 22, 23].flatMap((x) => [
          ...(Object.assign(view.camera, { x }) &&
            view.picture().data.filter((_, at) => at % 4 === 0)),
        ]);
        return Math.max(...reds) - Math.min(...reds);
      };
      expect(spread(smoothView(scene, { width: 32, height: 32, zoom }))).toBeLessThan(8);
      expect(spread(viewOf(scene, { width: 32, height: 32, zoom, plain: true }))).toBe(255);
    },
  );

  test('blends the edge of a turned sprite, the same on both paths', async () => {
    const scene = await sceneOf(field());
    scene.spawn(block(20, 20), { x: 90, y: 90, rotation: 30, scaleX: 1.3 });
    const [fast, plain] = [false, true].map((plain) => smoothView(scene, { plain }).picture());
    expect(fast.data).toEqual(plain.data);
    expect(new Set(new Uint32Array(fast.data.buffer)).size).toBeGreaterThan(20);
  });
});

test('large tinted backdrops cost their own size, and are not made again in each frame', async () => {
  const backdrop = (tintcolor) => ({ type: 'imagelayer', image: '0.png', opacity: 0.5, tintcolor });
  const layers = ['#ff0000', '#00ff00', '#0000ff'].map(backdrop);
  const files = mapFiles({ pictures: [{ size: [200, 200], color: GREEN }], layers });
  // Copies get half of the budget: here, room for four.
  const locator = memoryLocator(files, { budget: 8 * 200 * 200 * 4 });
  const { renderer, draw } = viewOf(await loadScene('maps/map.tmj', { locator }));
  const images = new Set();
  for (let frame = 0; frame < 3; frame++) {
    draw();
    for (const { picture } of renderer.list.items) images.add(picture.image);
  }
  expect(images.size).toBe(3);
});
