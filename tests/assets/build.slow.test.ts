// The plugin, on small projects: what is built must load as the loose files do.
import { join } from 'node:path';
import { build, createLogger, createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { Art, loadScene, loadSprite, rect } from '../../src/engine/index.ts';
import { sheets } from '../../tools/plugin/sheets.ts';
import { memoryLocator, png, untrimmed } from '../support/files.ts';
import { BLUE, CLEAR, collectionOf, gradient, mapWith, openTiles } from './fixtures.ts';
import { readFiles, solid, tempFolder, writeFiles } from './fixtures.ts';

const PAGE = { 'index.html': '<script type="module" src="./main.js"></script>', 'main.js': '' };
const holed = (x, y) => (x % 8 < 2 || (x >= 8 && y >= 8) ? CLEAR : [x * 5, y * 5, 9, 255 - x]);

async function buildProject(root) {
  let log = '';
  const customLogger = { ...createLogger('silent'), info: (line) => void (log += line) };
  const cacheDir = join(root, '.cache');
  await build({
    root,
    cacheDir,
    customLogger,
    logLevel: 'silent',
    configFile: false,
    base: './',
    plugins: [sheets()],
  });
  return { log, dist: readFiles(join(root, 'dist')), loose: readFiles(join(root, 'public')) };
}

const built = (files) => buildProject(tempFolder({ ...PAGE, ...files }));
const look = (frame) => ({ ...untrimmed(frame), trim: frame.trim, opaque: frame.opaque });

test.each([
  ['a tileset', { image: 'a.png' }],
  [
    'a collection',
    {
      tiles: [
        { id: 0, image: 'a.png' },
        { id: 7, image: 'a.png', x: 3, y: 1, width: 9, height: 9 },
      ],
    },
  ],
  ['a tileset with pixels between its tiles', { image: 'a.png', margin: 3 }],
  ['a tileset with a transparent colour', { image: 'a.png', transparentcolor: '#000009' }],
])('%s is the same packed as loose, and so is any part of its image', async (_, tileset) => {
  const { dist, loose } = await built({
    'public/maps/a.tmj': mapWith(tileset),
    'public/maps/a.png': png(16, 16, (x, y) => (x === 4 && y === 4 ? [0, 0, 9, 255] : holed(x, y))),
  });
  const locators = [memoryLocator(dist), memoryLocator(loose)];
  const scenes = await Promise.all(locators.map((locator) => openTiles(locator)));
  expect(locators[0].requests).not.toContain('maps/a.png');

  const [packed, plain] = await Promise.all(
    scenes.map(async ({ art, tiles }) => {
      const parts = [undefined, rect(0, 0, 8, 8), rect(5, 3, 9, 12), rect(9, 9, 2, 2)];
      const frames = await Promise.all(parts.map((part) => art.frame('maps/a.png', part)));
      return [...tiles.values(), ...frames].map(look);
    }),
  );
  expect(packed).toEqual(plain);
});

const LEVELS = {
  'public/maps/a.tmj': mapWith(collectionOf('both.png', 'é #1.png')),
  'public/maps/b.tmj': mapWith(collectionOf('both.png', 'b.png')),
  'public/maps/both.png': png(6, 6, gradient),
  'public/maps/é #1.png': solid(3, 3),
  'public/maps/b.png': solid(20, 20, BLUE),
};

test('a level loads only its own art', async () => {
  const { dist } = await built(LEVELS);
  const locator = memoryLocator(dist);
  await openTiles(locator);
  expect(locator.stats.decodedBytes).toBe((6 * 6 + 3 * 3) * 4);
});

test('only changed groups are redone, to the same bytes, and sources are not touched', async () => {
  const root = tempFolder({ ...PAGE, ...LEVELS });
  const sources = readFiles(join(root, 'public'));
  const first = await buildProject(root);
  expect(first.log).toContain('3 groups redone');
  expect(first.loose).toEqual(sources);

  const change = { 'public/maps/b.png': solid(2, 2) };
  writeFiles(root, change);
  const second = await buildProject(root);
  expect(second.log).toContain('1 group redone');
  expect(second.dist).toEqual((await built({ ...LEVELS, ...change })).dist);
});

test('an image that only code names is packed too, and what cannot be packed still loads', async () => {
  const { dist } = await built({
    'main.js': 'console.log("maps/coin.png")',
    'public/maps/a.tmj': mapWith(collectionOf('wide.png')),
    'public/maps/wide.png': solid(2100, 1),
    'public/maps/coin.png': solid(4, 4),
  });
  const locator = memoryLocator(dist);
  const { art, tiles } = await openTiles(locator);
  expect([tiles.get(0).width, (await art.frame('maps/coin.png')).width]).toEqual([2100, 4]);
  expect(locator.requests).not.toContain('maps/coin.png');
});

test("the Tiled project's class defaults apply in dev and in the build", async () => {
  const members = [{ name: 'speed', type: 'int', value: 7 }];
  const root = tempFolder({
    ...PAGE,
    ...LEVELS,
    'public/maps/a.tmj': { ...LEVELS['public/maps/a.tmj'], class: 'level' },
    'tiled/game.tiled-project': { propertyTypes: [{ type: 'class', name: 'level', members }] },
  });
  const { dist, loose } = await buildProject(root);
  const server = await createServer({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [sheets()],
    server: { port: 0, host: '127.0.0.1', watch: null },
  });
  onTestFinished(() => server.close());
  await server.listen();
  const served = await (await fetch(`${server.resolvedUrls.local[0]}maps/pivot2d.json`)).text();

  for (const files of [dist, { ...loose, 'maps/pivot2d.json': served }]) {
    const { map } = await loadScene('maps/a.tmj', { locator: memoryLocator(files) });
    expect(map.properties.speed).toBe(7);
  }
});

test('a strip and a folder of frames are packed, and play as their files do', async () => {
  const { dist, loose } = await built({
    'main.js': 'console.log("art/strip.png", "/art/slime")',
    'public/art/strip.png': png(24, 16, (x, y) => (x < 9 ? CLEAR : holed(x, y))),
    'public/art/slime/walk/1.png': solid(3, 3),
    'public/art/slime/walk/2.png': solid(3, 3, BLUE),
  });
  const locator = memoryLocator(dist);
  const [packed, plain] = [locator, memoryLocator(loose)].map((one) => new Art(one));
  const strip = async (art) =>
    (await loadSprite('art/strip.png', { columns: 3, rows: 2, art })).animation.frames.map(look);
  expect(await strip(packed)).toEqual(await strip(plain));
  const slime = await loadSprite('art/slime', { art: packed });
  expect(slime.animations.get('walk').frames.map(({ pixels }) => pixels.data[2])).toEqual([0, 255]);
  expect(locator.requests.filter((path) => path.startsWith('art/'))).toEqual([]);
  expect(locator.stats.decodes).toBe(1);
});

test.each([
  ['art/hero.png', 'art/hero.png', /"art\/hero.png" is outside public/],
  ['Hero.png', 'public/hero.png', /is really public\/hero.png/],
  ['maps/drafts/a.png', 'public/maps/drafts/a.png', /never ships/],
])('code that names %s, which is at %s, fails the build', async (path, file, message) => {
  const files = { [file]: solid(1, 1) };
  await expect(built({ ...files, 'main.js': `console.log("${path}")` })).rejects.toThrow(message);
  await built({ ...files, 'main.js': `/** "${path}" */ console.log(1)` });
});

test('a map saved as XML is built as JSON', async () => {
  const { dist } = await built({ 'public/a.tmx': '<map tilewidth="8" tileheight="8"/>' });
  const [, address] = /"a.tmx":"(.*?)"/.exec(dist['index.html']);
  expect(JSON.parse(dist[address])).toMatchObject({ type: 'map' });
});

test('art that the code imports may lie outside public', async () => {
  const main = 'console.log(import.meta.glob("/art/*.png", { eager: true }))';
  const { dist } = await built({ 'art/a.png': solid(1, 1), 'main.js': main });
  expect(Object.values(dist).join()).toContain('/art/a.png');
});
