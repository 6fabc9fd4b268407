import { describe, expect, test } from 'vitest';
import { resolveFile } from '../../src/engine/tiled/files.ts';
import { allLayers } from '../../src/engine/tiled/tiles.ts';
import { tileRects } from '../../src/engine/tiled/tile-rects.ts';
import { fixture, read, SITE, SQUARE, tileLayer, tmj, tmx } from './support.ts';

/** Without its URLs. */
function comparable(map) {
  return { ...map, url: '', tilesets: map.tilesets.map((set) => ({ ...set, url: '' })) };
}

describe('a map with a bit of everything', () => {
  test("reads the same from XML and from Tiled's JSON export", async () => {
    expect(comparable(await read('everything.tmj'))).toEqual(
      comparable(await read('everything.tmx')),
    );
  });

  test('has typed properties', async () => {
    expect((await read('everything.tmx')).properties).toEqual({
      count: -3,
      dark: true,
      digits: '007',
      glow: '#ff000080',
      greeting: 'Café & tea,\n  at <four>',
      next: `${SITE}flips.tmx`,
      speed: 1.5,
      target: 2,
    });
  });

  test('keeps its layers in file order, each with its own settings', async () => {
    const map = await read('everything.tmx');
    expect(map).toMatchObject({ background: '#10203080', parallaxOrigin: { x: 8, y: 4 } });
    expect(allLayers(map)).toMatchObject([
      { kind: 'tiles', blocks: [{ gids: Uint32Array.of(1, 0x80000002, 8, 0, 19, 5) }] },
      { kind: 'group', offset: { x: 2, y: 3 }, opacity: 0.5, tint: '#ff8000' },
      { kind: 'image', parallax: { x: 0.5, y: 1 }, repeatX: true, repeatY: false, opacity: 1 },
      { kind: 'objects', drawOrder: 'index' },
    ]);
  });

  test('has every shape', async () => {
    expect(allLayers(comparable(await read('everything.tmx')))[3].objects).toMatchObject([
      { shape: 'tile', gid: 18, className: 'post', name: 'post', width: 16, height: 32 },
      { shape: 'ellipse', className: 'water', x: 1.5, rotation: 15 },
      { shape: 'point', visible: false },
      {
        shape: 'polygon',
        points: [
          { x: 0, y: 0 },
          { x: 8, y: -2.5 },
          { x: 4, y: 6 },
        ],
      },
      { shape: 'polyline' },
      { shape: 'text', text: { text: ' Two\nlines', bold: true, verticalAlign: 'bottom' } },
      { shape: 'rectangle' },
      { shape: 'tile', gid: 0x40000002 },
    ]);
  });

  test('names the place of a bad font size', async () => {
    const text =
      '<objectgroup name="signs"><object id="7"><text pixelsize="big"/></object></objectgroup>';
    await expect(read({ 'a.tmx': tmx(text) })).rejects.toThrow(
      'a.tmx, layer "signs", object 7: pixelsize should be',
    );
  });

  test.each(['everything.tmx', 'everything.tmj'])('%s survives a BOM and CRLF', async (name) => {
    const text = `\ufeff${fixture(name).toString().replaceAll('\n', '\r\n')}`;
    expect(await read({ [name]: text })).toEqual(await read(name));
  });
});

test('every encoding and compression gives its cells', async () => {
  const { layers } = await read('encodings.tmx');
  expect(layers.map(({ name }) => name)).toEqual(['csv', 'xml', 'base64', 'zlib', 'gzip', 'zstd']);
  layers.forEach(({ blocks: [{ gids }] }, column) => {
    const expected = (_, at) => (at % 6 === column ? (at % 8) + 1 + (at % 2) * 2 ** 31 : 0);
    expect([...gids]).toEqual(Array.from({ length: 24 }, expected));
  });
});

test('chunks may be negative, compressed or made of <tile> elements', async () => {
  const chunk = (content) => `\n <chunk x="-2" y="-4" width="2" height="1">${content}</chunk>\n`;
  const { layers } = await read({
    'a.tmx': tmx(
      tileLayer(chunk('<tile/><tile gid="3"/>'), {}, {}) +
        tileLayer(chunk('eJxjYGBgYAZiAAAUAAQ='), {}, { encoding: 'base64', compression: 'zlib' }) +
        tileLayer('\n'),
      { infinite: 1 },
    ),
  });
  const block = { x: -2, y: -4, width: 2, height: 1, gids: Uint32Array.of(0, 3) };
  expect(layers.map(({ blocks }) => blocks)).toEqual([[block], [block], []]);
});

test('what Tiled 1.12 added is read', async () => {
  const body = `<objectgroup mode="add"><object id="1" opacity="0.5"><capsule/></object></objectgroup>`;
  expect(await read({ 'a.tmx': tmx(body, { orientation: 'oblique', skewx: -8 }) })).toMatchObject({
    skew: { x: -8, y: 0 },
    layers: [{ blend: 'lighter', objects: [{ shape: 'capsule', opacity: 0.5 }] }],
  });
});

test('JSON from Tiled 1.0 has its properties and tiles in tables', async () => {
  const map = await read({
    'a.json': tmj({
      type: undefined,
      version: 1,
      properties: { glow: '#ff112233', lives: 3 },
      propertytypes: { glow: 'color', lives: 'int' },
      tilesets: [
        {
          firstgid: 1,
          tiles: { 4: { image: 'a.png', type: 'rock' } },
          tileproperties: { 4: { hard: true } },
          tilepropertytypes: { 4: { hard: 'bool' } },
        },
      ],
      layers: [{ type: 'imagelayer', image: '', x: 5, y: 6 }],
    }),
  });
  expect(map.properties).toEqual({ glow: '#112233', lives: 3 });
  expect(map.tilesets[0].tiles.get(4)).toMatchObject({
    className: 'rock',
    properties: { hard: true },
  });
  expect(map.layers[0]).toMatchObject({ image: undefined, offset: { x: 5, y: 6 } });
});

test('numbered entities are decoded, and only once', async () => {
  const body = '<properties><property name="say" value="a&#10;b&#xE9; &amp;lt;"/></properties>';
  expect((await read({ 'a.tmx': tmx(body) })).properties.say).toBe('a\nbé &lt;');
});

describe('file names', () => {
  test('start from the folder of the file that has them', async () => {
    const map = await read({
      'maps/a.tmj': tmj({ tilesets: [{ firstgid: 1, source: '../sets/b.tsx' }] }),
      'sets/b.tsx': '<tileset tilewidth="8" tileheight="8"><image source="img/c.png"/></tileset>',
    });
    expect(map.tilesets[0].image.url).toBe(`${SITE}sets/img/c.png`);
  });

  test.each([
    ['50% #2?.png', `${SITE}maps/50%25%20%232%3F.png`],
    ['a%20b.png', `${SITE}maps/a%2520b.png`],
    ['..\\art\\été.png', `${SITE}art/%C3%A9t%C3%A9.png`],
    ['day:night.png', `${SITE}maps/day:night.png`],
    ['C:\\Users\\me\\a.png', 'file:///C:/Users/me/a.png'],
    ['/home/me/a.png', 'file:///home/me/a.png'],
  ])('%s is a name, not a URL', (name, url) => {
    expect(resolveFile(name, `${SITE}maps/a.tmx?v=2`)).toBe(url);
  });
});

test('tiles are cut from the real image, whatever size the tileset declares', async () => {
  const [, , keyed] = (await read('everything.tmx')).tilesets;
  const corners = (width, height) => tileRects(keyed, { width, height }).map(({ x, y }) => [x, y]);
  expect(corners(37, 36)).toEqual([
    [2, 2],
    [21, 2],
  ]);
  expect(corners(36, 37)).toEqual([
    [2, 2],
    [2, 21],
  ]);
  expect(corners(1, 1)).toEqual([]);
});

test('tilesets are sorted by first gid, in whatever order the map lists them', async () => {
  const map = await read({ 'a.tmx': tmx(`<tileset firstgid="9" source="tall.tsx"/>${SQUARE}`) });
  expect(map.tilesets.map(({ name }) => name)).toEqual(['square', 'tall']);
});
