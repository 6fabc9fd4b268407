import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { rect, Sprite } from '../../src/engine/index.ts';
import { taggedAnimations } from '../../src/engine/assets/aseprite-tags.ts';
import { toSprite } from '../../tools/sheets/pack.ts';
import { pngCodec } from '../../tools/sheets/png.ts';
import { readSheet, writeSheets } from '../../tools/sheets/sheet-files.ts';
import { memoryLocator, pixels, png, untrimmed } from '../support/files.ts';
import { seeded } from '../support/random.ts';
import { BLUE, CLEAR, gradient, mapWith, openTiles, RED, solid } from './fixtures.ts';

async function openAtlas(files, path = 'art/sheet.json') {
  const map = { 'maps/a.tmj': mapWith({ image: 'a.png' }), 'maps/a.png': solid(8, 8) };
  const locator = memoryLocator({ 'art/sheet.png': png(8, 8, gradient), ...map, ...files });
  return (await openTiles(locator)).art.atlas(path);
}

const column = (x, more = {}) => ({ frame: { x, y: 0, w: 1, h: 2 }, ...more });
const indexOf = (frames, meta = {}) => ({ frames, meta: { image: 'sheet.png', ...meta } });

test("TexturePacker's trimmed and turned frames come out upright, in place", async () => {
  const index = indexOf({
    turned: {
      frame: { x: 4, y: 1, w: 3, h: 2 },
      rotated: true,
      spriteSourceSize: { x: 1, y: 2, w: 3, h: 2 },
      sourceSize: { w: 4, h: 4 },
    },
  });
  // Turned clockwise, the frame's top row is the right-hand column in the sheet.
  const upright = (x, y) => gradient(5 - y, 1 + x);
  const expected = pixels(4, 4, (x, y) => (x >= 1 && y >= 2 ? upright(x - 1, y - 2) : CLEAR));
  const { frames } = await openAtlas({ 'art/sheet.json': index });
  expect(untrimmed(frames.get('turned'))).toEqual(expected);

  const file = Buffer.from(JSON.stringify(index));
  const [sprite] = readSheet('sheet.json', file, () => pixels(8, 8, gradient)).sprites;
  expect(sprite).toMatchObject(toSprite('turned', expected));
});

test.each([
  ['forward', [1, 2, 3]],
  ['reverse', [3, 2, 1]],
  ['pingpong', [1, 2, 3, 2]],
  ['pingpong_reverse', [3, 2, 1, 2]],
])("Aseprite's %s tags are animations, from an array with a BOM", async (direction, order) => {
  const frames = [0, 1, 2, 3].map((x) => column(x, { filename: `hero ${x}`, duration: x * 10 }));
  const index = indexOf(frames, { frameTags: [{ name: 'walk', from: 1, to: 3, direction }] });
  const atlas = await openAtlas({ 'art/sheet.json': `\ufeff${JSON.stringify(index)}` });
  const walk = atlas.animations.get('walk');
  expect(walk.frames.map((frame) => frame.pixels.data[0] / 5)).toEqual(order);
  expect(walk.duration).toBe(order.reduce((sum, x) => sum + x * 10, 0));
});

test('our own sheets load by the first index, and an empty frame stays empty', async () => {
  const diagonal = (color) => pixels(1100, 1100, (x, y) => (x === y ? color : CLEAR));
  const pictures = { red: diagonal(RED), blue: diagonal(BLUE), none: pixels(3, 3, () => CLEAR) };
  const sprites = Object.entries(pictures).map(([name, picture]) => toSprite(name, picture));
  const files = writeSheets('sheet', sprites, pngCodec(PNG)).flatMap(
    ({ name, png: image, json }) => [
      [`art/${name}.png`, image],
      [`art/${name}.json`, json],
    ],
  );
  expect(files).toHaveLength(4);
  const { frames } = await openAtlas(Object.fromEntries(files));
  expect([...frames.keys()].sort()).toEqual(['blue', 'none', 'red']);
  expect(frames.get('none')).toMatchObject({ width: 3, trim: rect() });
});

test.each([
  ['{"frames": {', /sheet\.json, line 1: the file is cut short/],
  [indexOf({ a: column(0, { duration: '50' }) }), /duration of "a"/],
  [indexOf({ a: column(0) }, { frameTags: [null] }), /broken list of tags/],
  [indexOf({ a: column(0) }, { frameTags: [{ from: 0, to: 0 }] }), /broken list of tags/],
  ['null', /sheet\.json: is not the index of a sprite sheet/],
  [indexOf({ a: null }), /frame "a" has no rectangle/],
  [indexOf({ a: column(-1) }), /frame "a" has no rectangle/],
  [indexOf({ a: column(8) }), /frame "a" outside sheet\.png/],
  [indexOf({ a: column(0) }, { image: 'gone.png' }), /sheet\.json.*gone\.png.*not found/],
  [indexOf({ a: column(0) }, { frameTags: [{ name: 'run', from: 0, to: 4 }] }), /tag "run"/],
  [{ ...indexOf({ a: column(0) }), animations: { run: ['b'] } }, /"b" of animation "run"/],
])('a broken index says what is wrong (%#)', async (index, message) => {
  await expect(openAtlas({ 'art/sheet.json': index })).rejects.toThrow(message);
});

/** As Aseprite writes a hash: text, since an object could not hold these names in this order. */
function asepriteHash(names, tags) {
  const entries = names.map((name, at) => {
    const frame = { x: at % 8, y: at >> 3, w: 1, h: 1 };
    return `"${name}": ${JSON.stringify({ frame, duration: 100 }, null, 1)}`;
  });
  const frameTags = tags.map(([name, from, to]) => ({ name, from, to, direction: 'forward' }));
  return `{ "frames": {${entries}}, "meta": ${JSON.stringify({ image: 'sheet.png', frameTags })} }`;
}
const placeOf = ({ pixels: { data } }) => data[0] / 5 + (data[1] / 5) * 8;
const files = (title, ...numbers) => numbers.map((number) => `${title} ${number}.aseprite`);
const TWO = [
  ['idle', 0, 1],
  ['run', 2, 4],
];

test.each([
  [
    'padded numbers',
    Array.from({ length: 12 }, (_, at) => `${at}`.padStart(2, '0')),
    [['a', 0, 1]],
    { a: [0, 1] },
  ],
  ['numbers from 1', ['1', '2', '3', '4', '5'], TWO, { idle: [0, 1], run: [2, 3, 4] }],
  [
    'names that repeat',
    ['idle', 'idle', 'run', 'run', 'run'],
    TWO,
    { idle: [0, 1], run: [2, 3, 4] },
  ],
  ['sorted keys', files('hero', 4, 3, 2, 1, 0), TWO, { idle: [4, 3], run: [2, 1, 0] }],
  ['empty names', ['', '', '', '', ''], TWO, { idle: [0, 1], run: [2, 3, 4] }],
  ['Ignore Empty', files('hero', 0, 2, 3, 4), TWO, { idle: [0], run: [1, 2, 3] }],
  ['Ignore Empty, at the start', files('hero', 1, 2, 3, 4), TWO, { idle: [0], run: [1, 2, 3] }],
  ['Ignore Empty, as bare numbers', ['0', '1', '3', '4'], TWO, { idle: [0, 1], run: [2, 3] }],
  ['Ignore Empty, at the end', files('hero', 0, 1, 2, 3), TWO, { idle: [0, 1], run: [2, 3] }],
  [
    'a tag of one frame whose name ends in a number',
    files('hero #hit', 0, 1, 2),
    [
      ['hit', 0, 1],
      ['hit 2', 2, 2],
    ],
    { hit: [0, 1], 'hit 2': [2] },
  ],
  ['one tag', files('hero #run', 0, 1, 2), TWO, { run: [0, 1, 2] }],
  [
    'Split Tags',
    [...files('hero #run', 0, 1, 2), ...files('hero #idle', 0, 1)],
    TWO,
    { idle: [3, 4], run: [0, 1, 2] },
  ],
  [
    'two sprites',
    [...files('hero', 0, 1), ...files('bat', 0, 1, 2)],
    [
      ['go', 0, 1],
      ['go', 0, 2],
    ],
    { go: [0, 1], 'hero/go': [0, 1], 'bat/go': [2, 3, 4] },
  ],
  [
    'Split Layers',
    [...files('a (x)', 0, 1), ...files('a (y)', 0, 1)],
    [['go', 1, 1]],
    { 'a (x)/go': [1], 'a (y)/go': [3] },
  ],
])("Aseprite's tags play the right frames with %s", async (_, names, tags, expected) => {
  const { frames, animations } = await openAtlas({ 'art/sheet.json': asepriteHash(names, tags) });
  expect(frames.size).toBe(names.length);
  const played = [...animations].map(([name, { frames }]) => [name, frames.map(placeOf)]);
  expect(Object.fromEntries(played)).toEqual(expected);
});

test.each([
  ['some frames only', files('hero', 0, 1, 2), TWO],
  ['custom names that lack a frame', ['a', 'b', 'c', 'd'], TWO],
  ['frames that may count from 1', files('hero', 1, 2, 3, 4, 5), TWO],
  [
    'two sprites, where two tags start on one frame',
    [...files('a', 0, 1, 2), ...files('b', 0, 1, 2)],
    [
      ['all', 0, 2],
      ['idle', 0, 1],
    ],
  ],
  [
    "two sprites whose tags could be either one's",
    [...files('a', 0, 1, 2, 3, 4), ...files('b', 0, 1, 2, 3, 4)],
    TWO,
  ],
])('an export of %s is refused, naming the options', async (_, names, tags) => {
  const opening = openAtlas({ 'art/sheet.json': asepriteHash(names, tags) });
  await expect(opening).rejects.toThrow(/"All frames".*"Ignore Empty".*"Split Tags"/);
});

test.each([
  [
    'Inner Padding',
    {
      frame: { x: 1, y: 0, w: 4, h: 4 },
      spriteSourceSize: { x: 0, y: 0, w: 2, h: 2 },
      sourceSize: { w: 2, h: 2 },
    },
  ],
  ['a scale', { frame: { x: 1.5, y: 0.5, w: 2.25, h: 2 }, sourceSize: { w: 2.25, h: 2 } }],
])('a frame exported with %s has its own pixels', async (_, entry) => {
  const { frames } = await openAtlas({ 'art/sheet.json': indexOf({ a: entry }) });
  expect(untrimmed(frames.get('a'))).toEqual(pixels(2, 2, (x, y) => gradient(x + 2, y + 1)));
});

test.each([
  ['C:\\art\\sheet.png'],
  ['/home/me/sheet.png'],
  ['out/sheet.png'],
  ['sheet'],
  [undefined],
])('an image named %s is found beside the index', async (image) => {
  const { frames } = await openAtlas({ 'art/sheet.json': indexOf({ a: column(3) }, { image }) });
  expect(placeOf(frames.get('a'))).toBe(3);
});

test("animations may sit in another pack's index, and Phaser's form holds all packs", async () => {
  const second = { ...indexOf({ b: column(2) }), animations: { go: ['b', 'a'] } };
  const first = indexOf({ a: column(1) }, { related_multi_packs: ['more.json'] });
  const packs = await openAtlas({ 'art/sheet.json': first, 'art/more.json': second });
  expect(packs.animations.get('go').frames.map(placeOf)).toEqual([2, 1]);
  const textures = [1, 2].map((x) => ({
    image: 'sheet.png',
    frames: [column(x, { filename: `${x}` })],
  }));
  const { frames } = await openAtlas({ 'art/sheet.json': { textures } });
  expect([...frames.values()].map(placeOf)).toEqual([1, 2]);
});

test.each([
  ['pivot', 'https://www.codeandweb.com/texturepacker', { x: 0.25, y: 0.5 }],
  ['anchor', 'https://www.codeandweb.com/texturepacker', { x: 0.25, y: 0.5 }],
  ['pivot', 'http://free-tex-packer.com', { x: 0.5, y: 1 }],
])('with a %s from %s, a sprite is held at %o', async (name, app, anchor) => {
  const entries = { a: column(0, { [name]: { x: 0.25, y: 0.5 } }) };
  const { frames } = await openAtlas({ 'art/sheet.json': indexOf(entries, { app }) });
  expect(new Sprite(frames.get('a')).anchor).toEqual(anchor);
});

test('a <TextureAtlas> gives trimmed and turned frames, even after its files were renamed', async () => {
  const xml = `\ufeff<?xml version="1.0"?>\r\n<TextureAtlas imagePath="old.png">
    <SubTexture name="a &amp; b.png" x="3" y="0" width="1" height="2"/>
    <SubTexture name="turned" x="4" y="1" width="2" height="3" rotated="true"
      frameX="-1" frameY="-2" frameWidth="4" frameHeight="4" pivotX="1" pivotY="2"/>
  </TextureAtlas>`;
  const { frames } = await openAtlas({ 'art/sheet.xml': xml }, 'art/sheet.xml');
  expect(untrimmed(frames.get('a & b.png'))).toEqual(pixels(1, 2, (x, y) => gradient(3, y)));
  const turned = pixels(4, 4, (x, y) => (x >= 1 && y >= 2 ? gradient(7 - y, x) : CLEAR));
  expect(untrimmed(frames.get('turned'))).toEqual(turned);
  expect(new Sprite(frames.get('turned')).anchor).toEqual({ x: 0.25, y: 0.5 });
});

const cell = (x) => ({
  filename: 'hero.aseprite',
  frame: { x, y: 0, w: 2, h: 2 },
  spriteSourceSize: { x, y: 0, w: 2, h: 2 },
  sourceSize: { w: 2, h: 2 },
});
test.each([
  ['a.atlas', '\r\nsheet.png\r\nsize: 8,8\r\nformat: RGBA8888\r\n', /a\.atlas: .*libGDX/],
  ['a.atlas', 'my sheet.png\n\tsize:8,8\n', /libGDX/],
  ['a.plist', '<?xml version="1.0"?><plist><dict/></plist>', /Cocos2d/],
  ['a.xml', '<TextureAtlas><SubTexture name="a" x="1"/></TextureAtlas>', /"a" has no rectangle/],
  ['a.xml', '<TextureAtlas>\n<SubTexture name="a"/>', /line 2: the file is cut short/],
  ['a.json', indexOf([cell(0), cell(2)]), /"Split Grid" off/],
  [
    'a.json',
    asepriteHash(files('hero #hit', 0, 1, 2, 2), [
      ['hit', 0, 2],
      ['hit 2', 3, 3],
    ]),
    /may be tag "hit 2", or frame 2 of tag "hit"/,
  ],
])(
  '%s that cannot be read names its format or the option to change (%#)',
  async (name, file, message) => {
    await expect(openAtlas({ [name]: file }, name)).rejects.toThrow(message);
  },
);

/** A sprite as Aseprite holds it. Its tags are sorted by their start, and then the longest first. */
function randomDrawing(random, title) {
  const length = random.int(2, 6);
  const names = ['idle', 'hit', 'hit 1', 'hit 2', 'run 0'].filter(() => random.chance(0.4));
  const tags = names.map((name) => {
    const from = random.pick([0, random.int(0, length - 1)]);
    return { name, from, to: random.int(from, length - 1), direction: 'forward' };
  });
  const blank = random.chance(0.4) ? random.int(0, length - 1) : -1;
  return { title, length, blank, tags: tags.sort((a, b) => a.from - b.from || b.to - a.to) };
}

test('whatever Aseprite exports with its default names, each tag is right or the sheet is refused', () => {
  const count = { right: 0, refused: 0 };
  for (let seed = 0; seed < 3000; seed++) {
    const random = seeded(seed);
    const drawings = ['hero', 'bat']
      .slice(0, random.int(1, 2))
      .map((title) => randomDrawing(random, title));
    const isSplit = random.chance(0.4);
    const frames = drawings.flatMap(({ title, length, blank, tags }) =>
      (isSplit ? tags : [{ from: 0, to: length - 1 }]).flatMap((tag) =>
        Array.from({ length: tag.to - tag.from + 1 }, (_, at) => {
          const name = `${title}${isSplit ? ` #${tag.name}` : ''}${tag.to > tag.from ? ` ${at}` : ''}`;
          return { name: `${name}.aseprite`, id: `${title} ${tag.from + at}` };
        }).filter(({ id }) => id !== `${title} ${blank}`),
      ),
    );
    if (frames.length === 0) continue;
    let animations;
    try {
      animations = taggedAnimations(
        drawings.flatMap(({ tags }) => tags),
        frames.map(({ name }) => name),
      );
    } catch (error) {
      expect(error.message).toMatch('"Split Tags"');
      count.refused++;
      continue;
    }
    count.right++;
    const isAlone = new Set(frames.map(({ id }) => id.split(' ')[0])).size === 1;
    for (const { title, blank, tags } of drawings) {
      for (const { name, from, to } of tags) {
        const numbers = [0, 1, 2, 3, 4, 5].filter((at) => at >= from && at <= to && at !== blank);
        if (numbers.length === 0) continue;
        const played = animations
          .get(isAlone ? name : `${title}/${name}`)
          ?.map((at) => frames[at].id);
        expect(played, `seed ${seed}, ${title}/${name}`).toEqual(
          numbers.map((at) => `${title} ${at}`),
        );
      }
    }
  }
  expect(count.right).toBeGreaterThan(3 * count.refused);
});
