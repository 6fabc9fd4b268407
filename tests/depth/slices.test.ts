import { describe, expect, test } from 'vitest';
import { BLUE, CLEAR, line, objects, pivot, RED, sceneOf, viewOf } from '../support/scenes.ts';

/** A wall whose foot falls from y = 40 at its left to y = 80 at its right, over a soft shadow. */
const footAt = (x) => 40 + x / 2;
const WALL = { size: [80, 80], color: (x, y) => (y < footAt(x) ? BLUE : [0, 0, 0, 70]) };
const ACTOR = { size: [40, 30], color: RED, shapes: [pivot(20, 30)] };

const wallScene = (wall, more = {}, actor = ACTOR) =>
  sceneOf({
    pictures: [wall, actor],
    layers: [
      objects([
        { name: 'wall', gid: 1, x: 0, y: 80, ...more },
        { name: 'actor', gid: 2, x: 500, y: 0 },
      ]),
    ],
  });

async function stripsOf(wall, more) {
  const { renderer, draw } = viewOf(await wallScene(wall, more), {
    width: 200,
    y: -100,
    height: 200,
  });
  draw();
  return renderer.list.items
    .map(({ x, width, depth }) => [x, width, depth - 100])
    .sort((a, b) => a[0] - b[0]);
}

describe('strips', () => {
  test('stand on their lowest solid pixel, in any column, and ignore shadows', async () => {
    const strips = await stripsOf({ ...WALL, properties: { slice: 40 } });
    expect(strips).toEqual([
      [0, 40, 60],
      [40, 40, 80],
    ]);
  });

  test("with nothing on the ground take a neighbour's depth, and equal ones merge", async () => {
    const color = (x, y) => ((x === 13 && y < 50) || x === 79 ? BLUE : [0, 0, 0, 70]);
    const strips = await stripsOf({ size: [80, 80], color, properties: { slice: 10 } });
    expect(strips).toEqual([
      [0, 50, 50],
      [50, 30, 80],
    ]);
  });

  test('follow a baseline instead, if there is one', async () => {
    const shapes = [
      line(
        'polyline',
        [
          [80, 20],
          [0, 60],
        ],
        { name: 'baseline' },
      ),
    ];
    const strips = await stripsOf({ ...WALL, shapes, properties: { slice: 40 } });
    expect(strips).toEqual([
      [0, 40, 50],
      [40, 40, 30],
    ]);
  });

  test('are cut from the flipped and scaled picture', async () => {
    const more = { gid: 0x80000001, width: 160, height: 160 };
    const strips = await stripsOf({ ...WALL, properties: { slice: 80 } }, more);
    expect(strips).toEqual([
      [0, 80, 80],
      [80, 80, 40],
    ]);
  });

  test.each([1, 1.37, 3])('put together give the whole picture at zoom %f', async (zoom) => {
    const pictures = [];
    for (const slice of [0, 7]) {
      pictures.push(
        viewOf(await wallScene({ ...WALL, properties: { slice } }), { zoom, x: 0.3 }).picture()
          .data,
      );
    }
    expect(pictures[1]).toEqual(pictures[0]);
  });
});

test.each([
  ['whole', ACTOR],
  [
    'sliced too',
    {
      size: [36, 30],
      color: (x, y) => (y < 12 || Math.abs(x - 18) < 4 ? RED : CLEAR),
      shapes: [pivot(20, 30)],
      properties: { slice: 6 },
    },
  ],
])('a wide actor, %s, is never half swallowed by a slanted wall', async (_, picture) => {
  const scene = await wallScene({ ...WALL, properties: { slice: 10 } }, {}, picture);
  const actor = scene.entities[1];
  const view = viewOf(scene);
  for (let x = 5; x < 80; x += 3) {
    for (const ahead of [-7, 7]) {
      Object.assign(actor, { x: x - 20, y: footAt(x) + ahead });
      view.draw();
      const { items } = view.renderer.list;
      for (const part of items.filter((item) => item.source === actor)) {
        const strips = items.filter(
          (item) =>
            item.source !== actor && item.x < part.x + part.width && part.x < item.x + item.width,
        );
        for (const strip of strips)
          expect(items.indexOf(part) > items.indexOf(strip), `at ${x}`).toBe(ahead > 0);
      }
    }
  }
});

test('a sliced picture that is wholly transparent draws nothing', async () => {
  expect(await stripsOf({ size: [20, 20], color: CLEAR, properties: { slice: 5 } })).toEqual([]);
});
