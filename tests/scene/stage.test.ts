import { beforeEach, expect, test, vi } from 'vitest';
import { Locator } from '../../src/engine/assets/locator.ts';
import { clearError, showError } from '../../src/engine/host/error-panel.ts';
import { createScene } from '../../src/engine/load/create-scene.ts';
import { Stage } from '../../src/engine/load/stage.ts';
import { memoryReader, png } from '../support/files.ts';

vi.mock('../../src/engine/host/error-panel.ts');

const map = (
  image,
) => `<map orientation="orthogonal" width="9" height="9" tilewidth="8" tileheight="8">
  <tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><image source="${image}"/></tileset>
  <objectgroup name="things">
    <object id="1" type="player" gid="1" x="8" y="8"/>
    <object id="2" name="gate" x="40" y="48"><point/></object>
  </objectgroup>
</map>`;

let files, delays, locator, stage;
beforeEach(() => {
  vi.clearAllMocks();
  vi.spyOn(console, 'error').mockImplementation(() => {});
  files = {};
  for (const name of ['a', 'b', 'c']) {
    files[`maps/${name}.tmx`] = map(`${name}.png`);
    files[`maps/${name}.png`] = png(8, 8, () => [9, 9, 9, 255]);
  }
  delays = {};
  const read = memoryReader(files);
  const readFile = async (url) => (await delays[url.split('/').pop()], read(url));
  locator = new Locator({ readFile });
  stage = new Stage(undefined, { locator });
});

/** Holds back a file until the returned function is called. */
function delay(name) {
  let release;
  delays[name] = new Promise((resolve) => (release = resolve));
  return release;
}

function play(steps = 20) {
  for (let step = 0; step < steps; step++) stage.update(1 / 60);
}

async function visit(url, arrival) {
  await stage.goTo(url, arrival);
  play(40);
}

const pinned = () =>
  locator.stats.images.flatMap(({ url, state }) =>
    state === 'pinned' ? url.split('/').pop() : [],
  );

function curtainAlpha() {
  const context = new OffscreenCanvas(400, 240).getContext('2d');
  stage.drawCurtain(context);
  return context.getImageData(0, 0, 1, 1).data[3];
}

test('a door fades out on the frozen old scene, changes it in the dark, and fades in', async () => {
  await visit('maps/a.tmx');
  const {
    scene: old,
    scene: { time },
  } = stage;
  await stage.goTo('maps/b.tmx', 'gate');
  play(8);
  expect([stage.scene === old, old.time]).toEqual([true, time]);
  expect(curtainAlpha()).toBeCloseTo(136, -1);
  while (stage.travelling) play(1);
  expect([stage.url, curtainAlpha()]).toEqual(['maps/b.tmx', 255]);
  expect([stage.player.x, stage.player.y]).toEqual([40, 48]);
  play();
  expect([curtainAlpha(), pinned()]).toEqual([0, ['b.png']]);
});

test.each([
  ['two maps', { 'maps/a.tmx': 'maps/b.tmx', 'maps/b.tmx': 'maps/a.tmx' }],
  ['a ring', { 'maps/a.tmx': 'maps/b.tmx', 'maps/b.tmx': 'maps/c.tmx' }],
  ['one map', { 'maps/a.tmx': 'maps/a.tmx' }],
])('a door that the player arrives in works only once it is left: %s', async (_, doors) => {
  const prepare = (scene) => {
    scene.addArea({ x: 36, y: 36, width: 16, height: 16 });
    scene.define('player', (it) => it.onEnter(() => void stage.goTo(doors[stage.url], 'gate')));
  };
  const walkTo = async (x, y) => {
    stage.player.teleport(x, y);
    for (let step = 0; step < 5; step++)
      await vi.waitFor(() => (play(), expect(stage.travelling).toBe(false)), { interval: 1 });
    return stage.arrivals;
  };
  stage = new Stage(prepare, { locator });
  await visit('maps/a.tmx');
  expect([await walkTo(40, 48), stage.url]).toEqual([2, doors['maps/a.tmx']]);
  expect(await walkTo(8, 8)).toBe(2);
  expect([await walkTo(40, 48), stage.url]).toEqual([3, doors[doors['maps/a.tmx']]]);
});

test('a scene can send the player on before or after its first step', async () => {
  const prepare = (scene) =>
    scene.map.url.endsWith('b.tmx') && scene.onUpdate(() => stage.goTo('maps/c.tmx', 'gate'));
  stage = new Stage(prepare, { locator });
  await visit('maps/a.tmx');
  await visit('maps/b.tmx', 'gate');
  await vi.waitFor(() => (play(), expect(stage.url).toBe('maps/c.tmx')));
  stage.paused = true;
  for (const url of ['maps/a.tmx', 'maps/c.tmx']) {
    await visit(url, 'gate');
    expect(stage.url).toBe(url);
  }
});

test('a slow load shows a bar', async () => {
  delay('a.png');
  void stage.goTo('maps/a.tmx');
  const middle = () => {
    const context = new OffscreenCanvas(400, 240).getContext('2d');
    stage.drawCurtain(context);
    return [...context.getImageData(200, 120, 1, 1).data];
  };
  const dark = middle();
  play(60);
  expect(middle()).not.toEqual(dark);
});

test.each(['loads', 'fails'])('the last request wins when an earlier one %s later', async (end) => {
  await visit('maps/a.tmx');
  if (end === 'fails') delete files['maps/b.png'];
  const release = delay('b.png');
  const slow = stage.goTo('maps/b.tmx');
  await visit('maps/c.tmx');
  release();
  await slow;
  play();
  expect([stage.url, pinned()]).toEqual(['maps/c.tmx', ['c.png']]);
  expect(showError).not.toHaveBeenCalled();
});

test('a scene that has loaded but not yet been shown is let go by the next request', async () => {
  await visit('maps/a.tmx');
  await stage.goTo('maps/b.tmx');
  await visit('maps/c.tmx');
  expect(pinned()).toEqual(['c.png']);
});

test.each([
  ['an image is missing', () => delete files['maps/b.png'], undefined, /b\.png/],
  ['the arrival point is missing', () => {}, 'porch', /b\.tmx: nothing is named "porch"/],
])('when %s, the old scene plays on and the error shows', async (_, spoil, arrival, message) => {
  await visit('maps/a.tmx');
  spoil();
  await visit('maps/b.tmx', arrival);
  expect([stage.url, stage.travelling, curtainAlpha()]).toEqual(['maps/a.tmx', false, 0]);
  expect(pinned()).toEqual(['a.png']);
  expect(showError.mock.calls[0][0].message).toMatch(message);
});

test("an exception in the game's set-up is shown, and its scene is let go", async () => {
  const oops = new Error('oops');
  stage = new Stage(() => Promise.reject(oops), { locator });
  await visit('maps/a.tmx');
  expect([stage.scene, pinned(), showError.mock.lastCall[0]]).toEqual([undefined, [], oops]);
});

test('a reload has no fade, and keeps the player where it is at the moment of change', async () => {
  await visit('maps/a.tmx');
  const old = stage.scene;
  await stage.reload();
  Object.assign(stage.player, { x: 20, y: 30, z: 4, level: 1 });
  play(1);
  stage.scene.interpolate(0);
  const { x, y, z, level } = stage.player;
  expect([stage.scene === old, curtainAlpha()]).toEqual([false, 0]);
  expect([x, y, z, level]).toEqual([20, 30, 0, 1]);
  expect(stage.player.worldPosition).toEqual({ x: 20, y: 30 });
});

test('a reload on the way through a door still arrives', async () => {
  await visit('maps/a.tmx');
  await Promise.all([stage.goTo('maps/b.tmx', 'gate'), stage.reload()]);
  play();
  expect([stage.url, stage.player.x]).toEqual(['maps/b.tmx', 40]);
});

test('a reload tries again when the first map failed, and clears the error', async () => {
  await visit('maps/new.tmx');
  files['maps/new.tmx'] = map('a.png');
  await stage.reload();
  play();
  expect([stage.url, clearError.mock.calls.length]).toEqual(['maps/new.tmx', 1]);
});

test('500 switches leave only the last map pinned', async () => {
  for (let trip = 0; trip < 500; trip++) await visit(`maps/${'abc'[trip % 3]}.tmx`);
  expect(pinned()).toEqual(['b.png']);
});

test.each(['gate', ''])('a door to a map with no player is refused (arrival "%s")', async (at) => {
  files['maps/b.tmx'] = map('b.png').replace('type="player"', '');
  await visit('maps/a.tmx');
  await visit('maps/b.tmx', at);
  expect(showError.mock.lastCall[0].message).toMatch(/b\.tmx.*no player.*class "player"/);
  expect([stage.url, pinned()]).toEqual(['maps/a.tmx', ['a.png']]);
  // Without an arrival it is no door: an ending, say.
  await visit('maps/b.tmx');
  expect([stage.url, stage.player]).toEqual(['maps/b.tmx', undefined]);
});

test("the stage's player is whoever has that class now", async () => {
  await visit('maps/a.tmx');
  const { scene, player } = stage;
  player.remove();
  expect(stage.player).toBeUndefined();
  const next = scene.spawn(player.sprite, { className: 'player' });
  expect(stage.player).toBe(next);
});

test('a player arrives at a point, before its code runs, and restarts there', async () => {
  const starts = [];
  const prepare = (scene) =>
    scene.define('player', ({ x, y, level }) => starts.push([x, y, level]));
  stage = new Stage(prepare, { locator });
  await visit('maps/a.tmx', { x: 30.5, y: 20, level: 1 });
  await stage.restart();
  play(40);
  await visit(stage.url);
  expect(starts).toEqual([[30.5, 20, 1], [30.5, 20, 1], [8, 8, 0]]); // prettier-ignore
  expect(() => stage.goTo('maps/a.tmx', { x: 1 })).toThrow(/x 1, y undefined/);
});

test('a scene from a function is made anew by every kind of restart', async () => {
  const make = vi.fn(() => createScene({ columns: 2, rows: 2, tileSize: 8 }));
  await visit(make);
  for (const again of [() => stage.goTo(stage.url), () => stage.restart(), () => stage.reload()]) {
    const ended = vi.fn();
    stage.scene.onDispose(ended);
    await again();
    play(40);
    expect([ended.mock.calls.length, stage.scene === make.mock.results.at(-1).value]).toEqual([
      1,
      true,
    ]);
  }
  expect([make.mock.calls.length, stage.source, stage.url]).toEqual([4, make, '']);
});

test('a function that gives the same scene again goes on with it', async () => {
  const [prepare, ended] = [vi.fn(), vi.fn()];
  const scene = createScene({ columns: 2, rows: 2, tileSize: 8 });
  scene.onDispose(ended);
  stage = new Stage(prepare, { locator });
  await visit(() => scene);
  await visit(stage.source);
  expect([prepare.mock.calls.length, ended.mock.calls.length]).toEqual([1, 0]);
});

test('what is no source of a scene is refused, with the remedy', async () => {
  expect(() => stage.goTo(createScene({ columns: 1, rows: 1, tileSize: 8 }))).toThrow(/\(\) =>/);
  expect(() => stage.goTo(undefined)).toThrow(/not from undefined/);
  await visit(() => {});
  expect(showError.mock.lastCall[0].message).toMatch(/return scene/);
});

test('leaving fades to no scene, and drops a trip that is under way', async () => {
  await visit('maps/a.tmx');
  await Promise.all([stage.goTo('maps/b.tmx'), stage.leave()]);
  play(40);
  await stage.reload();
  play(40);
  expect([stage.scene, stage.player, stage.url, stage.travelling]).toEqual([
    undefined,
    undefined,
    '',
    false,
  ]);
  expect(pinned()).toEqual([]);
});

test('a set-up that is cancelled ends the trip with no error', async () => {
  stage = new Stage(() => Promise.reject(new DOMException('', 'AbortError')), { locator });
  await visit('maps/a.tmx');
  expect([stage.travelling, pinned(), showError.mock.calls]).toEqual([false, [], []]);
});
