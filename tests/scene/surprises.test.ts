// A scene does what a newcomer expects: nothing is shared by accident, and looking changes nothing.
import { describe, expect, test } from 'vitest';
import { Animation, Camera, isOnCamera, placeProps, Sprite } from '../../src/engine/index.ts';
import { objects, pivot, RED, sceneOf, viewOf } from '../support/scenes.ts';

const SQUARE = { size: [16, 16], color: RED, shapes: [pivot(8, 16)], properties: { hp: 3 } };
const box = (more) => ({ gid: 1, x: 0, y: 16, ...more });
const sceneWith = (...layers) => sceneOf({ pictures: [SQUARE], layers });
const ramp = (x, toLevel) => ({ x, y: 0, width: 30, height: 32, properties: { toLevel } });

describe('what an entity starts with is its own', () => {
  test('when two come from one tile', async () => {
    const scene = await sceneWith(objects([box(), box()]));
    const [a, b] = scene.entities;
    a.properties.hp--;
    a.pivot.y--;
    const later = scene.spawn(a.sprite);
    expect([a, b, later].map((it) => [it.properties.hp, it.pivot.y])).toEqual([
      [2, 15],
      [3, 16],
      [3, 16],
    ]);
  });

  test('at any depth, from a sprite or from shared settings', async () => {
    const scene = await sceneWith(objects([box()]));
    const properties = { stats: { hp: 9, drops: [{ count: 1 }] } };
    const sprite = new Sprite(scene.entities[0].frame, { properties });
    const [a, b] = [scene.spawn(sprite), scene.spawn(sprite)];
    const c = scene.spawn(sprite, { properties });
    for (const entity of [a, c]) entity.properties.stats.drops[0].count++;
    expect([b.properties, properties]).toEqual(
      Array(2).fill({ stats: { hp: 9, drops: [{ count: 1 }] } }),
    );
  });

  test('and areas and layers with no properties can be given some', async () => {
    const scene = await sceneWith(objects([{ name: 'a' }, { name: 'b' }]), objects([]));
    scene.areas[0].properties.open = scene.layers[0].properties.open = true;
    expect([scene.areas[1].properties, scene.layers[1].properties]).toEqual([{}, {}]);
  });
});

describe('every way in gives a class its code, once', () => {
  test('what Tiled had hidden, when it or its layer is shown', async () => {
    const scene = await sceneWith(
      objects([box({ name: 'a', type: 'enemy', visible: false })]),
      objects([box({ name: 'b', type: 'enemy' })], { visible: false }),
    );
    const started = [];
    scene.define('enemy', ({ name }) => started.push(name));
    scene.update(1);
    expect(started).toEqual([]);
    for (const visible of [true, false, true]) scene.findEntity({ name: 'a' }).visible = visible;
    scene.layers[1].visible = true;
    scene.update(1);
    scene.update(1);
    expect(started).toEqual(['a', 'b']);
    expect(scene.entities.map(({ name }) => name)).toEqual(['a', 'b']);
  });

  test('props that are placed after define', async () => {
    const scene = await sceneWith(objects([{ name: 'post', type: 'static', width: 8, height: 8 }]));
    const started = [];
    scene.define('static', ({ name }) => started.push(name));
    const rect = { x: 0, y: 0, width: 8, height: 8 };
    await placeProps(scene, { post: { image: 'maps/0.png', rect, pivot: { x: 4, y: 8 } } });
    expect(started).toEqual(['post']);
  });
});

test('a loop over the entities covers those who were there', async () => {
  const scene = await sceneWith(objects([box(), box()]));
  let turns = 0;
  for (const { sprite } of scene.entities) if (turns++ < 9) scene.spawn(sprite);
  expect([turns, scene.entities.length]).toEqual([2, 4]);
});

test.each([
  [
    'a missing value',
    (sprite) => [sprite, { rotation: undefined }],
    /rotation cannot be undefined/,
  ],
  ['a place that is no number', (sprite) => [sprite, { y: NaN }], /y cannot be NaN/],
  ['a slip in its behaviour', (sprite) => [sprite, { className: 'broken' }], /slip/],
  ['a frame for a sprite', (sprite) => [sprite.frame], /new Sprite\(frame\)/],
  ['a missing await', (sprite) => [Promise.resolve(sprite)], /await/],
])('a spawn that fails on %s adds nothing', async (_, given, message) => {
  const scene = await sceneWith(objects([box({ name: 'only' })]));
  scene.define('broken', () => expect.unreachable('a slip'));
  expect(() => scene.spawn(...given(scene.entities[0].sprite))).toThrow(message);
  expect([scene.allEntities.length, viewOf(scene).order()]).toEqual([1, ['only']]);
});

test("a sprite's animations may be a plain object", async () => {
  const scene = await sceneWith(objects([box()]));
  const { frame } = scene.entities[0];
  const red = frame.tinted('red');
  const entity = scene.spawn(
    new Sprite(frame, { animations: { hurt: new Animation([red], [9]) } }),
  );
  entity.play('hurt');
  expect(entity.frame).toBe(red);
});

test.each([0, '', undefined])('a reference that is not set (%j) finds nothing', async (unset) => {
  const scene = await sceneWith(objects([box()]));
  scene.spawn(scene.entities[0].sprite);
  expect(scene.findObject({ id: unset })).toBeUndefined();
  expect(scene.findObject({ name: unset })).toBeUndefined();
});

describe('looking changes nothing', () => {
  test.each([
    ['bounds', (entity) => entity.bounds],
    ['level', (entity) => entity.level],
    ['overlaps', (entity) => entity.overlapping()],
    ['a drawn frame', (entity) => viewOf(entity.scene).draw()],
  ])('a look at %s while passing over a ramp', async (_, look) => {
    const scene = await sceneWith(objects([box(), ramp(100, 1)]));
    const [entity] = scene.entities;
    const layers = [...scene.layers];
    entity.x = 100;
    look(entity);
    entity.y = 200;
    scene.update(1);
    expect([entity.level, scene.layers]).toEqual([0, layers]);
  });

  test.each([0, 0.3, 1])('game code sees the same bounds after alpha %f', async (alpha) => {
    const scene = await sceneWith(objects([box()]));
    const [entity] = scene.entities;
    const seen = [];
    entity.onUpdate(() => seen.push(entity.bounds.x, ((entity.x += 10), entity.bounds.x)));
    for (let step = 0; step < 3; step++) {
      scene.update(1);
      scene.interpolate(alpha);
      viewOf(scene).draw();
    }
    expect(seen).toEqual([0, 10, 10, 20, 20, 30]);
  });
});

test('a game that pauses by skipping its update stands still', async () => {
  const scene = await sceneWith(objects([box()]));
  const [entity] = scene.entities;
  entity.onUpdate(() => (entity.x += 10));
  const drawnAt = (alpha) => (scene.interpolate(alpha), entity.bounds.x);
  scene.update(1);
  // The loop's clock runs on, so alpha goes from 0 to 1 over and over.
  expect([0.2, 0.6, 0.1, 0.5, 0.9, 0.3].map(drawnAt)).toEqual([2, 6, 10, 10, 10, 10]);
  scene.update(1);
  expect(drawnAt(0.5)).toBe(15);
});

test.each([
  ['a ramp', (entity) => entity.move(10, 0)],
  ['assigning a level', (entity) => Object.assign(entity, { x: 90, level: 1 })],
  [
    'assigning a layer',
    (entity) => Object.assign(entity, { x: 90, layer: entity.scene.layers[1] }),
  ],
])('%s into a layer with an offset makes no jump', async (_, change) => {
  const scene = await sceneWith(
    objects([box({ x: 80 }), ramp(95, 1)]),
    objects([], { offsetx: 24, offsety: -24, properties: { level: 1 } }),
  );
  const [entity] = scene.entities;
  change(entity);
  scene.update(1);
  expect([entity.level, entity.bounds.x, entity.bounds.y]).toEqual([1, 90, 0]);
  scene.interpolate(0.5);
  expect([entity.bounds.x, entity.bounds.y]).toEqual([85, 0]);
});

test('isOnCamera says what is drawn, on a layer with parallax too', async () => {
  const row = Array.from({ length: 60 }, (_, n) => box({ name: `${n}`, x: n * 20 }));
  const scene = await sceneWith(objects(row, { parallaxx: 0.5 }));
  const { camera, order } = viewOf(scene, { x: 900 });
  const seen = scene.entities.filter(({ bounds, layer }) =>
    isOnCamera({ ...bounds }, camera.forLayer(layer)),
  );
  expect(seen.map(({ name }) => name)).toEqual(order());
  expect(seen[0].x).toBe(420);
});

test('following before the first draw centres the target', async () => {
  const scene = await sceneWith(objects([box({ x: 500, y: 500 })]));
  const camera = new Camera();
  const { renderer } = viewOf(scene);
  camera.follow(scene.entities[0].bounds);
  renderer.draw(scene, camera);
  expect(renderer.list.items).toMatchObject([{ x: 56, y: 56 }]);
});
