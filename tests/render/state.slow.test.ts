// Nothing that game code does to a canvas, and no error, reaches other things or later frames.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BLUE, GREEN, objects, RED, sceneOf, tiles, viewOf } from '../support/scenes.ts';

const BLACK = [0, 0, 0, 255];
const square = (color) => ({ size: [16, 16], color });
const pair = () =>
  sceneOf({
    pictures: [square(RED), square(GREEN)],
    layers: [
      objects([
        { gid: 1, x: 40, y: 60 },
        { gid: 2, x: 100, y: 100 },
      ]),
    ],
  });

describe.each([
  { plain: true },
  { plain: false },
  { plain: false, zoom: 2, width: 256, height: 256 },
])('with %j', (how) => {
  const zoom = how.zoom ?? 1;

  test.each([-0.2, -Infinity])('a tile layer of opacity %d is invisible', async (opacity) => {
    const scene = await sceneOf({ pictures: [square(BLUE)], layers: [tiles([[1]])] });
    scene.layers[0].opacity = opacity;
    expect(viewOf(scene, how).picture()(4, 4)).toEqual(BLACK);
  });

  test('a frame and its draw callbacks start from the defaults, whatever a HUD left set', async () => {
    const scene = await pair();
    const view = viewOf(scene, how);
    const seen = new Set();
    scene.entities[0].draw = (c) =>
      seen.add([c.font, c.lineWidth, c.textAlign, c.fillStyle, c.getLineDash()].join());
    const before = view.picture().data;
    const { context } = view.renderer;
    Object.assign(context, {
      filter: 'invert(1)',
      font: '40px serif',
      lineWidth: 9,
      textAlign: 'right',
      fillStyle: 'pink',
    });
    context.setLineDash([2, 2]);
    expect(view.picture().data).toEqual(before);
    expect(seen.size).toBe(1);
    expect(context.lineWidth).toBe(9);
  });

  test.each([
    ['saves too often', (c) => [c.save(), c.save(), c.translate(9, 9), (c.globalAlpha = 0.2)]],
    [
      'restores too often',
      (c) => [c.restore(), c.restore(), c.translate(9, 9), (c.globalAlpha = 0.2)],
    ],
  ])('a draw callback that %s harms nothing else', async (_, draw) => {
    const scene = await pair();
    const view = viewOf(scene, how);
    const right = view.picture().data;
    scene.entities[0].draw = draw;
    for (let frame = 0; frame < 4; frame++) expect(view.picture().data).toEqual(right);
    scene.entities[0].draw = undefined;
    expect(view.picture().data).toEqual(right);
  });

  test('a draw callback follows the scale, and reaches above the picture, also from off camera', async () => {
    const scene = await pair();
    const draw = (context) => Object.assign(context, { fillStyle: 'blue' }).fillRect(0, -30, 4, 4);
    Object.assign(scene.entities[0], { scaleX: 2, scaleY: 2, y: 170, draw });
    const at = viewOf(scene, how).picture();
    expect([at(47 * zoom, 117 * zoom), at(48 * zoom, 117 * zoom)]).toEqual([BLUE, BLACK]);
  });

  test('after an error while collecting, the next scene is drawn alone', async () => {
    const [first, second] = [await pair(), await pair()];
    const view = viewOf(first, how);
    Object.defineProperty(first.entities[0], 'frame', { get: () => expect.unreachable('broken') });
    expect(view.draw).toThrow('broken');
    view.renderer.draw(second, view.camera);
    expect(view.renderer.list.items.map((item) => item.source)).toEqual(second.entities);
  });

  test('an overlay is drawn over each frame, and does not build up', async () => {
    const scene = await pair();
    const view = viewOf(scene, { ...how, x: 10 });
    scene.overlays.push((context) =>
      Object.assign(context, { fillStyle: '#0000ff80' }).fillRect(40, 44, 2, 2),
    );
    for (let frame = 0; frame < 4; frame++) {
      expect(view.picture()(30 * zoom, 44 * zoom)).toEqual([127, 0, 128, 255]);
    }
  });
});

test('the architecture page shows the real frame', () => {
  const squeezed = (path) => readFileSync(path, 'utf8').replace(/\s+/g, ' ');
  const shown = squeezed('docs/architecture.md').split('```')[1].replace(/^ts/, '');
  expect(shown).toContain('collect(');
  expect(squeezed('src/engine/renderer.ts')).toContain(shown);
});
