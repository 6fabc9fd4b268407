// Boxes are drawn by the engine, and compared with a ray cast through each pixel.
import { beforeAll, expect, test } from 'vitest';
import { cycleOf } from '../../src/debug/why.ts';
import { Frame, Sprite } from '../../src/engine/index.ts';
import { seeded } from '../support/random.ts';
import { objects, RED, sceneOf, viewOf } from '../support/scenes.ts';

const SCENES = Number(process.env.SCENES ?? 300);
const UNIT = 4;
const [WIDTH, HEIGHT, LEFT, TOP] = [96, 96, -48, -44];
const ISOMETRIC = { orientation: 'isometric', tilewidth: 32, tileheight: 16, width: 1, height: 1 };
/** On that map, the world x of object 0, 0. */
const ORIGIN = 16;

/** How near to the viewer the ray through a pixel's centre leaves a box; -Infinity if it misses. */
function nearness([x0, y0, z0, x1, y1, z1], pixelX, pixelY) {
  const [x, y] = [pixelY + 0.5 + (pixelX + 0.5) / 2, pixelY + 0.5 - (pixelX + 0.5) / 2];
  const enters = Math.max(x0 - x, y0 - y, z0);
  const leaves = Math.min(x1 - x, y1 - y, z1);
  return enters < leaves ? leaves : -Infinity;
}

const sprites = new Map();
function spriteFor(x, y, z) {
  const key = `${x},${y},${z}`;
  if (sprites.has(key)) return sprites.get(key);
  const [width, height] = [x + y, (x + y) / 2 + z];
  const frame = Frame.paint(width, height, (context) => {
    context.fillStyle = 'white';
    for (let at = 0; at < width * height; at++) {
      const [column, row] = [at % width, Math.floor(at / width)];
      if (nearness([0, 0, 0, x, y, z], column - y, row - z) > -Infinity)
        context.fillRect(column, row, 1, 1);
    }
  });
  const sprite = new Sprite(frame, { anchor: { x: x / width, y: 1 }, box: { x, y, z } });
  return sprites.set(key, sprite).get(key);
}

let scene, view;
beforeAll(async () => {
  scene = await sceneOf({
    ...ISOMETRIC,
    pictures: [],
    layers: [objects([], { properties: { sort: 'box' } })],
  });
  view = viewOf(scene, { width: WIDTH, height: HEIGHT, x: ORIGIN + LEFT, y: TOP });
});

/** Shows boxes given in units. Box n is named n and has the red value 8 (n + 1). */
function show(inUnits) {
  for (const entity of scene.entities) entity.remove();
  const boxes = inUnits.map((box) => box.map((value) => value * UNIT));
  boxes.forEach(([x0, y0, z0, x1, y1, z1], n) => {
    const tint = `#${(8 * (n + 1)).toString(16).padStart(2, '0')}0000`;
    scene.spawn(spriteFor(x1 - x0, y1 - y0, z1 - z0), { name: `${n}`, x: x1, y: y1, z: z0, tint });
  });
  return boxes;
}

function wrongPixels(boxes) {
  const { data } = view.picture();
  let wrong = 0;
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    let [nearest, red] = [-Infinity, 0];
    for (let n = 0; n < boxes.length; n++) {
      const near = nearness(boxes[n], (at % WIDTH) + LEFT, Math.floor(at / WIDTH) + TOP);
      if (near > nearest) [nearest, red] = [near, 8 * (n + 1)];
    }
    if (data[at * 4] !== red) wrong++;
  }
  return wrong;
}

function randomBoxes({ int }, disjoint) {
  const boxes = [];
  const apart = (a, b) =>
    [0, 1, 2].some((axis) => a[axis + 3] <= b[axis] || b[axis + 3] <= a[axis]);
  while (boxes.length < 25) {
    const corner = [int(0, 7), int(0, 7), int(0, 5)];
    const box = [...corner, ...corner.map((start) => start + int(1, 4))];
    if (!disjoint || boxes.every((other) => apart(box, other))) boxes.push(box);
  }
  return boxes;
}

test(`${SCENES} random scenes of 25 boxes have no wrong pixel`, { timeout: 900_000 }, () => {
  let withCycles = 0;
  for (let seed = 0; seed < SCENES; seed++) {
    expect(wrongPixels(show(randomBoxes(seeded(seed), true))), `seed ${seed}`).toBe(0);
    if (view.renderer.list.items.length > 25) withCycles++;
  }
  expect(withCycles).toBeGreaterThan(SCENES / 100);
});

test('a cube rides on each cell of a slab', () => {
  for (let cell = 0; cell < 16; cell++) {
    const [x, y] = [cell % 4, cell >> 2];
    show([
      [x, y, 1, x + 1, y + 1, 2],
      [0, 0, 0, 4, 4, 1],
    ]);
    expect(view.order()).toEqual(['1', '0']);
    expect(cycleOf(view, view.renderer.list.items[0])).toBeUndefined();
  }
});

test('a long wall has one actor in front and one behind', () => {
  show([
    [0, 1, 0, 6, 2, 2],
    [0, 2, 0, 1, 3, 2],
    [5, 0, 0, 6, 1, 2],
  ]);
  expect(view.order()).toEqual(['2', '0', '1']);
});

test('a cycle is cut, and comes out right', () => {
  expect(
    wrongPixels(
      show([
        [1, 1, 1, 3, 3, 2],
        [1, 0, 2, 2, 3, 3],
        [2, 0, 1, 4, 1, 3],
      ]),
    ),
  ).toBe(0);
  expect(view.order().length).toBeGreaterThan(3);
  const { items } = view.renderer.list;
  expect(
    cycleOf(
      view,
      items.find(({ source }) => source.name === '0'),
    ),
  ).toMatch(/^0 is behind 1, which is behind 2, which is behind 0\. /);
});

test('boxes that intersect are all drawn whole, in a steady order', () => {
  for (let seed = 0; seed < 20; seed++) {
    show(randomBoxes(seeded(seed), false));
    const order = view.order();
    expect(view.order()).toEqual(order);
    for (const entity of scene.entities) {
      const parts = view.renderer.list.items.filter((item) => item.source === entity);
      expect(parts.reduce((sum, part) => sum + part.width, 0)).toBe(entity.sprite.frame.trim.width);
    }
  }
});

test('`z` from Tiled keeps the picture where it was, and stands it on what is below', async () => {
  const crate = { gid: 1, properties: { boxX: 16, boxY: 16, boxZ: 16 } };
  const stack = [
    { ...crate, name: 'upper', x: 0, y: 0, properties: { ...crate.properties, z: 16 } },
    { ...crate, name: 'lower', x: 16, y: 16 },
    { gid: 1, name: 'no box', x: 32, y: 16 },
  ];
  const layers = [objects(stack, { properties: { sort: 'box' } })];
  const scene = await sceneOf({ ...ISOMETRIC, pictures: [{ size: [32, 32], color: RED }], layers });
  expect(scene.entities[0]).toMatchObject({ x: 16, y: 16, z: 16, bounds: { x: 0, y: -32 } });
  expect(
    viewOf(scene, { y: -64 })
      .order()
      .filter((name) => name !== 'upper'),
  ).toEqual(['lower', 'no box']);
  expect(viewOf(scene, { y: -64 }).order()[0]).toBe('lower');
});
