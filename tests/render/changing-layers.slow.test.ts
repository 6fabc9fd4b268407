// A tile layer whose opacity or tint changes in every frame stays baked, and the picture is right.
import { expect, test } from 'vitest';
import { Frame } from '../../src/engine/index.ts';
import { seeded } from '../support/random.ts';
import { GREEN, objects, sceneOf, tiles, viewOf } from '../support/scenes.ts';

const SIZE = { width: 200, height: 150 };
const [GRASS, LACE, TALL, DOT, STONE] = [1, 2, 3, 4, 5];
const pictures = [
  { size: [16, 16], color: GREEN },
  { size: [16, 16], color: (x, y) => [x * 16, y * 16, 200, [0, 120, 255][(x + y) % 3]] },
  { size: [16, 28], color: [200, 40, 40, 255] },
  { size: [5, 5], color: [250, 250, 20, 255] },
  { size: [16, 16], color: [90, 90, 110, 255] },
];
const rows = (gidAt) => Array.from({ length: 30 }, () => Array.from({ length: 30 }, gidAt));
const villageOf = (roofGid, settings = {}) =>
  sceneOf({
    pictures,
    layers: [tiles(rows(() => GRASS)), objects([]), tiles(rows(roofGid))],
    ...settings,
  });
const drawsTilesOf = ({ painted }, layer) =>
  painted.some(({ source, picture }) => source === layer && picture instanceof Frame);

/** Changes the scene in each of some frames, with a moving camera. Gives the renderer with the speed-ups. */
function play(scene, change, speedUps = { spans: false }) {
  const [fast, plain] = [false, true].map((plain) => viewOf(scene, { ...SIZE, plain }));
  // The composer is off unless it is asked for, since it hides what was painted.
  Object.assign(fast.renderer.speedUps, speedUps);
  fast.draw();
  for (let frame = 1; frame <= 7; frame++) {
    change(frame);
    for (const { camera } of [fast, plain]) camera.x = camera.y = 11 * frame;
    const [ours, right] = [fast.picture().data, plain.picture().data];
    expect(ours.findIndex((value, at) => Math.abs(value - right[at]) > 3)).toBe(-1);
  }
  return fast.renderer;
}

test.each([1, 2, 3, 4, 5, 6])('a fading layer is drawn from its chunks (seed %i)', async (seed) => {
  const { pick, real } = seeded(seed);
  const scene = await villageOf(() => pick([0, GRASS, LACE]), { backgroundcolor: '#804020' });
  const layer = scene.layers[seed % 2 ? 0 : 2];
  layer.tint = [undefined, '#80c0ff', '#ffc08080'][seed % 3];
  const renderer = play(scene, () => (layer.opacity = real(0, 1)));
  expect(drawsTilesOf(renderer, layer)).toBe(false);
});

test('tiles that overlap fade one by one, also from the moment that one is set', async () => {
  const scene = await villageOf(() => LACE);
  const roof = scene.layers[2];
  const renderer = play(scene, (frame) => {
    roof.opacity = frame / 10;
    if (frame === 4) roof.setTile(7, 7, TALL);
  });
  expect(drawsTilesOf(renderer, roof)).toBe(true);
});

test('the composer takes in a fading layer that lies behind a crowd', async () => {
  const { real } = seeded(7);
  const decal = rows((_, column) => [0, LACE, STONE][column >> 2] ?? 0);
  const layers = [tiles(rows(() => GRASS)), tiles(decal), objects([])];
  const scene = await sceneOf({ pictures, layers });
  const crowd = Array.from({ length: 600 }, () =>
    scene.spawn(scene.tiles.byGid(DOT), { x: real(70, 280), y: real(70, 230) }),
  );
  const { painted } = play(
    scene,
    (frame) => {
      scene.layers[1].opacity = frame / 10;
      for (const entity of crowd) entity.x += real(-2, 2);
    },
    {},
  );
  expect(painted.map(({ source }) => source.name)).toEqual(['sprites composed by hand']);
});

test.each([
  ['all share it', undefined, [0, 1, 2], false],
  ['a sprite behind it has a colour of its own', 'white', [0, 1, 2], true],
  ['the ground has none', undefined, [2], true],
])('a fading roof has a changing tint, and %s', async (_, fill, tinted, isTileByTile) => {
  const scene = await villageOf((_, column) => (column % 3 ? LACE : 0));
  scene.spawn(scene.tiles.byGid(DOT), { x: 120, y: 120, fill });
  const renderer = play(scene, (frame) => {
    for (const at of tinted) scene.layers[at].tint = `rgb(200 ${frame * 30} 99)`;
    scene.layers[2].opacity = frame / 10;
  });
  expect(drawsTilesOf(renderer, scene.layers[2])).toBe(isTileByTile);
});

test('a fading ground does not tint the background that shows through it', async () => {
  const scene = await villageOf(() => 0, { backgroundcolor: '#ff00ff' });
  const [ground] = scene.layers;
  const renderer = play(scene, (frame) => {
    Object.assign(ground, { opacity: frame / 10, tint: `rgb(${frame * 30} 200 99)` });
  });
  expect(drawsTilesOf(renderer, ground)).toBe(true);
});
