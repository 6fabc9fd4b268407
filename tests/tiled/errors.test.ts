import { deflateSync, gzipSync } from 'node:zlib';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { fetchFile } from '../../src/engine/tiled/files.ts';
import { LIMITS } from '../../src/engine/tiled/fields.ts';
import { checkGids } from '../../src/engine/tiled/tiles.ts';
import { checkImageSize } from '../../src/engine/tiled/files.ts';
import { tileRects } from '../../src/engine/tiled/tile-rects.ts';
import { errorOf, fixture, read, SITE, SQUARE, tileLayer, tmj, tmx } from './support.ts';

const packed = (bytes, compression) =>
  tmx(tileLayer(Buffer.from(bytes).toString('base64'), {}, { encoding: 'base64', compression }));
const objects = (content) => tmx(`<objectgroup name="things">${content}</objectgroup>`);

describe.each(['everything.tmx', 'everything.tmj'])('%s', (name) => {
  const lines = fixture(name).toString().split('\n');

  test('cut short at any line says so', async () => {
    for (let count = 1; count < lines.length - 2; count++) {
      const message = await errorOf({ [name]: lines.slice(0, count).join('\n') });
      expect(message).toMatch(/^everything.tm., line \d+: the file is cut short. Save it again/);
    }
  });

  test('with conflict markers gives their line', async () => {
    const text = lines.toSpliced(4, 0, '<<<<<<< HEAD', '=======', '>>>>>>> main').join('\n');
    expect(await errorOf({ [name]: text })).toMatch(
      /line 5: .*merge conflict markers. Keep one side/,
    );
  });
});

test.each([
  ['an empty file', '', /a.tmx: the file is empty/],
  ['a web page', '<!DOCTYPE html><html><body>Hi', /a.tmx: not found at \/a.tmx/],
  ['UTF-16', Buffer.from('\ufeff<map/>', 'utf16le'), /not UTF-8 text. Save it/],
  ['a tileset', fixture('square.tsx'), /not a Tiled map but a tileset/],
  ['a world', { type: 'world', maps: [] }, /this is a world, not a map/],
  ['an unclosed tag', tmx('<group>'), /line 4: the file is not valid XML/],
  [
    'a bare word',
    '{\n"width": 1,\n"height": tall,\n"layers": []}',
    /line 3: the file is not valid/,
  ],
  ['a missing comma', '{\n"width": 1\n"height": 1}', /line 3: the file is not valid/],
  [
    'too few cells',
    tmx(tileLayer('1,2,3')),
    /layer "ground": the data has 3 cells, but 2 x 2 needs 4/,
  ],
  ['a word among the cells', tmx(tileLayer('1,two,3,4')), /layer "ground": each cell .* "two"/],
  ['half a gid', tmx(tileLayer('1,2.5,3,4')), /gid should be a whole number, but is 2.5/],
  [
    'bad base64',
    tmx(tileLayer('!', {}, { encoding: 'base64' })),
    /layer "ground": .*not valid base64/,
  ],
  ['gzip called zlib', packed(gzipSync(Buffer.alloc(16)), 'zlib'), /not compressed with zlib/],
  ['gzip called zstd', packed(gzipSync(Buffer.alloc(16)), 'zstd'), /not compressed with zstd/],
  ['half a zlib stream', packed(deflateSync(Buffer.alloc(16)).subarray(0, 6), 'zlib'), /damaged/],
  ['a short stream', packed(deflateSync(Buffer.alloc(12)), 'zlib'), /has 3 cells/],
  [
    'another compression',
    packed([1], 'lzma'),
    /compression should be one of .*zstd, but is "lzma"/,
  ],
  [
    'a decimal comma',
    objects('<object id="7" x="1,5"/>'),
    /layer "things", object 7: x should be a number/,
  ],
  ['no tile size', tmj({ tilewidth: 0 }), /tilewidth should be a whole number from 1 up/],
  [
    'a missing tileset',
    tmx('<tileset firstgid="1" source="sets/gone.tsx"/>'),
    /^gone.tsx, a tileset of a.tmx: not found at \/sets\/gone.tsx. Check the name/,
  ],
])('%s gives the file, the place and the remedy', async (_, file, message) => {
  expect(await errorOf({ 'a.tmx': file })).toMatch(message);
});

test('a loop of templates is spelled out', async () => {
  const uses = (name) => `<template><object template="${name}"/></template>`;
  const files = {
    'a.tmx': objects('<object template="b.tx"/>'),
    'b.tx': uses('c.tx'),
    'c.tx': uses('b.tx'),
  };
  expect(await errorOf(files)).toMatch(/^c.tx: .*loop \(b.tx > c.tx > b.tx\). Detach/);
});

test('an unknown gid names its cell or its object', async () => {
  const check = async (body) => {
    const map = await read({ 'a.tmx': tmx(SQUARE + body) });
    checkGids(map, (_, id) => id < 8);
  };
  await check(tileLayer(`0,8,${0x80000001},${0x10000001}`));
  await expect(check(tileLayer('1,1,1,4097'))).rejects.toThrow(
    'a.tmx, layer "ground", cell 1,1: unknown gid 4097: tileset "square" in square.tsx has no tile 4096. Erase',
  );
  await expect(
    check('<objectgroup name="things"><object id="4" gid="9"/></objectgroup>'),
  ).rejects.toThrow('layer "things", object 4: unknown gid 9');
});

describe('fetching', () => {
  afterEach(() => vi.unstubAllGlobals());

  test.each([
    ['a 404', () => new Response('', { status: 404 }), 'not found at /maps/a b.tmx'],
    ['a home page', () => new Response('\n<!doctype html><p>'), 'not found at /maps/a b.tmx'],
    [
      'a server error',
      () => new Response('', { status: 500 }),
      'a b.tmx: could not load (status 500)',
    ],
    [
      'no connection',
      () => Promise.reject(new TypeError('Failed to fetch')),
      'Check the connection',
    ],
  ])('%s is reported with the path', async (_, answer, message) => {
    vi.stubGlobal('fetch', async () => answer());
    vi.stubGlobal('setTimeout', (wake) => wake()); // No pause between the tries.
    await expect(fetchFile(`${SITE}maps/a%20b.tmx`)).rejects.toThrow(message);
  });
});

describe('limits', () => {
  test('cells are counted over all layers before any is read', async () => {
    const layer = tileLayer('not even numbers', { width: 4096, height: 4096 });
    expect(await errorOf({ 'a.tmx': tmx(layer.repeat(5)) })).toMatch(
      `limit of ${LIMITS.cells} cells`,
    );
  });

  test('data stops inflating at the size of its layer', async () => {
    const zstdAskingFor2GB = [0x28, 0xb5, 0x2f, 0xfd, 0xa0, 0, 0, 0, 0x7f, 0x03, 0, 0x10, 0];
    const bombs = [
      packed(deflateSync(Buffer.alloc(2 ** 24)), 'zlib'),
      packed(zstdAskingFor2GB, 'zstd'),
    ];
    for (const bomb of bombs) {
      expect(await errorOf({ 'a.tmx': bomb })).toMatch('inflates to more than its 4 cells');
    }
  });

  test('groups and properties nest only so deep', async () => {
    const nest = (open, close, depth) => open.repeat(depth) + close.repeat(depth);
    await read({ 'a.tmx': tmx(nest('<group>', '</group>', LIMITS.nesting)) });
    for (const file of [
      tmx(nest('<group>', '</group>', LIMITS.nesting + 1)),
      tmx(nest('<group>', '</group>', 50_000)),
      `{"type":"map","tilewidth":1,"tileheight":1,"layers":[${nest('{"layers":[', ']}', 50_000)}]}`,
      `{"type":"map","tilewidth":1,"tileheight":1,"properties":[${nest('{"type":"list","value":[', ']}', 50_000)}]}`,
    ]) {
      expect(await errorOf({ 'a.tmx': file })).toMatch(
        `deeper than the limit of ${LIMITS.nesting}`,
      );
    }
  });

  test('an image may not be huge, nor cut into countless tiles', async () => {
    const [tileset] = (await read('everything.tmx')).tilesets;
    const size = { width: 8192, height: 8192 };
    checkImageSize(`${SITE}a.png`, size);
    expect(() => checkImageSize(`${SITE}a.png`, { ...size, width: 8193 })).toThrow(
      'over the limit',
    );
    expect(() => tileRects({ ...tileset, tileWidth: 1 }, size)).toThrow('Check the tile size');
  });
});
