// What Tiled 1.8.2's rasterizer cannot draw. The pixels here are worked out from the specification.
import { describe, expect, test } from 'vitest';
import { draw, sceneOf, stripes } from './scenes.ts';
import { SQUARE, tileLayer, tmx } from './support.ts';

const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];
const images = {
  'red.png': stripes(16, 16, 'red'),
  'wide.png': stripes(32, 16, 'red', 'lime'),
  'tall.png': stripes(16, 32, 'blue'),
  'tan.png': stripes(16, 16, '#c08040'),
};
/** A collection with one tile. */
const tileset = (image, { set = '', tile = '', inner = '', gid = 1 } = {}) =>
  `<tileset firstgid="${gid}" ${set}>${inner}<tile id="0" ${tile}><image source="${image}"/></tile></tileset>`;
const objects = (content, settings = '') => `<objectgroup ${settings}>${content}</objectgroup>`;
const load = (body, settings = {}) => sceneOf({ 'a.tmx': tmx(body, settings), ...images });
const picture = async (body, settings = {}, view = {}) => draw(await load(body, settings), view);

test.each([
  [0, [64, 32, 80, 64]],
  [90, [64, 64, 96, 80]],
])('a tile object turned by %i degrees hangs on its bottom-left', async (degrees, box) => {
  const object = `<object gid="1" x="64" y="64" width="16" height="32" rotation="${degrees}"/>`;
  expect((await picture(tileset('tall.png') + objects(object))).extent()).toEqual(box);
});

test('a template instance is drawn like the object written out', async () => {
  const collection = '<tileset firstgid="9" source="collection.tsx"/>';
  const instance = await picture(SQUARE + objects('<object template="post.tx" x="8" y="40"/>'));
  const written = await picture(SQUARE + collection + objects('<object gid="18" x="8" y="40"/>'));
  expect(instance.extent()).toEqual([8, 8, 24, 40]);
  expect(instance.data).toEqual(written.data);
});

test('isometric objects are sorted down the screen, as in the editor', async () => {
  const sets = tileset('red.png') + tileset('tall.png', { gid: 2 });
  // Red has the smaller y, but stands 2 pixels lower on the screen.
  const both = objects('<object gid="1" x="38" y="30"/><object gid="2" x="32" y="32"/>');
  const { at } = await picture(sets + both, { orientation: 'isometric', tilewidth: 32 });
  expect(at(36, 28)).toEqual(RED);
});

describe('an oblique map', () => {
  const oblique = { orientation: 'oblique', skewx: 8, skewy: 4 };

  test('shifts each row and column, and leaves the pictures upright', async () => {
    // The bottom-left of cell 1,1 is grid point 1,2: x = 16 + 2 * 8, y = 32 + 4.
    const { extent } = await picture(tileset('red.png') + tileLayer('0,0,0,1'), oblique);
    expect(extent()).toEqual([32, 20, 48, 36]);
  });

  test('shifts the anchors of objects in the same way', async () => {
    const body = tileset('red.png') + objects('<object gid="1" x="16" y="32"/>');
    expect((await picture(body, oblique)).extent()).toEqual([32, 20, 48, 36]);
  });

  test.each([
    ['right-down', BLUE],
    ['right-up', RED],
  ])('follows the order %s', async (renderorder, top) => {
    const body = tileset('red.png') + tileset('tall.png', { gid: 2 }) + tileLayer('1,0,2,0');
    expect((await picture(body, { ...oblique, renderorder })).at(20, 8)).toEqual(top);
  });
});

test.each([
  ['', [16, 16, 48, 32]],
  ['tilerendersize="grid"', [16, 16, 32, 32]],
  ['tilerendersize="grid" fillmode="preserve-aspect-fit"', [16, 20, 32, 28]],
])('a wide tile in a tileset with [%s]', async (set, box) => {
  const { extent, at } = await picture(tileset('wide.png', { set }) + tileLayer('0,0,0,1'));
  expect(extent()).toEqual(box);
  expect([at(box[0], 24), at(box[2] - 1, 24)]).toEqual([RED, GREEN]);
});

test('a tile that is fitted to the grid has its offset scaled too', async () => {
  const set = tileset('wide.png', {
    set: 'tilerendersize="grid"',
    inner: '<tileoffset x="8" y="8"/>',
  });
  expect((await picture(set + tileLayer('1,0,0,0'))).extent()).toEqual([4, 8, 20, 24]);
});

test('an object that keeps its aspect is centred in its rectangle', async () => {
  const set = tileset('wide.png', { set: 'fillmode="preserve-aspect-fit"' });
  const { extent } = await picture(
    set + objects('<object gid="1" y="64" width="64" height="64"/>'),
  );
  expect(extent()).toEqual([0, 16, 64, 48]);
});

test('a tile may be part of an image', async () => {
  const set = tileset('wide.png', { tile: 'x="12" y="4" width="12" height="8"' });
  const { extent, at } = await picture(set + tileLayer('1,0,0,0'));
  expect(extent()).toEqual([0, 8, 12, 16]);
  expect([at(3, 10), at(4, 10)]).toEqual([RED, GREEN]);
});

test('an image may stand inside its tileset', async () => {
  const image = `<image format="png"><data encoding="base64">\n${images['red.png'].toString('base64')}\n</data></image>`;
  const set = `<tileset firstgid="1" tilewidth="16" tileheight="16">${image}</tileset>`;
  expect((await picture(set + tileLayer('1,0,0,0'))).at(8, 8)).toEqual(RED);
});

test.each([
  ['normal', (_under, over) => over],
  ['add', (under, over) => Math.min(1, under + over)],
  ['multiply', (under, over) => under * over],
  ['screen', (under, over) => under + over - under * over],
  ['darken', Math.min],
  ['lighten', Math.max],
  ['difference', (under, over) => Math.abs(under - over)],
])('the blend mode %s mixes a layer with the one below', async (mode, mix) => {
  const body = tileset('tan.png') + tileLayer('1,0,0,0', { mode });
  const { at } = await picture(body, { backgroundcolor: '#3060f0' });
  [
    [0x30, 0xc0],
    [0x60, 0x80],
    [0xf0, 0x40],
  ].forEach(([under, over], channel) => {
    expect(Math.abs(at(8, 8)[channel] - 255 * mix(under / 255, over / 255))).toBeLessThan(2);
  });
});

test("an object's opacity multiplies its layer's", async () => {
  const body =
    tileset('red.png') + objects('<object gid="1" y="16" opacity="0.5"/>', 'opacity="0.5"');
  expect(Math.abs((await picture(body)).at(8, 8)[0] - 64)).toBeLessThan(2);
});

test("parallax multiplies down groups, and counts from the view's centre to the origin", async () => {
  const layer = tileLayer('1,0,0,0', { parallaxx: 0.5, parallaxy: 0 });
  const body = `${tileset('red.png')}<group parallaxx="0.5">${layer}</group>`;
  const scene = await load(body, { parallaxoriginx: 8, parallaxoriginy: 28 });
  // The centre is at 88, 148, so the layer moves by 0.75 * 80 and 1 * 120.
  expect(draw(scene, { x: 40, y: 100 }).extent()).toEqual([20, 20, 36, 36]);
});

test('an animated tile shows each frame for its duration', async () => {
  const [scene, still] = await Promise.all(
    ['8', '3'].map((gid) => load(SQUARE + tileLayer(`${gid},0,0,0`))),
  );
  const showsSecond = [0.05, 0.1, 0.2, 0.1].map((seconds) => {
    scene.update(seconds);
    return String(draw(scene).data) === String(draw(still).data);
  });
  expect(showsSecond).toEqual([false, true, true, false]);
});

describe('text', () => {
  // Fonts differ between computers, so these compare one layout with another.
  const inkOf = async (text, settings = '') => {
    const element = `<text color="#ffffff" pixelsize="12" ${settings}>${text}</text>`;
    return (
      await picture(objects(`<object x="8" y="8" width="80" height="80">${element}</object>`))
    ).extent();
  };

  test('is aligned in its box', async () => {
    const [first, middle, last] = await Promise.all(
      ['', 'halign="center" valign="center"', 'halign="right" valign="bottom"'].map((align) =>
        inkOf('HH', align),
      ),
    );
    for (const axis of [0, 1]) {
      expect(first[axis]).toBeLessThan(15);
      expect(last[axis + 2]).toBeGreaterThan(81);
      expect(Math.abs(middle[axis] - (first[axis] + last[axis]) / 2)).toBeLessThanOrEqual(1);
    }
  });

  test('wraps only when asked, and inside a word if it must', async () => {
    const oneLine = (await inkOf('H'))[3];
    expect((await inkOf('HHHH HHHH HHHH HHHH')).slice(2)).toEqual([
      expect.closeTo(87, -1),
      oneLine,
    ]);
    expect(await inkOf('HHHHHH HHHHHH', 'wrap="1"')).toEqual(await inkOf('HHHHHH\nHHHHHH'));
    expect((await inkOf('H'.repeat(15), 'wrap="1"'))[3]).toBeGreaterThan(oneLine);
  });

  test('is justified to both edges', async () => {
    expect((await inkOf('HH HH HHHHHH', 'wrap="1"'))[2]).toBeLessThan(80);
    expect((await inkOf('HH HH HHHHHH', 'wrap="1" halign="justify"'))[2]).toBeGreaterThan(85);
  });
});
