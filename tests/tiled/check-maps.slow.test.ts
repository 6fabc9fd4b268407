import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { projectFolder } from './project-folder.ts';
import { fixture, SQUARE, tileLayer, tmj, tmx } from './support.ts';

const png = fixture('images/square.png');
const withImage = (name) => fixture('square.tsx').toString().replace('images/square.png', name);
const withDoor = (name) =>
  tmx(`<properties><property name="to" type="file" value="${name}"/></properties>`);

test('healthy maps build, and drafts neither count nor ship', async () => {
  const { root, config } = projectFolder({
    'drafts/half done.tmx': '<map',
    'odd.tsx': withImage('images/50% #1 é.png'),
    'images/50% #1 é.png': png,
    ...Object.fromEntries(
      ['jpg', 'gif', 'bmp', 'webp', 'svg'].flatMap((type) => [
        [`${type}.tsx`, withImage(`images/blue.${type}`)],
        [`images/blue.${type}`, fixture(`images/blue.${type}`)],
      ]),
    ),
    'sizeless.tsx': withImage('images/sizeless.svg'),
    'images/sizeless.svg': '<svg xmlns="http://www.w3.org/2000/svg"></svg>',
    'rules.tmx': tmx('<tileset firstgid="1" source=":/automap-tiles.tsx"/>'),
    'door.tmx': withDoor('a.tmx'),
    'script.tmx': withDoor('../../src/main.ts'),
    'words.json': '{ "layers": "no map, and not even JSON',
  });
  await build(config);
  expect(existsSync(join(root, 'dist/maps/a.tmx'))).toBe(true);
  expect(existsSync(join(root, 'dist/maps/drafts'))).toBe(false);
  expect(existsSync(join(root, 'public/maps/drafts/half done.tmx'))).toBe(true);
});

test.each([
  [
    'an image on a drive',
    { 'square.tsx': withImage('C:/Users/me/tree.png') },
    /square.tsx, tileset "square": image tree.png: C:\/Users\/me\/tree.png is outside public\/.*Move it into public\/maps\//,
  ],
  [
    'an image beside public/',
    { 'square.tsx': withImage('../../public-art/a.png'), '../../public-art/a.png': png },
    /square.tsx.*public-art\/a.png is outside public\//,
  ],
  [
    'the wrong letter case',
    { 'square.tsx': withImage('Images/Square.png') },
    /public\/maps\/Images\/Square.png is really public\/maps\/images\/square.png. The letter case/,
  ],
  [
    'a door in the wrong case',
    { 'b.tmx': withDoor('A.tmx') },
    /b.tmx, the map, "to": .*letter case/,
  ],
  ['a door to nowhere', { 'b.tmx': withDoor('c.tmx') }, /public\/maps\/c.tmx was not found/],
  [
    'an image among the drafts',
    { 'square.tsx': withImage('drafts/a.png'), 'drafts/a.png': png },
    /never ships/,
  ],
  [
    'a tileset that no map names',
    { 'hero.tsx': withImage('hero.png') },
    /hero.tsx.*hero.png was not found/,
  ],
  [
    'half an image',
    { 'images/square.png': png.subarray(0, 90) },
    /square.png: cannot be read as an image/,
  ],
  ['text in place of an image', { 'images/square.png': 'version 1' }, /cannot be read as an image/],
  ['an unknown gid', { 'a.tmx': tmx(SQUARE + tileLayer('1,9,1,1')) }, /cell 1,0: unknown gid 9/],
  [
    'a map saved as .json',
    { 'b.json': JSON.stringify(tmj({ tilewidth: 0 })) },
    /b.json: tilewidth/,
  ],
  ['a name in capitals', { '../B.TMX': '<map>' }, /public\/B.TMX\n.*cut short/],
])('%s fails the build', async (_, files, message) => {
  await expect(build(projectFolder(files).config)).rejects.toThrow(message);
});
