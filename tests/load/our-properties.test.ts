import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { loadScene } from '../../src/engine/index.ts';
import { propertyFaults } from '../../src/engine/load/property-faults.ts';
import { readMap } from '../../src/engine/tiled/read-map.ts';
import { memoryLocator, memoryReader } from '../support/files.ts';
import { BLUE, GREEN, mapFiles, objects, pivot, properties, RED } from '../support/scenes.ts';
import { sceneOf, tiles, viewOf } from '../support/scenes.ts';

const MARKED = properties({ pivot2d: true });

/** A hero between grass and a tree, with a wall to the right. Each part can be given properties. */
function field(own = {}, map = {}, shapes = undefined) {
  const feet = [{ x: 0, y: 12, width: 16, height: 4 }];
  return {
    ...map,
    pictures: [
      { size: [16, 16], color: GREEN, properties: own.tile },
      { size: [16, 16], color: RED, shapes: feet },
      { size: [32, 48], color: BLUE, shapes },
    ],
    layers: [
      tiles([[1, 1, 1, 1]], { name: 'ground', properties: own.ground, height: 1 }),
      objects(
        [
          { name: 'grass', gid: 1, x: 8, y: 20, properties: own.grass },
          { name: 'hero', gid: 2, x: 12, y: 24, properties: own.hero },
          { name: 'tree', gid: 3, x: 24, y: 60, properties: own.tree },
          { name: 'door', x: 28, y: 0, width: 8, height: 40, properties: own.door },
          { name: 'wall', type: 'solid', x: 60, y: 0, width: 8, height: 40, properties: own.wall },
        ],
        { name: 'things', properties: own.things },
      ),
    ],
  };
}

async function outcome(description) {
  const scene = await sceneOf(description);
  const picture = Buffer.from(viewOf(scene).picture().data).toString('base64');
  const hero = scene.findEntity({ name: 'hero' });
  for (let step = 0; step < 30; step++) hero.move(2, 0);
  return { picture, x: hero.x, y: hero.y, level: hero.level };
}

const faultsOf = async (description) =>
  propertyFaults(
    await readMap('http://game.test/maps/map.tmj', memoryReader(mapFiles(description))),
  );

describe('a map that was made for another engine', () => {
  test.each([
    { grass: { level: 10 } },
    { grass: { level: 1 }, wall: { level: 2 } },
    { grass: { level: '1-2' } },
    { ground: { level: 1 } },
    { things: { level: 7 } },
    { grass: { z: 30 }, hero: { z: 40 } },
    { door: { toLevel: 2 } },
    { things: { sort: 'alphabetical' }, ground: { sort: 3 } },
    { tile: { cut: 3, slice: 8 } },
    { tree: { cut: 100, slice: '4,4' } },
    { tree: { cut: true, slice: 'nine' } },
  ])('draws and collides the same with %j, and has no faults', async (own) => {
    const plain = await outcome(field());
    expect(plain.x).toBeCloseTo(44, 1);
    expect(await outcome(field(own))).toEqual(plain);
    expect(await faultsOf(field(own))).toEqual([]);
  });

  test('gives the game its values', async () => {
    const own = {
      grass: { level: 10, z: 3 },
      door: { toLevel: 2, level: 4 },
      things: { sort: 'a' },
    };
    const scene = await sceneOf(field(own));
    expect(scene.findObject({ name: 'grass' })).toMatchObject({
      properties: own.grass,
      level: 0,
      z: 0,
    });
    expect(scene.findObject({ name: 'door' })).toMatchObject({ properties: own.door, level: 0 });
    expect(scene.findLayer({ name: 'things' }).properties).toEqual(own.things);
  });

  test('can switch off even the values that would pass for ours', async () => {
    const own = { tree: { cut: 40 }, things: { sort: 'none', level: 1 }, hero: { z: 9 } };
    const off = field(own, { properties: properties({ pivot2d: false }) });
    expect(await outcome(field(own))).not.toEqual(await outcome(field()));
    expect(await outcome(off)).toEqual(await outcome(field()));
  });
});

describe('a map that was made for us', () => {
  const find = async (name, description) => (await sceneOf(description)).findObject({ name });

  test.each([
    ['the mark', (own) => field(own, { properties: MARKED })],
    ['a pivot', (own) => field(own, {}, [pivot(16, 48)])],
    ['a sort rule', (own) => field({ ...own, things: { sort: 'y' } })],
    ['a NoDraw layer', (own) => field({ ...own, ground: { NoDraw: true } })],
    ['a box', (own) => field({ ...own, tree: { boxX: 8 } })],
  ])('is known by %s', async (_sign, withSign) => {
    const description = withSign({ grass: { z: 5, cut: 3, level: 4 }, door: { toLevel: 4 } });
    expect(await find('grass', description)).toMatchObject({ z: 5, cut: 3, level: 4 });
  });

  test('needs no sign for floors that count up, or to divide a large picture', async () => {
    const description = field({
      things: { level: 1 },
      grass: { level: 0 },
      tree: { cut: 8, slice: 4 },
    });
    expect(await find('tree', description)).toMatchObject({ level: 1, cut: 8, slice: 4 });
    expect(await find('grass', description)).toMatchObject({ level: 0 });
  });

  test("leaves a monster's level alone, when no layer or ramp has that floor", async () => {
    const grass = await find('grass', field({ grass: { level: 10 } }, { properties: MARKED }));
    expect(grass).toMatchObject({ level: 0, properties: { level: 10 } });
  });

  test("keeps an object on its layer's floor, whatever level its class gives it", async () => {
    const files = mapFiles(field({ things: { level: 1 } }, { properties: MARKED }));
    const [grass, , , door] = files['maps/map.tmj'].layers[1].objects;
    grass.type = door.type = 'enemy';
    const locator = memoryLocator(files);
    locator.classes = async () => ({ enemy: { level: 0 } });
    const scene = await loadScene('maps/map.tmj', { locator });
    for (const name of ['grass', 'door']) {
      expect(scene.findObject({ name })).toMatchObject({ level: 1, properties: { level: 0 } });
    }
  });

  test('has each bad value reported with its place and remedy', async () => {
    const own = { tile: { cut: '10px' }, things: { sort: 'depth' }, hero: { z: '1,5' } };
    const faults = await faultsOf(field(own, { properties: MARKED }));
    expect(faults.map(({ place, message }) => `${place}: ${message}`)).toEqual([
      expect.stringMatching(/^tileset "all", tile 0: .*"cut" is "10px".*int or float/),
      expect.stringMatching(/^layer "things": .*"sort" is "depth".*none, y or box/),
      expect.stringMatching(/^layer "things", object \d+: .*"cut" is "10px"/),
      expect.stringMatching(/^layer "things", object \d+: .*"z" is "1,5"/),
    ]);
  });

  test.each(['village', 'courtyard', 'meadow'])('has no faults if it is the %s', async (name) => {
    const url = pathToFileURL(`public/maps/${name}.tmx`).href;
    expect(propertyFaults(await readMap(url, (file) => readFile(new URL(file))))).toEqual([]);
  });
});
