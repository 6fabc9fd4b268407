import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadScene, Locator } from '../../src/engine/index.ts';
import { rect } from '../../src/engine/math/rect.ts';
import { memoryLocator, memoryReader, pixels, png, untrimmed } from '../support/files.ts';
import { BLUE, CLEAR, collectionOf, colorAt, gradient, mapWith } from './fixtures.ts';
import { openTiles, RED, solid } from './fixtures.ts';

const oneImage = (image = solid(8, 8)) => ({
  'maps/a.tmj': mapWith({ image: 'a.png' }),
  'maps/a.png': image,
});

/** Each map has its own image of 32 x 32: 4,096 bytes decoded. */
function manyMaps(count) {
  const files = {};
  for (let level = 0; level < count; level++) {
    files[`maps/${level}.tmj`] = mapWith({ image: `${level}.png` });
    files[`maps/${level}.png`] = solid(32, 32, [level, 0, 0, 255]);
  }
  return files;
}

describe('loading', () => {
  test('cuts tiles from the real image, with margin and spacing', async () => {
    const { tiles } = await openTiles(
      memoryLocator({
        'maps/a.tmj': mapWith({ image: 'a.png', margin: 1, spacing: 2, imagewidth: 8 }),
        'maps/a.png': png(20, 20, gradient),
      }),
    );
    expect(tiles.size).toBe(4);
    expect(untrimmed(tiles.get(3))).toEqual(pixels(8, 8, (x, y) => gradient(x + 11, y + 11)));
  });

  test("clears a tileset's transparent colour, but not for others who use the image", async () => {
    const { tiles, art } = await openTiles(
      memoryLocator({
        'maps/a.tmj': mapWith({ image: 'a.png', transparentcolor: '#0000ff' }),
        'maps/a.png': png(8, 8, (x) => (x < 3 ? BLUE : RED)),
      }),
    );
    expect(tiles.get(0).trim).toEqual(rect(3, 0, 5, 8));
    expect((await art.frame('maps/a.png')).trim).toEqual(rect(0, 0, 8, 8));
  });

  test('cuts only the used tiles of a huge tileset, and the others when they are drawn', async () => {
    const files = oneImage(png(256, 256, (x, y) => [x, y, 0, 255]));
    const { tiles } = await openTiles(memoryLocator(files));
    expect([...tiles.values()].filter((frame) => frame.isDecoded)).toEqual([tiles.get(0)]);
    expect(colorAt(tiles.get(1023).pixels, 7, 7)).toEqual([255, 255, 0, 255]);
  });

  test('makes one request and one decode for all who ask at once', async () => {
    const locator = memoryLocator(oneImage());
    const [first, second] = await Promise.all([openTiles(locator), openTiles(locator)]);
    expect(first.tiles.get(0)).toBe(second.tiles.get(0));
    expect(locator.requests.sort()).toEqual(['maps/a.png', 'maps/a.tmj', 'maps/pivot2d.json']);
    expect(locator.stats).toMatchObject({ decodes: 1, decodedBytes: 8 * 8 * 4 });
  });

  test('does not ask for all of a huge collection at once', async () => {
    const images = Array.from({ length: 300 }, (_, at) => `${at}.png`);
    const files = Object.fromEntries(images.map((name) => [`maps/${name}`, solid(1, 1)]));
    const read = memoryReader({ ...files, 'maps/a.tmj': mapWith(collectionOf(...images)) });
    let [open, most] = [0, 0];
    const readFile = async (url) => {
      most = Math.max(most, ++open);
      await new Promise((done) => setTimeout(done));
      return read(url).finally(() => open--);
    };
    expect((await openTiles(new Locator({ readFile }))).tiles.size).toBe(300);
    expect(most).toBe(128);
  });

  test('reports progress that rises from 0 to 1', async () => {
    const files = { ...manyMaps(2), 'maps/a.tmj': mapWith(collectionOf('0.png', '1.png')) };
    const fractions = [];
    const onProgress = (fraction) => fractions.push(fraction);
    await loadScene('maps/a.tmj', { locator: memoryLocator(files), onProgress });
    expect(fractions).toEqual([0, 0.25, 0.5, 0.75, 1]);
  });

  test.each([
    ['', 'lab/', '../', '../pm/maps/a.tmj'],
    ['html/123/', 'index.html', './', 'pm/maps/a.tmj'],
    ['html/123/', 'index.html', './', '/pm/maps/a.tmj'],
    ['maps/mine/', 'lab/', '../', 'pm/maps/a.tmj'],
    ['public/', '', './', 'http://game.test/public/pm/maps/a.tmj'],
  ])('paths start from public at /%s, on the page %s (%#)', async (site, page, root, url) => {
    vi.stubGlobal('document', { ...document, baseURI: `http://game.test/${site}${page}` });
    vi.stubGlobal('pivot2dBuild', { root, files: {} });
    onTestFinished(() => vi.unstubAllGlobals());
    const locator = memoryLocator({
      [`${site}pm/maps/a.tmj`]: mapWith({ image: 'a.png' }),
      [`${site}pm/maps/a.png`]: solid(8, 8),
      [`${site}ui/50% #1 é.png`]: solid(3, 2),
    });
    const { art } = await openTiles(locator, url);
    for (const start of ['ui/', '/ui/', './ui/', 'public/ui/', '../public/ui/', 'ui\\']) {
      expect(await art.frame(`${start}50% #1 é.png`)).toMatchObject({ width: 3, height: 2 });
    }
  });

  test('fetches a forgotten file again, while open scenes keep the old picture', async () => {
    const files = oneImage();
    const locator = memoryLocator(files);
    const before = await openTiles(locator);
    files['maps/a.png'] = solid(8, 8, BLUE);
    locator.forget('maps/a.png');
    const after = await openTiles(locator);
    expect(colorAt(before.tiles.get(0).pixels, 0, 0)).toEqual(RED);
    expect(colorAt(after.tiles.get(0).pixels, 0, 0)).toEqual(BLUE);
    expect(locator.requests.filter((path) => path === 'maps/a.tmj')).toHaveLength(1);
  });
});

describe('a load that fails', () => {
  test.each([
    ['missing', undefined, /a\.tmj.*b\.png.*not found/],
    ['not an image', 'hello', /a\.tmj.*b\.png.*cannot be read as an image/],
    ['cut short', solid(8, 8).subarray(0, 30), /a\.tmj.*b\.png.*cannot be read as an image/],
  ])('names an image that is %s, pins nothing, and can be tried again', async (_, bad, message) => {
    const map = mapWith(collectionOf('a.png', 'b.png'));
    const files = { ...oneImage(), 'maps/a.tmj': map, 'maps/b.png': bad };
    const locator = memoryLocator(files);
    await expect(openTiles(locator)).rejects.toThrow(message);
    expect(locator.stats.pinnedBytes).toBe(0);
    files['maps/b.png'] = solid(2, 2);
    expect((await openTiles(locator)).tiles.size).toBe(2);
  });

  test('reads the map again next time, if the map was at fault', async () => {
    const files = { ...oneImage(), 'maps/a.tmj': mapWith({ image: 'a.png' }, 2) };
    const locator = memoryLocator(files);
    await expect(openTiles(locator)).rejects.toThrow('unknown gid 2');
    expect(locator.stats.pinnedBytes).toBe(0);
    Object.assign(files, oneImage());
    expect((await openTiles(locator)).tiles.size).toBe(1);
  });

  test('refuses a huge image from its header alone', async () => {
    const huge = solid(1, 1);
    huge.writeUInt32BE(60_000, 16);
    await expect(openTiles(memoryLocator(oneImage(huge)))).rejects.toThrow(/a\.png.*60000 x 1 is/);
  });

  test('says so when a part lies outside its image', async () => {
    const { art } = await openTiles(memoryLocator(oneImage()));
    await expect(art.frame('maps/a.png', rect(4, 0, 8, 8))).rejects.toThrow(/a\.png.*its 8 x 8/);
  });

  test('refuses what another version of the plugin wrote', async () => {
    const locator = memoryLocator({ ...oneImage(), 'maps/pivot2d.json': { version: 99 } });
    await expect(openTiles(locator)).rejects.toThrow(/pivot2d\.json.*another version/);
  });

  test('does not go on without class defaults when the server is in trouble', async () => {
    const read = memoryReader(oneImage());
    let status = 503;
    vi.stubGlobal('setTimeout', (wake) => wake()); // No pause between the tries.
    vi.stubGlobal('fetch', async (url) =>
      url.endsWith('pivot2d.json') ? new Response('', { status }) : new Response(await read(url)),
    );
    onTestFinished(() => vi.unstubAllGlobals());
    const locator = new Locator();
    await expect(openTiles(locator)).rejects.toThrow(/pivot2d\.json.*503/);
    status = 403; // What some hosts say for a file that is not there.
    expect((await openTiles(locator)).tiles.size).toBe(1);
  });

  test('or that is abandoned halfway pins nothing', async () => {
    const locator = new Locator({ readFile: memoryReader({ ...oneImage(), ...manyMaps(1) }) });
    const { art } = await openTiles(locator);
    const late = art.frame('maps/0.png');
    art.release();
    await late;
    expect(locator.stats).toMatchObject({ pinnedBytes: 0, decodes: 2 });
  });
});

describe('the budget', () => {
  const visit = async (locator, level) => {
    const { art, tiles } = await openTiles(locator, `maps/${level}.tmj`);
    expect(colorAt(tiles.get(0).pixels, 0, 0)).toEqual([level, 0, 0, 255]);
    expect(locator.stats.decodedBytes).toBeLessThanOrEqual(locator.stats.budget);
    art.release();
  };

  test('holds through 50 maps, twice over, and nothing is fetched twice', async () => {
    const locator = memoryLocator(manyMaps(50), { budget: 20_000 });
    for (let step = 0; step < 100; step++) await visit(locator, step % 50);
    expect(locator.stats.decodes).toBe(100);
    expect(locator.requests).toEqual([...new Set(locator.requests)]);
  });

  test('evicts what was used longest ago, and decodes nothing that it still has', async () => {
    const locator = memoryLocator(manyMaps(4), { budget: 4 * 4096 });
    for (const level of [0, 1, 2, 0, 3]) await visit(locator, level);
    const states = locator.stats.images.map((image) => image.state);
    expect(states).toEqual(['decoded', 'compressed', 'decoded', 'decoded']);
    expect(locator.stats.decodes).toBe(4);
  });

  test('can be lowered, which evicts at once and fetches nothing again', async () => {
    const locator = memoryLocator(manyMaps(3));
    for (const level of [0, 1, 2]) await visit(locator, level);
    const { requests } = locator.stats;
    locator.budget = 4096;
    expect(locator.stats.decodedBytes).toBe(4096);
    await visit(locator, 0);
    expect(locator.stats).toMatchObject({ requests, decodes: 4 });
  });

  test('never evicts what a scene has pinned', async () => {
    const locator = memoryLocator(manyMaps(1), { budget: 1 });
    const [first, second] = await Promise.all([0, 0].map(() => openTiles(locator, 'maps/0.tmj')));
    first.art.release();
    first.art.release();
    expect(second.tiles.get(0).image.width).toBe(8);
    second.art.release();
    expect(locator.stats.decodedBytes).toBe(0);
    expect(() => second.tiles.get(0).image).toThrow('after its scene was disposed');
  });

  test('holds while a tint and a fill are tweened, and an evicted copy comes back', async () => {
    const locator = memoryLocator(oneImage(png(8, 8, (x) => (x ? RED : CLEAR))), {
      budget: 30_000,
    });
    const frame = (await openTiles(locator)).tiles.get(0);
    const first = frame.tinted('#800000');
    const steady = frame.tinted('#400000');
    first.prepare();
    for (let step = 0; step < 400; step++) {
      frame.tinted(`rgb(${step / 2}, 0, 0)`).prepare();
      frame.filled(`rgb(0, ${step / 2}, 0)`).prepare();
      expect(steady.image.width).toBe(7);
      expect(locator.stats.decodedBytes).toBeLessThanOrEqual(30_000);
    }
    expect(first.isDecoded).toBe(false);
    expect(colorAt(first.pixels, 0, 0)).toEqual([128, 0, 0, 255]);
  });
});
