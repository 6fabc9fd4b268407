import { expect, test } from 'vitest';
import { Art, emptyManifest, loadScene, loadSprite, rect } from '../../src/engine/index.ts';
import { boundsOf, paintSprite } from '../../src/engine/index.ts';
import { memoryLocator, png } from '../support/files.ts';
import { CLEAR, mapWith, solid } from './fixtures.ts';

/** Each cell of 4 x 4 has its number for red. The last one is empty. */
const GRID = png(12, 8, (x, y) => {
  const cell = (x >> 2) + (y >> 2) * 3;
  return cell === 5 ? CLEAR : [cell, 0, 0, 255];
});
const numbered = (number, width = 4, height = 4) => solid(width, height, [number, 0, 0, 255]);

function locatorOf(files) {
  const imageFiles = Object.keys(files).filter((name) => name.endsWith('.png'));
  const map = { 'maps/a.tmj': mapWith({ image: 'a.png' }), 'maps/a.png': solid(8, 8) };
  return memoryLocator(
    { ...files, ...map, 'maps/pivot2d.json': { ...emptyManifest(), imageFiles } },
    { budget: 1 },
  );
}
const load = (path, options, files = { 'hero.png': GRID }) =>
  loadSprite(path, { ...options, art: new Art(locatorOf(files)) });
const numbersOf = ({ frames }) => frames.map((frame) => frame.pixels.data[0]);
const played = ({ animations }) =>
  Object.fromEntries([...animations].map(([name, animation]) => [name, numbersOf(animation)]));

test('a grid gives rows, columns, ranges and lists, and starts with idle', async () => {
  const sprite = await load('hero.png', {
    frameWidth: 4,
    rows: 2,
    fps: 5,
    animations: {
      run: { row: 1, fps: 20 },
      idle: { row: 0, count: 2 },
      fall: { column: 1 },
      back: { from: 3, to: 1 },
      blink: [0, 4],
    },
  });
  expect(played(sprite)).toEqual({
    run: [3, 4],
    idle: [0, 1],
    fall: [1, 4],
    back: [3, 2, 1],
    blink: [0, 4],
  });
  expect(sprite.animation).toBe(sprite.animations.get('idle'));
  expect([sprite.animation.duration, sprite.animations.get('run').duration]).toEqual([400, 100]);
});

test('with no animations all frames play, and an image alone is a still', async () => {
  expect(numbersOf((await load('hero.png', { columns: 3, rows: 2 })).animation)).toEqual([
    0, 1, 2, 3, 4,
  ]);
  expect(await load('hero.png')).toMatchObject({ animation: undefined, frame: { width: 12 } });
});

test('margin and spacing are stepped over', async () => {
  const files = { 'a.png': png(9, 4, (x) => [x, 0, 0, 255]) };
  const sprite = await load('a.png', { columns: 2, margin: 1, spacing: 1 }, files);
  expect([numbersOf(sprite.animation), sprite.frame.width, sprite.frame.height]).toEqual([
    [1, 5],
    3,
    2,
  ]);
});

test('a folder gives an animation for each name, in the order of the numbers', async () => {
  const names = ['walk/10', 'walk/2', 'Idle (1)', 'Idle (3)', 'hit/hit_04', 'hit/hit_05'];
  const files = names.map((name) => [`é/${name}.png`, numbered(Number(/\d+/.exec(name)))]);
  const sprite = await load('é', {}, Object.fromEntries(files));
  expect(played(sprite)).toEqual({ walk: [2, 10], Idle: [1, 3], hit: [4, 5] });
  expect(numbersOf(sprite.animation)).toEqual([1, 3]);
});

test('in a folder of strips, each file is an animation', async () => {
  const files = {
    'a/Run (4x4).png': numbered(1, 8),
    'a/Attack1.png': numbered(2, 12),
    'a/Attack2.png': numbered(3),
  };
  const sprite = await load('a/', { frameWidth: 4 }, files);
  expect(played(sprite)).toEqual({ Run: [1, 1], Attack1: [2, 2, 2], Attack2: [3] });
});

test('frames of several sizes stand on one point, and are not stretched', async () => {
  const sprite = await load(
    'a',
    {},
    { 'a/1.png': numbered(1, 2, 2), 'a/2.png': numbered(2, 6, 5) },
  );
  expect(sprite.animation.frames.map(({ trim }) => trim)).toEqual([
    rect(2, 3, 2, 2),
    rect(0, 0, 6, 5),
  ]);
});

test("a sheet's tags keep their durations", async () => {
  const frames = [0, 4].map((x) => ({ frame: { x, y: 0, w: 4, h: 4 }, duration: 30 + x }));
  const index = {
    frames,
    meta: { image: 'hero.png', frameTags: [{ name: 'go', from: 0, to: 1 }] },
  };
  const sprite = await load('hero.json', {}, { 'hero.png': GRID, 'hero.json': index });
  expect([played(sprite), sprite.animation.duration]).toEqual([{ go: [0, 1] }, 64]);
});

test('it flips about its pivot, its body stops others, and it outlasts a scene', async () => {
  const locator = locatorOf({ 'hero.png': GRID });
  const options = { columns: 3, rows: 2, pivot: { x: 1, y: 3 }, body: rect(0, 1, 2, 2) };
  const sprite = await loadSprite('hero.png', { ...options, art: new Art(locator) });
  (await loadScene('maps/a.tmj', { locator })).dispose();
  const scene = await loadScene('maps/a.tmj', { locator });
  const [hero, other] = [20, 40].map((x) => scene.spawn(sprite, { x, y: 20 }));
  const { bounds, frame } = hero;
  expect([bounds.x + frame.trim.x, bounds.y + frame.trim.y]).toEqual([19, 17]);
  other.flipX = true;
  hero.move(30, 0);
  expect(hero.x).toBeCloseTo(38, 1);
});

test.each([
  ['hero.png', { frameWidth: 5 }, /12 x 8 pixels do not divide.*frameWidth or columns/],
  ['hero.png', { rows: 0 }, /frameHeight or rows/],
  ['hero.png', { width: 4 }, /"width" is not an option. Use frameWidth/],
  [
    'hero.png',
    { columns: 3, animations: { run: { row: 1 } } },
    /animation "run".*3 frames, 3 to a row/,
  ],
  ['hero.png', { columns: 3, animations: { run: { to: 3 } } }, /count from 0/],
  ['hero.png', { animations: { run: 2 } }, /animation "run": give a list/],
  ['hero.png', { body: { w: 2, h: 2 } }, /body should be a rectangle/],
  ['hero.png', { fps: 0 }, /fps is 0/],
  ['hero', {}, /no folder of images is at public\/hero/],
  ['hero.aseprite', {}, /Export it as a PNG/],
  ['hero.tsx', {}, /scene\.tiles\.load/],
])('%s with %j says what to mend', async (path, options, message) => {
  await expect(load(path, options)).rejects.toThrow(message);
});

test('a file given to the wrong call names the right one', async () => {
  const { art, tiles } = await loadScene('maps/a.tmj', { locator: locatorOf({}) });
  await expect(tiles.load('maps/a.png')).rejects.toThrow('is an image. Load it with loadSprite');
  await expect(art.atlas('maps/a.png')).rejects.toThrow('is an image. Load it with loadSprite');
  await expect(art.frame('a.json')).rejects.toThrow('art.atlas');
});

test('paintSprite paints each frame, and takes the options of loadSprite', () => {
  const paint = (context, frame) => {
    context.fillStyle = `rgb(${frame}, 0, 0)`;
    context.fillRect(0, 0, 4, 6);
  };
  const sprite = paintSprite(4, 6, paint, { frames: 3, fps: 5, animations: { back: [2, 0] } });
  expect([played(sprite), sprite.animation.duration]).toEqual([{ back: [2, 0] }, 400]);
  expect(numbersOf(paintSprite(4, 6, paint, { frames: 3 }).animation)).toEqual([0, 1, 2]);

  const wall = paintSprite(4, 6, '#070000', { body: true });
  expect([numbersOf({ frames: [wall.frame] }), wall.animation]).toEqual([[7], undefined]);
  expect(boundsOf(wall.outlines[0].points)).toEqual(rect(0, 0, 4, 6));
  expect(() => paintSprite('red', 4, 4)).toThrow('give a width, a height');
  expect(() => paintSprite(4, 4, 'red', { frames: 0 })).toThrow('frames is 0');
});

test('in an atlas of unrelated pictures, each is as large as itself, and is touched there', async () => {
  const frames = {
    'boss.png': { frame: { x: 0, y: 0, w: 160, h: 160 } },
    'coin.png': { frame: { x: 0, y: 0, w: 35, h: 35 } },
  };
  const locator = locatorOf({ 'all.png': solid(160, 160), 'all.json': { frames } });
  const scene = await loadScene('maps/a.tmj', { locator });
  const sprite = await loadSprite('all.json', { art: scene.art });
  const thing = scene.spawn(sprite, { x: 500, y: 500 });
  const hand = scene.spawn(paintSprite(2, 2, 'red'), { x: 540, y: 490 });
  const events = [];
  hand.onEnter(() => events.push(thing.width));
  for (const name of ['coin', 'boss', 'coin']) {
    thing.play(name);
    scene.update(1 / 60);
  }
  expect([events, thing.width, thing.bounds.y]).toEqual([[160], 35, 465]);
});

test('a sheet with Split Layers is refused', async () => {
  const frame = { x: 0, y: 0, w: 4, h: 4 };
  const frames = { 'hero (body) 0.aseprite': { frame }, 'hero (hat) 0.aseprite': { frame } };
  const loading = load('hero.json', {}, { 'hero.png': GRID, 'hero.json': { frames } });
  await expect(loading).rejects.toThrow('"Split Layers" off');
});
