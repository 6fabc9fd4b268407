import { expect, test } from 'vitest';
import { createScene, paintSprite, TileLayer } from '../../src/engine/index.ts';
import { Paths } from '../../src/kit/index.ts';
import { seeded } from '../support/random.ts';
import { BLUE, GREEN, objects, RED, sceneOf, tiles, viewOf } from '../support/scenes.ts';

const solid = (color, width = 16, height = 16) => paintSprite(width, height, color);
const [red, green, blue] = ['#f00', '#0f0', '#00f'].map((color) => solid(color));

test.each([
  ['orthogonal', 16],
  ['isometric', 32],
])('an %s scene from code looks and collides as the same map does', async (orientation, width) => {
  const { int, pick, real } = seeded(5);
  const grid = (choices) =>
    Array.from({ length: 8 }, () => Array.from({ length: 8 }, () => pick(choices)));
  const [floor, walls] = [grid([1, 1, 0]), grid([0, 0, 0, 2])];
  const loaded = await sceneOf({
    orientation,
    tilewidth: width,
    pictures: [[width, 16, GREEN], [width, 40, RED], [8, 24, BLUE]].map(([w, h, color]) => ({ size: [w, h], color })), // prettier-ignore
    layers: [
      tiles(floor),
      tiles(walls, { class: 'solid', properties: { sort: 'y' } }),
      objects([]),
    ],
  });
  // These sprites belong to no tileset of the new scene.
  const sprites = [0, 1, 2, 3].map((gid) => gid && loaded.tiles.byGid(gid));
  const made = createScene({ columns: 8, rows: 8, tileSize: width, isometric: width === 32 });
  made.background = loaded.background;
  const heroes = [loaded, made].map((scene) =>
    scene.spawn(sprites[3], { x: -9, y: -9, body: { radius: 3 } }),
  );
  for (const [gids, settings] of [
    [floor, {}],
    [walls, { solid: true, sort: 'y' }],
  ]) {
    // prettier-ignore
    const layer = made.addTileLayer(settings);
    gids.forEach((line, row) =>
      line.forEach((gid, column) => layer.setTile(column, row, sprites[gid])),
    );
  }

  const views = [viewOf(loaded, { width: 256, plain: true }), viewOf(made, { width: 256 })];
  let hits = 0;
  for (let round = 0; round < 12; round++) {
    const [dx, dy, column, row] = [real(-20, 40), real(-20, 40), int(0, 7), int(0, 7)];
    for (const hero of heroes) hero.move(dx, dy);
    for (const { layers } of [loaded, made]) layers[0].setTile(column, row, 0);
    hits += heroes[1].contacts.length;
    expect([heroes[1].x, heroes[1].y]).toEqual([heroes[0].x, heroes[0].y]);
    const [expected, actual] = views.map((view) => Buffer.from(view.picture().data));
    expect(actual.equals(expected)).toBe(true);
  }
  expect(hits).toBeGreaterThan(0);
  expect(made.bounds).toEqual(loaded.bounds);
});

test('tile layers go under the entities in order, or in front if asked', () => {
  const scene = createScene({ columns: 3, rows: 1, tileSize: 16 });
  scene.addTileLayer({ inFront: true }).setTile(2, 0, red);
  scene.addTileLayer({ fill: red });
  for (const x of [24, 40]) scene.spawn(blue, { x, y: 16 });
  const top = scene.addTileLayer({ fill: green });
  const at = viewOf(scene).picture();
  expect([at(8, 8), at(24, 8), at(40, 8)]).toEqual([GREEN, BLUE, RED]);
  expect([top.spriteAt(1, 0), top.cells]).toEqual([green, { x: 0, y: 0, width: 3, height: 1 }]);
});

const LEGEND = {
  '.': {},
  '#': { wall: red },
  '🧙‍♀️': { entity: solid('#00f', 8, 8), className: 'player', body: { width: 8, height: 8 } },
  '>': { floor: blue, name: 'exit' },
};
const ROWS = ['#####', '#🧙‍♀️#>#', '#...#', ' ### '];

test.each([
  ['a list', ROWS],
  ['an indented text with CRLF', `\r\n${ROWS.map((row) => `    ${row}\r\n`).join('')}  `],
])('a level typed as %s has its floor, walls, entities and areas', (_, rows) => {
  const scene = createScene({ tileSize: 16, rows, legend: LEGEND, floor: green });
  const [player] = scene.entities;
  const at = viewOf(scene).picture();
  expect([scene.map.width, scene.map.height, player.x, player.y]).toEqual([5, 4, 24, 32]);
  expect([at(1, 1), at(17, 17), at(50, 17), at(1, 50)]).toEqual([
    RED,
    GREEN,
    BLUE,
    [31, 26, 46, 255],
  ]);
  player.move(99, 0);
  expect(player.contacts[0]).toMatchObject({ cell: { x: 2, y: 1 } });
  expect(scene.findObject({ name: 'exit' })).toMatchObject({ x: 48, y: 16, width: 16 });
  expect(scene.findLayer({ name: 'walls' }, TileLayer).spriteAt(0, 0)).toBe(red);
});

test.each([false, true])(
  'a chaser finds its way through a typed level, isometric: %s',
  (isometric) => {
    const walker = (name) => ({ entity: blue, name, body: { width: 6, height: 6 } });
    const legend = { '#': { wall: red }, '.': {}, a: walker('a'), b: walker('b') };
    const rows = ['#####', '#a#b#', '#.#.#', '#...#', '#####'];
    const scene = createScene({ tileSize: isometric ? 32 : 16, isometric, rows, legend });
    const [chaser, target] = scene.entities;
    const paths = new Paths(target, chaser.bodyBounds);
    scene.onUpdate(() => {
      const { x, y } = paths.wayFor(chaser) ?? { x: 0, y: 0 };
      chaser.move(x, y);
    });
    for (let step = 0; step < 200; step++) scene.update(1 / 60);
    expect(scene.distance(chaser, target)).toBeLessThan(12);
  },
);

test('one who walks around a typed isometric wall is in front at its two near sides', () => {
  const legend = { '.': {}, '#': { wall: solid('#f00', 32, 40) } };
  const scene = createScene({ tileSize: 32, isometric: true, rows: ['...', '.#.', '...'], legend });
  const hero = scene.spawn(blue, { name: 'hero' });
  const view = viewOf(scene, { y: -32 });
  const frontAt = (x, y) => (hero.teleport(x, y), view.order().at(-1));
  for (const along of [17, 24, 31]) {
    const sides = [frontAt(34, along), frontAt(along, 34), frontAt(14, along), frontAt(along, 14)];
    expect(sides).toEqual(['hero', 'hero', 'walls', 'walls']);
  }
});

test.each([
  { orientation: 'orthogonal' },
  { orientation: 'isometric', tilewidth: 32 },
  { orientation: 'oblique', skewx: 4 },
  { orientation: 'staggered', tilewidth: 32, staggeraxis: 'y', staggerindex: 'odd' },
  { orientation: 'hexagonal', hexsidelength: 8, staggeraxis: 'x', staggerindex: 'even' },
])('on a map like %o, the middle of a cell is in that cell', async (map) => {
  const scene = await sceneOf({
    pictures: [{ size: [8, 8], color: RED }],
    layers: [objects([])],
    ...map,
  });
  for (const cell of [
    [0, 0],
    [3, 2],
    [-2, 5],
  ]) {
    // prettier-ignore
    expect(Object.values(scene.cellAt(scene.cellMiddle(...cell)))).toEqual(cell);
  }
  // A circle on the ground, drawn through `groundToWorld`, is equally far away all round.
  const { projection } = scene;
  const { a, b, c, d } = projection.groundToWorld;
  const centre = projection.objectToWorld(0, 0);
  for (const [x, y] of [
    [50, 0],
    [0, 50],
    [30, -40],
  ]) {
    // prettier-ignore
    const rim = projection.worldToObject(centre.x + a * x + c * y, centre.y + b * x + d * y);
    expect(scene.distance({ x: 0, y: 0 }, rim)).toBeCloseTo(50);
  }
});

const SIZE = { columns: 2, rows: 2, tileSize: 16 };
const typed = (legend) => createScene({ tileSize: 16, rows: ['..', '.x'], legend });

test.each([
  [() => createScene(), /columns has to be a whole number above 0, not undefined/],
  [() => createScene({ ...SIZE, rows: 2.5 }), /rows .* not 2\.5/],
  [() => createScene({ ...SIZE, tileSize: undefined }), /tileSize/],
  [() => createScene({ ...SIZE, columns: 1e5, rows: 1e5 }), /over the limit/],
  [() => createScene({ ...SIZE, floor: red }), /fill: sprite/],
  [() => typed({ '.': red }), /"x" in column 1 of row 1/],
  [() => typed({ '.': red, xx: red }), /"xx" is not/],
  [() => typed({ '.': red, x: { wall: Promise.resolve(red) } }), /"x" needs a Sprite.*await/],
  [() => typed({ '.': red, x: { sprite: red } }), /"x" has a sprite under "sprite"/],
  [() => createScene(SIZE).addTileLayer().setTile(0, 0, red.frame), /A tile needs a Sprite/],
  [() => createScene(SIZE).addTileLayer().setTile(0.5, 0, red), /whole numbers/],
  [() => createScene(SIZE).addTileLayer({ sort: true }), /'y' or 'box'/],
  [() => createScene(SIZE).onUpdate(undefined), /onUpdate needs a function/],
  [() => createScene(SIZE).cellAt(3, 4), /cellAt needs a point/],
])('bad argument %# is refused at the call', (call, message) => {
  expect(call).toThrow(message);
});
