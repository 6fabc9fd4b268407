import { expect, test } from 'vitest';
import { TileLayer } from '../../src/engine/index.ts';
import { Random } from '../../src/engine/math/random.ts';
import { line, objects, RED, tiles } from '../support/scenes.ts';
import { block, place, wall, world } from './support.ts';

const filled = (columns, rows, gidAt) =>
  Array.from({ length: rows }, (_, y) => Array.from({ length: columns }, (_, x) => gidAt(x, y)));
const floor = tiles([Array(12).fill(0), Array(12).fill(2)]);
const STOP = { slide: false };

test.each([4, 40])('a pile of %i stays in the room', async (count) => {
  const room = tiles(filled(11, 11, (x, y) => (x % 5 === 0 || y % 5 === 0 ? 2 : 0)));
  const { box } = await world([], [room]);
  const pile = Array.from({ length: count }, () => box(110, 110, 10, 6));
  for (let step = 0; step < 300; step++) for (const one of pile) one.move(-0.7, -0.7);
  expect(pile.map(place).filter(([x, y]) => x < 96 || y < 102 || x > 150 || y > 160)).toEqual([]);
});

test('four who are spawned on one spot come apart, and then keep still', async () => {
  const { box } = await world([wall(-50, -16, 100, 10)]);
  const pile = Array.from({ length: 4 }, () => box(0, 0, 10, 6));
  for (let step = 0; step < 200; step++) for (const one of pile) one.move(0, 0);
  expect(pile.flatMap((one) => one.overlapping()).length).toBe(0);
  expect(pile.map((one) => one.move(0, 0))).toEqual(Array(4).fill({ x: 0, y: 0 }));
});

test('a turned bar that moves broadside is stopped by a diagonal line', async () => {
  const fence = line('polyline', [[-200, 300], [300, -200]], { type: 'solid' }); // prettier-ignore
  const { spawn } = await world([fence], [], { pictures: [block(16, 4)] });
  const bar = spawn(20, 20, { rotation: -45 }, 4);
  for (let step = 0; step < 40; step++) bar.move(5 * Math.SQRT1_2, 5 * Math.SQRT1_2);
  expect(bar.x + bar.y).toBeCloseTo(100, 0);
});

const NOTCHED = [[0, 0], [48, 0], [48, 80], [24, 70], [0, 80]]; // prettier-ignore
test.each([
  ['three tiles of wall', [], [tiles(filled(3, 5, () => 2))]],
  ['a concave polygon', [line('polygon', NOTCHED, { type: 'solid' })], []],
  [
    'a wall of tile objects',
    filled(3, 5, (x, y) => ({ gid: 2, x: x * 16, y: y * 16 + 16 })).flat(),
  ],
])('one who starts in %s walks out, and cannot walk back in', async (_, list, layers) => {
  const { spawn } = await world(list, layers);
  const mover = spawn(20, 44);
  for (let step = 0; step < 60; step++) mover.move(1, 0);
  expect(mover.x).toBeGreaterThan(60);
  mover.move(-100, 0);
  expect(place(mover)).toEqual([48, 44]);
});

test("one who starts anywhere in a map's border comes out inside, even as it falls", async () => {
  const room = tiles(filled(9, 9, (x, y) => (x % 8 === 0 || y % 8 === 0 ? 2 : 0)));
  const { scene, box } = await world([], [room]);
  const { width } = scene.bounds;
  const [random, side] = [new Random(1), width / 9];
  for (let run = 0; run < 300; run++) {
    const mover = box(0, 0, random.int(10, 30), random.int(10, 30));
    // Its middle may be just off the map, and every fourth starts in a corner.
    const inBorder = () => random.pick([0, 8 * side + 4]) + random.int(-4, side);
    const along = run % 4 === 0 ? inBorder() : random.int(0, width);
    const [x, y] = run % 3 === 0 ? [inBorder(), along] : [along, inBorder()];
    mover.teleport(x - mover.middle.x, y - mover.middle.y);
    for (let step = 0; step < 10; step++) mover.move(0, 2);
    const { x: left, y: top, ...size } = mover.bodyBounds;
    const gaps = [left, top, width - left - size.width, width - top - size.height];
    expect(Math.min(...gaps), JSON.stringify({ x, y, ...size })).toBeGreaterThan(side - 1e-6);
    mover.remove();
  }
});

test.each([2, 6])('one who is placed %i px into the floor comes to stand on it', async (depth) => {
  const mover = (await world([], [floor])).spawn(28, 16 + depth);
  mover.move(0, 1);
  expect(place(mover)).toEqual([28, 16]);
});

test('one who grows over a thin wall stays on its own side, even before its first move', async () => {
  const mover = (await world([wall(9, -100, 1, 200)])).spawn(0, 0);
  mover.scaleX = 4;
  mover.move(0, 0);
  expect(place(mover)).toEqual([-23, 0]);
});

test('one who grows in the tip of a sharp corner is put back where there is room', async () => {
  const wedge = line('polyline', [[-100, -25], [0, 0], [-100, 25]], { type: 'solid' }); // prettier-ignore
  const mover = (await world([wedge])).spawn(-50, 0, { body: { x: 0, y: 0, radius: 0.1 } });
  mover.move(99, 0);
  mover.body = { x: 0, y: 0, radius: 6 };
  mover.move(0, 0);
  // A true circle would touch both sides at -24.7.
  expect(mover.x).toBeCloseTo(-24.7, 0);
  expect(mover.fits(mover.x, mover.y)).toBe(true);
});

test('one who grows too large for a passage is still held by its walls', async () => {
  const passage = [wall(-1, -100, 1, 200), wall(10, -100, 1, 200)];
  const mover = (await world(passage)).spawn(1, 0);
  mover.scaleX = 3;
  mover.move(50, 5);
  expect(place(mover)).toEqual([2, 5]);
});

test('an ellipse on flat tiles is never pushed sideways, not even on a seam', async () => {
  const shapes = [{ ellipse: true, x: 0, y: 0, width: 8, height: 8 }];
  const { spawn } = await world([], [floor], { pictures: [{ size: [8, 8], color: RED, shapes }] });
  const ball = spawn(0, 16, {}, 4);
  for (let step = 0; step < 200; step++) {
    expect([ball.move(0.5, 0.25), ball.move(0, 3)]).toEqual([
      { x: 0, y: -0.25 },
      { x: 0, y: -3 },
    ]);
  }
});

test('a tiny solid goes any distance through empty space', async () => {
  const speck = (await world()).box(0, 0, 1, 1);
  expect(speck.move(5000, 0)).toEqual({ x: 0, y: 0 });
  expect(speck.move(0, 1e7 + 0.1)).toEqual({ x: 0, y: 0 });
  expect([speck.x, speck.y]).toEqual([5000, 1e7 + 0.1]);
});

test('a fast fall lands with 2 px of foot on an edge', async () => {
  const mover = (await world([], [floor])).spawn(-6, -100);
  mover.move(0, 300);
  expect(place(mover)).toEqual([-6, 16]);
});

test('a body passes a gap of exactly its own width', async () => {
  const { box } = await world([], [tiles(filled(3, 4, (x) => (x === 1 ? 0 : 2)))]);
  const mover = box(16, 0, 16, 16);
  mover.move(0, 100);
  expect(place(mover)).toEqual([16, 100]);
});

test('a body that stops at contacts stands still on a slope, and can follow it down', async () => {
  const slope = line('polygon', [[0, 0], [200, 100], [0, 100]], { type: 'solid' }); // prettier-ignore
  const mover = (await world([slope])).spawn(20, 0);
  for (let step = 0; step < 300; step++) mover.move(0, 0.2, STOP);
  expect(place(mover)).toEqual([20, 10]);
  for (let step = 0; step < 97; step++) {
    mover.move(1.6, 0);
    expect(mover.cast(0, 2).distance).toBeCloseTo(0.8);
    mover.move(0, 2, STOP);
    expect(place(mover.contacts[0].normal)).toEqual([0.45, -0.89]);
  }
});

test('contacts say what was hit, where, and which way it faces', async () => {
  const { scene, spawn } = await world([wall(44, 0, 4, 12)], [floor]);
  const mover = spawn(18, 12);
  expect(mover.move(30, 30)).toEqual({ x: -12, y: -26 });
  expect(mover.contacts).toEqual([
    { other: scene.layers[0], x: 26, y: 16, normal: { x: 0, y: -1 }, oneWay: false, cell: { x: 1, y: 1 } },
    { other: scene.areas[0], x: 44, y: 10, normal: { x: -1, y: 0 }, oneWay: false, cell: undefined },
  ]); // prettier-ignore
  mover.move(-1, -1);
  expect(mover.contacts).toEqual([]);
});

test('a body given in code is centred on the picture, ignores its scale, and can change', async () => {
  const { spawn } = await world([wall(40, -50, 4, 100)]);
  const mover = spawn(0, 0, { body: { width: 6, height: 4 }, scaleX: 3 }, 3);
  expect(mover.bodyBounds).toEqual({ x: 5, y: -4, width: 6, height: 4 });
  mover.move(100, 0);
  expect(place(mover)).toEqual([29, 0]);
  mover.body = { radius: 7 };
  mover.move(1, 0);
  expect(place(mover)).toEqual([25, 0]);
  expect(() => (mover.body = { width: 4 })).toThrow(/measures 4 by undefined/);
  expect(mover.body).toEqual({ radius: 7 });
});

test('one who ignores a thing, a group or a class passes it, whichever of the two moves', async () => {
  const { spawn } = await world();
  const owner = spawn(20, 0);
  const others = [
    spawn(40, 0, { group: 'foes' }),
    spawn(60, 0, { className: 'bat' }),
    spawn(80, 0),
  ];
  const shot = spawn(0, 0, { ignores: [owner, 'foes', 'bat'] });
  shot.move(200, 0);
  expect(shot.contacts.map(({ other }) => other)).toEqual([others[2]]);
  others[1].move(10, 0);
  expect([others[1].x, others[1].overlapping(), shot.overlapping()]).toEqual([70, [], []]);
});

test.each([{ properties: { solid: true } }, { class: 'Solid' }])(
  'a layer with %o is solid all over',
  async (mark) => {
    const list = [
      { x: -20, y: 0, width: 4, height: 16 },
      { gid: 3, x: 0, y: 60 },
    ];
    const group = { type: 'group', layers: [objects(list)], ...mark };
    const mover = (await world([], [tiles([[0, 0, 3]], mark), group])).spawn(0, 8);
    const ends = [[99, 0], [-99, 0], [16, 0], [0, 99]].map((by) => (mover.move(...by), place(mover))); // prettier-ignore
    expect(ends).toEqual([[24, 8], [-16, 8], [0, 8], [0, 44]]); // prettier-ignore
  },
);

test('one line makes a layer solid, or open again; a word in `solid` is not ours', async () => {
  const properties = { solid: 'granite' };
  const layers = [tiles([[0, 0, 3]], { properties }), objects([{ gid: 3, x: 64, y: 16 }])];
  const { scene, spawn } = await world([], layers);
  const mover = spawn(0, 8);
  const reach = () => mover.cast(100, 0)?.distance;
  expect(reach()).toBe(undefined);
  scene.layers[1].solid = true;
  expect(reach()).toBe(56);
  scene.layers[0].solid = true;
  expect(reach()).toBe(24);
  scene.layers[0].offset = { x: 3, y: 0 };
  expect(reach()).toBe(27);
  scene.layers[0].solid = false;
  scene.findLayer({}, TileLayer).setTile(1, 0, 2);
  expect(reach()).toBe(11);
});

test.each([
  { orientation: 'staggered', staggeraxis: 'y', staggerindex: 'odd', tilewidth: 32 },
  { orientation: 'hexagonal', staggeraxis: 'x', staggerindex: 'even', hexsidelength: 8 },
  { orientation: 'hexagonal', staggeraxis: 'y', staggerindex: 'odd', hexsidelength: 8 },
  { orientation: 'isometric', tilewidth: 32 },
])('a solid layer fills exactly its cells on a map like %o', async (map) => {
  const gids = filled(7, 7, (x, y) => ((x * 3 + y * 5) % 4 ? 0 : 3));
  const { scene } = await world([], [tiles(gids, { class: 'solid' })], map);
  const { projection } = scene;
  for (let at = 0; at < 49; at++) {
    const [column, row] = [at % 7, Math.floor(at / 7)];
    const corner = projection.cellToWorld(column, row);
    for (const [across, down] of [
      [0.1, 0.5],
      [0.9, 0.5],
      [0.5, 0.1],
      [0.5, 0.9],
    ]) {
      // prettier-ignore
      const x = corner.x + across * projection.grid.tileWidth;
      const spot = projection.worldToObject(x, corner.y + down * projection.grid.tileHeight);
      expect(scene.isFree({ ...spot, radius: 0.1 })).toBe(gids[row][column] === 0);
    }
  }
});
