import { expect, test } from 'vitest';
import { Night } from '../../src/kit/index.ts';
import { objects, sceneOf, viewOf } from '../support/scenes.ts';

const WHITE = [255, 255, 255, 255];
const DARK = [32, 64, 128, 255];

async function nightOver(list = [], view = {}) {
  const pictures = [{ size: [4, 20], color: WHITE }];
  const scene = await sceneOf({ backgroundcolor: '#ffffff', pictures, layers: [objects(list)] });
  const night = Object.assign(new Night(scene), { color: '#204080' });
  return { scene, night, ...viewOf(scene, view) };
}

test('darkness goes from the day to the colour of night, however often it is drawn', async () => {
  const { night, picture } = await nightOver();
  for (let frame = 0; frame < 3; frame++) expect(picture()(127, 127)).toEqual(DARK);
  night.darkness = 0.5;
  expect(Math.abs(picture()(0, 0)[0] - 143)).toBeLessThan(2);
  night.darkness = 0;
  expect(picture()(0, 0)).toEqual(WHITE);
});

test.each([0.5, 1, 3])('a light has its colour, place and radius at zoom %f', async (zoom) => {
  const { night, picture } = await nightOver([], { zoom, x: -1001, y: 7, width: 300, height: 300 });
  const light = night.add({ x: -950, y: 70 }, { color: '#ff8000', radius: 40, height: 12 });
  const at = (x) => picture()(Math.floor((51 + x) * zoom), Math.floor(51 * zoom));
  expect(at(0)).toEqual([255, 128, DARK[2], 255]);
  expect(at(25)[0]).toBeGreaterThan(at(34)[0]);
  expect([at(-46), at(46)]).toEqual([DARK, DARK]);
  light.strength = 0;
  expect(at(0)).toEqual(DARK);
});

test('points, ellipses and tile objects in Tiled are lights', async () => {
  const lamp = { light: '#0000ff', lightRadius: 12, lightHeight: 18 };
  const { night, picture } = await nightOver([
    { type: 'light', point: true, x: 20, y: 20, properties: { light: '#ff0000', lightRadius: 10 } },
    { type: 'light', ellipse: true, x: 60, y: 0, width: 40, height: 40 },
    { gid: 1, x: 18, y: 118, width: 4, height: 20, properties: lamp },
    { type: 'door', x: 90, y: 90, width: 10, height: 10 },
  ]);
  const at = picture();
  expect([...night.lights].map(({ radius }) => Math.round(radius))).toEqual([10, 20, 12]);
  expect([at(20, 20), at(80, 20), at(20, 100), at(95, 95)]).toEqual([
    [255, DARK[1], DARK[2], 255],
    [255, 217, 160, 255],
    [DARK[0], DARK[1], 255, 255],
    DARK,
  ]);
});

test('a light follows its entity, is out while that is hidden, and ends with it', async () => {
  const { scene, night, picture } = await nightOver([{ gid: 1, x: 18, y: 30 }]);
  const [torch] = scene.entities;
  night.add(torch, { color: 'white', radius: 20 });
  torch.x += 80;
  expect([picture()(20, 20), picture()(100, 20)]).toEqual([DARK, WHITE]);
  torch.visible = false;
  expect(picture()(100, 20)).toEqual(DARK);
  torch.remove();
  picture();
  expect(night.lights.size).toBe(0);
});

test('a flame flickers as the scene plays, and is still while it does not', async () => {
  const { scene, night, picture } = await nightOver();
  night.add({ x: 64, y: 64 }, { flicker: 1 });
  const first = picture()(64, 64);
  expect(picture()(64, 64)).toEqual(first);
  scene.update(0.1);
  expect(picture()(64, 64)).not.toEqual(first);
});

test("a game's own overlays show too: under the night if added before it, or else over it", async () => {
  const { scene, picture } = await nightOver();
  const dot = (x) => (context) => Object.assign(context, { fillStyle: 'red' }).fillRect(x, 0, 1, 1);
  scene.overlays.unshift(dot(0));
  scene.overlays.push(dot(1));
  const at = picture();
  expect([at(0, 0), at(1, 0), at(2, 0)]).toEqual([[32, 0, 0, 255], [255, 0, 0, 255], DARK]);
});

test('light only adds, in any order', async () => {
  const rows = [];
  for (const colors of [['white'], ['white', '#802000'], ['#802000', 'white']]) {
    const { night, picture } = await nightOver();
    for (const color of colors) night.add({ x: 64, y: 64 }, { color });
    const at = picture();
    rows.push(Array.from({ length: 64 }, (_, x) => at(x, 64)).flat());
  }
  expect(rows[1]).toEqual(rows[2]);
  expect(rows[1].filter((value, at) => value < rows[0][at] - 1)).toEqual([]);
});
