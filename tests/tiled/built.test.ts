import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { builtTiledFile } from '../../tools/plugin/built-tiled.ts';
import { fixture, FIXTURES, read, tileLayer, tmx } from './support.ts';

const names = readdirSync(FIXTURES).filter((name) => /\.t(m[xj]|sx|x)$/.test(name));
const built = {};
for (const name of names) built[name] = await builtTiledFile(fixture(name));

test.each(names.filter((name) => name.includes('.tm')))(
  '%s reads the same when built',
  async (name) => {
    expect(JSON.parse(Buffer.from(built[name]).toString()).type).toBe('map');
    expect(await read({ [name]: built[name], ...built })).toEqual(await read(name));
  },
);

test('large layers of tiles and of objects shrink, and read the same', async () => {
  const size = { width: 200, height: 200 };
  const cells = Array.from({ length: 200 * 200 }, (_, at) => (at % 7 ? 1 : 2 ** 31 + 2));
  const kinds = ['template="a.tx" rotation="0"', 'template="a.tx"', 'type="tree" width="3"'];
  const crowd = Array.from(
    { length: 1000 },
    (_, id) => `<object id="${id}" x="${id / 2}" y="-4" ${kinds[id % 3]}/>`,
  );
  const objects = `<objectgroup>${crowd.join('')}</objectgroup>`;
  const files = {
    'a.tmx': Buffer.from(tmx(tileLayer(cells.join(), size) + objects, size)),
    'a.tx': '<template><object rotation="30"/></template>',
  };
  const json = await builtTiledFile(files['a.tmx']);
  expect(json.length).toBeLessThan(20_000);
  expect(await read({ ...files, 'a.tmx': json })).toEqual(await read(files));
});

test('a built file is checked like any other', async () => {
  const fields = JSON.parse(Buffer.from(built['flips.tmx']).toString());
  const saved = (changes) => ({
    'a.tmj': JSON.stringify({ ...fields, ...changes }),
    ...built,
  });
  await expect(read(saved({ orientation: 'staggered', tilewidth: 1 }))).rejects.toThrow(
    '2 pixels a side',
  );
  const tileset = built[names.find((name) => name.endsWith('.tsx'))];
  await expect(read({ 'a.tmx': tileset })).rejects.toThrow('not a Tiled map but a tileset');
  await expect(read({ 'a.tmx': built['flips.tmx'].subarray(0, 99) })).rejects.toThrow(
    /a.tmx.*cut short/,
  );
});
