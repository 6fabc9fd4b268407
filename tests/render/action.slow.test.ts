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
      // At 45 degrees the sides run along rows of pixel centres, and take in a whole row or none.
      const isDiagonal = rock.rotation % 90 === 45;
      const most = isDiagonal ? Math.SQRT1_2 * (width + height) : 0.05 * width * height;
      expect(Math.abs(red.length - width * height)).toBeLessThan(most);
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

  test('has its true angle and its true scale', async () => {
    const scene = await sceneOf(field());
    const { int, real } = seeded(14);
    for (let run = 0; run < 300; run++) {
      const [width, height, isScaled] = [int(1, 90), int(1, 90), run % 2];
      const [scale, rotation] = isScaled ? [real(-3, 3), 0] : [1, real(-999, 999)];
      const entity = scene.spawn(block(width, height), { scaleX: scale, scaleY: scale, rotation });
      const { e, f } = poseOf(entity).matrix;
      const angle = Math.atan2(-height, -width) + (rotation * Math.PI) / 180;
      const reach = (scale * Math.hypot(width, height)) / 2;
      expect(Math.hypot(e - reach * Math.cos(angle), f - reach * Math.sin(angle))).toBeLessThan(
        1e-9,
      );
    }
  });

  test.each([true, false])(
    'holds no more memory as it shows more angles (plain: %s)',
    async (plain) => {
      const locator = memoryLocator(mapFiles(field()));
      const scene = await loadScene('maps/map.tmj', { locator });
      const { renderer, draw } = viewOf(scene, { plain });
      renderer.speedUps.cellRange = true;
      const all = Array.from({ length: 60 }, (_, at) =>
        scene.spawn(scene.tiles.byGid(2), { x: 20 + at, y: 90 }),
      );
      const held = [];
      for (let frame = 1; frame <= 24; frame++) {
        for (const entity of all) {
          Object.assign(entity, { rotation: frame * 7.3 + entity.x, scaleX: 1 + frame / 50 });
        }
        draw();
        held.push(locator.stats.copyBytes);
      }
      expect(isComposed(renderer)).toBe(!plain);
      expect(held[4]).toBeGreaterThan(0);
      expect(new Set(held.slice(4))).toEqual(new Set([held[4]]));
    },
  );

  test('or is scaled looks the same whether or not it is composed', async () => {
    const grain = { size: [24, 20], color: (x, y) => [x * 10, y * 12, (x * y) % 256, 255] };
    const scene = await sceneOf({ ...field(), pictures: [...field().pictures, grain] });
    const { pick, real } = seeded(8);
    for (let at = 0; at < 80; at++) {
      const rotation = pick([0, 45, 90, 30, real(0, 360)]);
      const scale = pick([0.5, 1.5, 2, 1, real(0.3, 2)]);
      const look = { rotation, scaleX: scale * pick([1, -1]), scaleY: scale };
      scene.spawn(scene.tiles.byGid(3), { x: real(0, 200), y: real(70, 200), ...look });
    }
    const [composed, drawn] = [true, false].map((spans) => {
      const view = viewOf(scene, { width: 200, height: 200 });
      Object.assign(view.renderer.speedUps, { spans, reuse: false });
      const { data } = view.picture();
      expect(isComposed(view.renderer)).toBe(spans);
      return new Uint32Array(data.buffer);
    });
    // Only a pixel whose centre is within a rounding error of the line between two texels may differ.
    expect(composed.filter((pixel, at) => pixel !== drawn[at]).length).toBeLessThanOrEqual(4);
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
  expect(locator.stats.copyBytes).toBeLessThan(10_000);
});

test.each([
  ['a flash fades', (share) => ({ fill: 'white', fillAmount: share })],
  ['a tint changes', (share) => ({ tint: `rgb(9 9 ${share * 255})` })],
  [
    'a turning sprite flashes',
    (share) => ({ fill: 'red', fillAmount: share, rotation: share * 99 }),
  ],
])('while %s, the canvas gets the colours with no new copy', async (_, lookAt) => {
  const locator = memoryLocator(mapFiles(field()));
  const scene = await loadScene('maps/map.tmj', { locator });
  const boss = scene.spawn(scene.tiles.byGid(2), { x: 90, y: 90 });
  const view = viewOf(scene);
  view.renderer.speedUps.spans = false;
  const [held, colors] = [new Set(), new Set()];
  for (let frame = 40; frame > 10; frame--) {
    Object.assign(boss, lookAt(frame / 50));
    const { x, y, width, height } = boss.bounds;
    colors.add(String(view.picture()(x + (width >> 1), y + (height >> 1))));
    if (frame < 39) held.add(locator.stats.copyBytes);
  }
  expect([colors.size, held.size]).toEqual([30, 1]);
});

test.each([
  ['the ground covers the screen', 100, '#ff00ff', true],
  ['a black background shows', -30, '#000000', true],
  ['a coloured background shows', -30, '#ff00ff', false],
])(
  'a tint that changes on every layer is right where %s',
  async (_, x, backgroundcolor, isShared) => {
    const scene = await sceneOf({ ...field(), backgroundcolor });
    scene.spawn(block(9, 9), { x: x + 60, y: 50, rotation: 20 });
    scene.spawn(block(9, 9), { x: x + 60, y: 55, fill: 'white', fillAmount: 0.5 });
    const [fast, plain] = [false, true].map((plain) => viewOf(scene, { x, plain }));
    fast.draw();
    for (let frame = 1; frame < 5; frame++) {
      for (const layer of scene.layers) layer.tint = `rgb(200 ${frame * 40} 99)`;
      const [ours, right] = [fast.picture().data, plain.picture().data];
      expect(ours.filter((value, at) => Math.abs(value - right[at]) > 2)).toHaveLength(0);
      expect(fast.renderer.painted.some(({ blend }) => blend === 'multiply')).toBe(isShared);
    }
  },
);

test('sheets that are mostly clear, as rain is, are composed by hand', async () => {
  const rain = { size: [256, 256], color: (x, y) => [200, 220, 255, (x + y * 7) % 41 ? 0 : 90] };
  const sheet = {
    type: 'imagelayer',
    image: '2.png',
    repeatx: true,
    repeaty: true,
    parallaxx: 1.5,
  };
  const { pictures, layers } = field();
  const scene = await sceneOf({ pictures: [...pictures, rain], layers: [...layers, sheet, sheet] });
  const [fast, plain] = [false, true].map((plain) =>
    viewOf(scene, { width: 400, height: 300, plain }),
  );
  for (let frame = 0; frame < 6; frame++) fast.draw((plain.camera.x = fast.camera.x += 4));
  plain.camera.x = fast.camera.x += 4;
  const [ours, right] = [fast.picture().data, plain.picture().data];
  expect(fast.renderer.painted.map(({ source }) => source.name)).toEqual([
    'sprites composed by hand',
  ]);
  expect(ours.filter((value, at) => Math.abs(value - right[at]) > 2)).toHaveLength(0);
});

test.each([
  ...['copy', 'source-in', 'destination-in', 'xor', 'add'].map((blend) => [{ blend }, /blend of/]),
  [{ opacity: NaN }, /opacity of "odd" is NaN/],
])('%o is refused by name, on an entity and on a layer', async (look, message) => {
  for (const plain of [false, true]) {
    const [one, other] = [await sceneOf(field(8)), await sceneOf(field(8))];
    Object.assign(one.spawn(block(4, 4), { x: 50, y: 50, name: 'odd' }), look);
    Object.assign(other.layers[0], look, { name: 'odd' });
    for (const scene of [one, other]) expect(viewOf(scene, { plain }).draw).toThrow(message);
  }
});

test.each([true, false])(
  'an underlay lies on the ground, under the sprites (plain: %s)',
  async (plain) => {
    const scene = await sceneOf(field());
    const view = viewOf(scene, { x: 100, y: 100, zoom: 2, plain });
    scene.underlays.push((context) => {
      context.fillStyle = 'blue';
      context.fillRect(110, 110, 20, 20);
    });
    expect(view.picture()(40, 40)).toEqual(BLUE);
    scene.spawn(block(4, 4), { x: 120, y: 120 });
    const at = view.picture();
    expect([at(40, 40), at(22, 22), at(18, 18)]).toEqual([RED, BLUE, GREEN]);
  },
);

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

  test.each([1.37, 2, 0.7])(
    'is the same on both paths at zoom %f, as the camera moves',
    async (zoom) => {
      const grain = { size: [16, 16], color: (x, y) => [x * 16, y * 16, 99, 255] };
      const scene = await sceneOf({ pictures: [grain], layers: [tiles(filled(20, 1))] });
      const [fast, plain] = [false, true].map((plain) => smoothView(scene, { zoom, plain }));
      for (let frame = 0; frame < 6; frame++) {
        for (const { camera } of [fast, plain])
          Object.assign(camera, { x: frame * 5, y: frame * 3 });
        const [ours, right] = [fast.picture().data, plain.picture().data];
        expect(ours.filter((value, at) => Math.abs(value - right[at]) > 2)).toHaveLength(0);
      }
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
  draw();
  const read = vi.spyOn(Frame.prototype, 'pixels', 'get');
  for (let frame = 0; frame < 3; frame++) draw();
  expect(renderer.list.items).toHaveLength(3);
  expect([read.mock.calls, locator.stats.copyBytes]).toEqual([[], 3 * 200 * 200 * 4]);
});
