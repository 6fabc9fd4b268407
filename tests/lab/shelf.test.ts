// How the map viewer finds, among the files that it was given, the ones that a map names.
import { expect, test } from 'vitest';
import { Drop } from '../../src/lab/viewer/drop.ts';
import { Shelves } from '../../src/lab/viewer/shelves.ts';
import { png } from '../support/files.ts';
import { seeded } from '../support/random.ts';
import { RED } from '../support/scenes.ts';

const image = (width = 16) => png(width, 16, () => RED);
const mapNaming = (...images) =>
  `<map class="level" orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
  ${images.map((source) => `<imagelayer name="a"><image source="${source}"/></imagelayer>`).join('')}
  </map>`;
const projectOf = (value, folders = []) => {
  const members = [{ name: 'owner', type: 'string', value }];
  return JSON.stringify({ folders, propertyTypes: [{ type: 'class', name: 'level', members }] });
};

/** A viewer without its page. `drop` and `choose` give what is then on show. */
function viewer() {
  const shelves = new Shelves();
  let shelf;
  async function look() {
    const { scene, missing, error } = (await shelf?.open()) ?? {};
    return {
      missing,
      error: error?.message,
      widths: scene?.layers.map(({ frame }) => frame.width),
      owner: scene?.map.properties.owner,
      replaced: [...(shelf?.extras ?? [])].filter(([, it]) => it.replaces).map(([path]) => path),
      maps: shelves.all.map(({ map }) => map),
    };
  }
  return {
    async drop(files) {
      const named = Object.entries(files).map(([path, contents]) => [path, new Blob([contents])]);
      shelf = shelves.add(await Drop.of(named), shelf);
      return look();
    },
    choose: (path) => ((shelf = shelves.all.find(({ map }) => map === path)), look()),
  };
}

const open = (files) => viewer().drop(files);

test.each([
  ['in its folder', 'art/tree.png', 'level/art/tree.png'],
  ['without its folder', '../../art/tree.png', 'tree.png'],
  ['in another letter case', 'Tree.PNG', 'level/tree.png'],
  ['named by a path on another disk', 'C:\\Users\\kim\\tree.png', 'tree.png'],
  ['named by a web address', 'https://example.invalid/tree.png', 'tree.png'],
  ['with odd characters', '50% #2 é.png', 'level/50% #2 e\u0301.png'],
])('an image is found %s', async (_, named, given) => {
  const opened = await open({ 'level/a #1.tmx': mapNaming(named), [given]: image() });
  expect(opened).toMatchObject({ widths: [16], missing: [] });
});

test('files of one name are told apart by their folders', async () => {
  const files = {
    'a.tmx': mapNaming('x/t.png', 'y/t.png'),
    'y/t.png': image(2),
    'x/t.png': image(1),
  };
  expect((await open(files)).widths).toEqual([1, 2]);
});

test('a file in another folder does not stand in for a missing one of the same name', async () => {
  const files = { 'a.tmx': mapNaming('x/t.png', 'y/t.png'), 'x/t.png': image() };
  expect((await open(files)).missing).toEqual(['y/t.png']);
});

test('one loose file does not stand in for two', async () => {
  const files = { 'a.tmx': mapNaming('x/t.png', 'y/t.png'), 't.png': image() };
  expect((await open(files)).missing).toEqual(['y/t.png']);
});

test('every missing file is listed, and can be added afterwards', async () => {
  const { drop } = viewer();
  const { missing } = await drop({ 'a.tmx': mapNaming('art/b.png', '../c.png') });
  expect(missing).toEqual(['art/b.png', 'c.png']);
  expect((await drop({ 'b.png': image(1), 'c.png': image(2) })).widths).toEqual([1, 2]);
});

test("one person's files never stand in for the next one's, even under the same names", async () => {
  const names = Array.from({ length: 200 }, (_, at) => `${at}.png`);
  const map = { 'maps/a.tmx': mapNaming(...names) };
  const images = Object.fromEntries(names.map((name) => [`maps/${name}`, image()]));
  const { drop } = viewer();
  const { missing } = await drop({ ...map, ...images });
  expect(missing).toEqual([]);
  expect((await drop(map)).missing).toEqual(Object.keys(images).sort());
});

test('a missing file can come later in any folder, and fills the gap that it is most like', async () => {
  const { drop } = viewer();
  await drop({ 'maps/a.tmx': mapNaming('x/t.png', 'y/t.png') });
  expect((await drop({ 'more/y/t.png': image(2) })).missing).toEqual(['maps/x/t.png']);
  expect((await drop({ 'other/t.png': image(1) })).widths).toEqual([1, 2]);
});

test('hidden files and other JSON are not maps', async () => {
  const { maps } = await open({ '._a.tmx': 'x', 'package.json': '{}', 'a.tmx': mapNaming() });
  expect(maps).toEqual(['a.tmx']);
});

test('a missing tileset or template hides none of the other missing files', async () => {
  const map = mapNaming('b.png', 'c.png').replace(
    '</map>',
    `<tileset firstgid="1" source="set.tsx"/>
    <layer width="1" height="1"><data encoding="csv">1</data></layer>
    <objectgroup><object id="1" gid="1"/><object id="2" template="door.tx"/></objectgroup></map>`,
  );
  expect((await open({ 'a.tmx': map })).missing).toEqual(['b.png', 'c.png', 'door.tx', 'set.tsx']);
});

test('a map opens whatever the order in which its files come', async () => {
  const files = Object.entries({
    'game/a.tmx': mapNaming('b.png').replace(
      '</map>',
      '<tileset firstgid="1" source="s.tsx"/></map>',
    ),
    'sets/s.tsx': '<tileset tilewidth="16" tileheight="16"><image source="x/c.png"/></tileset>',
    'art/b.png': image(3),
    'c.png': image(),
    'p.tiled-project': projectOf('kim'),
  });
  const { real } = seeded(1);
  for (let run = 0; run < 20; run++) {
    const order = files.map((file) => [real(0, 1), file]).sort(([a], [b]) => a - b);
    const { drop } = viewer();
    let shown;
    for (const [, [path, contents]] of order) shown = await drop({ [path]: contents });
    expect(shown).toMatchObject({ widths: [3], owner: 'kim', missing: [], replaced: [] });
  }
});

test('in a class, each map has its own project and art, whatever is given for another', async () => {
  const LAYOUTS = [
    ['p.tiled-project', 'a.tmx'],
    ['tiled/p.tiled-project', 'public/maps/a.tmx'],
    ['editor/p.tiled-project', 'levels/1/a.tmx', ['../levels']],
  ];
  const { int, pick, chance } = seeded(2);
  for (let run = 0; run < 10; run++) {
    const top = pick(['', 'class/']);
    const files = {};
    const students = ['ann', 'anna', 'bo #1', 'zoë'].map((name) => {
      const [project, place, folders] = pick(LAYOUTS);
      const map = `${top}${name}/${place}`;
      const [owner, width] = [chance(0.7) ? name : undefined, chance(0.5) ? int(1, 30) : undefined];
      files[map] = mapNaming('t.png');
      if (owner) files[`${top}${name}/${project}`] = projectOf(name, folders);
      if (width) files[map.replace('a.tmx', 't.png')] = image(width);
      return { map, owner, width };
    });
    const { drop, choose } = viewer();
    await drop(files);
    for (let turn = 0; turn < 12; turn++) {
      const student = pick(students);
      const { map, owner, width } = student;
      expect(await choose(map)).toMatchObject(
        width ? { widths: [width], owner } : { missing: [map.replace('a.tmx', 't.png')] },
      );
      if (chance(0.7)) continue;
      student.width = int(1, 30);
      const path = pick(['t.png', 'art/t.png', 'ann/t.png']);
      const { widths, replaced } = await drop({ [path]: image(student.width) });
      expect([widths, replaced.length]).toEqual([[student.width], width ? 1 : 0]);
    }
  }
});

test('what one map has used does not wait for the next, and what waits replaces nothing', async () => {
  const { drop } = viewer();
  await drop({ 'ann/a.tmx': mapNaming('t.png') });
  await drop({ 't.png': image(1) });
  await drop({ 'u.png': image(2), 'v.png': image(3) });
  const bob = { 'bob/a.tmx': mapNaming('t.png', 'u.png', 'v.png'), 'bob/v.png': image(4) };
  expect((await drop(bob)).missing).toEqual(['bob/t.png']);
  expect((await drop({ 't.png': image(5) })).widths).toEqual([5, 2, 4]);
});
