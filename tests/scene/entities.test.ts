import { expect, test } from 'vitest';
import { defineState, placeProps } from '../../src/engine/index.ts';
import {
  BLUE,
  GREEN,
  objects,
  properties,
  RED,
  sceneOf,
  tiles,
  viewOf,
} from '../support/scenes.ts';

const square = (color, more) => ({ size: [16, 16], color, ...more });
const box = (more) => ({ gid: 1, x: 0, y: 16, ...more });
const sceneWith = (list, more) =>
  sceneOf({ pictures: [square(RED)], layers: [objects(list)], ...more });

test('there is one entity for each visible tile object, in file order', async () => {
  const layers = [
    objects([box({ name: 'a', y: 99 }), { name: 'door' }, box({ name: 'secret', visible: false })]),
    objects([box({ name: 'shelved' })], { visible: false }),
    objects([box({ name: 'b' })]),
  ];
  const scene = await sceneWith([], { layers });
  expect(scene.entities.map((entity) => entity.name)).toEqual(['a', 'b']);
  scene.findEntity({ name: 'secret' }).visible = true;
  expect(viewOf(scene).order()).toEqual(['secret', 'a', 'b']);
});

test('a class gets its code for the entities that are there and for later ones', async () => {
  const scene = await sceneWith([box({ type: 'mover' }), box()]);
  scene.define('mover', (entity) => entity.onUpdate((seconds) => (entity.x += 10 * seconds)));
  scene.spawn(scene.entities[0].sprite, { className: 'mover', x: 100 });
  scene.update(1);
  expect(scene.entities.map((entity) => entity.x)).toEqual([10, 0, 110]);
});

test('spawning and removing in mid-update skips nobody and runs nobody twice', async () => {
  const scene = await sceneWith(['a', 'b', 'c'].map((name) => box({ name, type: 'thing' })));
  const ran = [];
  scene.define('thing', (entity) =>
    entity.onUpdate(() => {
      ran.push(entity.name);
      if (entity.name !== 'a') return;
      entity.remove();
      scene.findEntity({ name: 'b' }).remove();
      scene.spawn(entity.sprite, { name: 'd', className: 'thing' });
    }),
  );
  scene.update(1);
  scene.update(1);
  expect(ran).toEqual(['a', 'c', 'c', 'd']);
});

const steps = (...ids) => ids.map((tileid) => ({ tileid, duration: 100 }));
const hero = (tileset) =>
  sceneWith([box()], {
    tileset,
    pictures: [
      square(RED, { properties: { animation: 'idle' } }),
      square(GREEN, { properties: { animation: 'wave' }, animation: steps(1, 2) }),
      square(BLUE),
    ],
  });

function colorsOver(scene, times) {
  const view = viewOf(scene);
  return times.map((seconds) => (scene.update(seconds), view.picture()(0, 0)));
}

test('an animation loops by name, and asking for it again does not restart it', async () => {
  const scene = await hero();
  scene.entities[0].onUpdate(() => scene.entities[0].play('wave'));
  expect(colorsOver(scene, [0, 0.125, 0.125])).toEqual([GREEN, BLUE, GREEN]);
  expect(() => scene.entities[0].play('run')).toThrow(/no animation "run". It has: idle, wave/);
});

test('AnimationSpeed, in frames a second, overrides the durations', async () => {
  const scene = await hero({ properties: [{ name: 'AnimationSpeed', type: 'float', value: 2 }] });
  scene.entities[0].play('wave');
  expect(colorsOver(scene, [0.375, 0.25])).toEqual([GREEN, BLUE]);
});

test('a one-shot reports its end once, and holds its last frame', async () => {
  const scene = await hero();
  let ends = 0;
  scene.entities[0].play('wave', () => ends++);
  expect([colorsOver(scene, [0.125]), ends]).toEqual([[BLUE], 0]);
  expect([colorsOver(scene, [0.125, 1]), ends]).toEqual([[BLUE, BLUE], 1]);
});

test('a loop that is asked for during a one-shot starts when that has finished', async () => {
  const scene = await hero();
  const [entity] = scene.entities;
  let ends = 0;
  entity.play('wave', () => ends++);
  entity.play('idle');
  expect([colorsOver(scene, [0.125]), ends]).toEqual([[BLUE], 0]);
  scene.update(0.125);
  expect([entity.frame, ends]).toEqual([entity.sprite.animations.get('idle').frames[0], 1]);
});

test('a step is drawn part of the way, and a jump to another place is not', async () => {
  const scene = await sceneWith([box()]);
  const [entity] = scene.entities;
  const drawnAfter = (x) => {
    entity.x = x;
    scene.update(1);
    scene.interpolate(0.25);
    return entity.bounds.x;
  };
  expect([8, 16, 16, 500].map(drawnAfter)).toEqual([2, 10, 16, 500]);
});

const PROPS = {
  post: { image: 'maps/0.png', rect: { x: 0, y: 0, width: 8, height: 16 }, pivot: { x: 4, y: 12 } },
};
const withProp = (name) =>
  sceneOf({
    pictures: [square(RED), square(BLUE)],
    layers: [
      tiles([[2, 2]], { properties: { NoDraw: false } }),
      objects([
        { id: 41, name, type: 'static', x: 0, y: 0, width: 8, height: 16 },
        box({ name: 'hero', gid: 2, x: 40, y: 13 }),
      ]),
    ],
  });

test('a named rectangle becomes a prop, and its guide layer is not drawn', async () => {
  const scene = await withProp('post');
  await placeProps(scene, PROPS);
  const view = viewOf(scene);
  expect(view.order()).toEqual(['post', 'hero']);
  expect([view.picture()(7, 15), view.picture()(8, 15)]).toEqual([RED, [0, 0, 0, 255]]);
});

test('an unknown name is reported with the object and the names that exist', async () => {
  await expect(placeProps(await withProp('constructor'), PROPS)).rejects.toThrow(
    /object 41.*"constructor".*has: post/,
  );
});

test('a number typed as text counts, and a slip in one is reported', async () => {
  const ours = { properties: properties({ pivot2d: true }) };
  expect((await sceneWith([box({ properties: { cut: '4' } })], ours)).entities[0].cut).toBe(4);
  await expect(sceneWith([box({ id: 9, properties: { z: '1,5' } })], ours)).rejects.toThrow(
    /object 9.*"z" is "1,5"/,
  );
});

test('setting tiles to what they are already leaves the baked picture alone', async () => {
  const scene = await sceneWith([], { layers: [tiles([[1, 0]])] });
  const [layer] = scene.layers;
  layer.setTile(0, 0, 1);
  layer.setTile(1, 0, 0);
  expect(layer.changedSince(0)).toEqual([]);
});

test('a teleport is not interpolated, however short, and the step after it is', async () => {
  const scene = await sceneWith([box()]);
  const [entity] = scene.entities;
  const after = (change) => {
    const stop = scene.onUpdate(change);
    scene.update(1);
    stop();
    scene.interpolate(0.5);
    return [entity.worldPosition.x, entity.teleported];
  };
  const walk = () => (entity.x += 8);
  const seen = [walk, () => entity.teleport(20, 16), walk, walk].map(after);
  expect(seen).toEqual([[4, false], [20, true], [24, true], [32, false]]); // prettier-ignore
});

test('an id changes nothing else', async () => {
  const scene = await sceneWith([box()]);
  const entity = scene.spawn(scene.entities[0].sprite, { id: 7, visible: false });
  expect([scene.entities.includes(entity), entity.fixed]).toEqual([true, false]);
});

test('a search by class follows spawns, removals and changes of class', async () => {
  const scene = await sceneWith(['a', 'b'].map((name) => box({ name, type: 'bat' })));
  const [a, b] = scene.entities;
  const names = (className) => scene.findEntities({ className }).map(({ name }) => name);
  expect([names('bat'), names('cat')]).toEqual([['a', 'b'], []]);
  scene.spawn(a.sprite, { name: 'c', className: 'bat' });
  a.remove();
  expect(names('bat')).toEqual(['b', 'c']);
  b.className = 'cat';
  expect([names('bat'), names('cat')]).toEqual([['c'], ['b']]);
  expect(() => scene.findEntity('bat')).toThrow(/\{ className: 'bat' \}/);
});

test('each entity has its own state, made when it is first asked for', async () => {
  const [a, b] = (await sceneWith([box({ properties: { hp: 5 } }), box()])).entities;
  const stats = defineState(({ properties }) => ({ hp: properties.hp ?? 3 }));
  stats(a).hp--;
  expect([stats.has(a), stats.has(b), stats(a).hp, stats(b).hp]).toEqual([true, false, 4, 3]);
  expect(() => stats(undefined)).toThrow(/not to undefined/);
});

test('a tile that is set beyond the edge of a layer leaves the others as they were', async () => {
  const rows = Array.from({ length: 40 }, (_, row) =>
    Array.from({ length: 35 }, (_, at) => +((at + row) % 3 > 0)),
  );
  const [layer] = (await sceneWith([], { layers: [tiles(rows)] })).layers;
  expect([layer.getTile(-1, 1), layer.getTile(35, 0)]).toEqual([0, 0]);
  layer.setTile(-2, 50, 1);
  expect(rows.map((line, row) => line.map((_, at) => layer.getTile(at, row)))).toEqual(rows);
  expect([layer.getTile(-2, 50), layer.cells]).toEqual([1, { x: -2, y: 0, width: 37, height: 51 }]);
});
