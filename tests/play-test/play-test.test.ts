import { existsSync, readFileSync, rmSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { playTest } from 'pivot2d/test';
import { PNG } from 'pngjs';
import { expect, test, vi } from 'vitest';
import { mapFiles, objects, RED } from '../support/scenes.ts';

/** A red player on a map with one packed layer, which takes Node another thread to unpack. */
const files = mapFiles({
  width: 40,
  height: 30,
  pictures: [{ size: [16, 16], color: RED }],
  layers: [
    {
      type: 'tilelayer',
      width: 40,
      height: 30,
      encoding: 'base64',
      compression: 'zlib',
      data: deflateSync(new Uint8Array(40 * 30 * 4)).toString('base64'),
    },
    objects([{ gid: 1, type: 'player', x: 200, y: 200, width: 16, height: 16 }]),
  ],
});

/** `more` adds to a game in which the player walks. */
const start = (more = () => {}, options = {}) =>
  playTest(
    async () => {
      const pivot2d = await import('pivot2d');
      const { Game, MOVES, addWalker } = pivot2d;
      const game = new Game({ controls: { ...MOVES, fire: ['PadA'] }, size: options.size });
      game.onScene((scene) => scene.define('player', (it) => addWalker(it, game.input, 60)));
      game.start('maps/map.tmj');
      return more(game, pivot2d);
    },
    { files, ...options },
  );

test('time is exact, for the game and for the timers of the page', async () => {
  const play = await start();
  const [onTimeout, before] = [vi.fn(), Date.now()];
  setTimeout(onTimeout, 1500);
  await play.hold('right', 1);
  expect(onTimeout).not.toHaveBeenCalled();
  await play.hold(['Stick1Down', 'fire'], 1);
  expect(onTimeout).toHaveBeenCalled();
  expect(Date.now() - before).toBe(2000);
  expect(play.game.stage.player.x).toBeCloseTo(260);
  expect(play.game.stage.player.y).toBeCloseTo(260);
});

test('a run repeats exactly, loads and all, and another seed gives another run', async () => {
  async function run(seed) {
    const trace = [];
    const play = await start(
      (game) => {
        game.timers.every(1, () => game.start('maps/map.tmj'));
        game.onUpdate(() => trace.push(game.stage.player.x, Math.random(), performance.now()));
      },
      { seed },
    );
    await play.mash(4);
    return { trace, log: play.log, picture: play.picture().toString('base64') };
  }
  const first = await run(7);
  expect(first.trace.length).toBeGreaterThan(300);
  expect(await run(7)).toEqual(first);
  expect((await run(8)).log).not.toEqual(first.log);
});

test('no game time passes during a slow import that a load began between two steps', async () => {
  const play = await start();
  const onImported = vi.fn();
  void fetch('maps/map.tmj').then(() => import('./slow-module.ts').then(onImported));
  await play.wait();
  expect(onImported).toHaveBeenCalled();
});

test('when a test has ended, Node is as it was', () => {
  expect([globalThis.location, globalThis.game, vi.isFakeTimers()]).toEqual([
    undefined,
    undefined,
    false,
  ]);
  expect(String(Math.random)).toContain('native code');
});

test.each([
  {},
  { width: 390, height: 844, pixelRatio: 3, touch: true },
  { width: 1000, height: 300, size: { width: 160, height: 120 } },
])('a click lands on the entity that the picture shows, with %o', async (options) => {
  const clicks = [];
  const play = await start((game) => {
    game.onUpdate(() => game.ui.pressed('tap') && clicks.push(game.pointer));
  }, options);
  await play.click(play.game.stage.player);
  await play.click(play.onScreen({ x: 230, y: 170 }));
  const rounded = clicks.map(({ x, y }) => [Math.round(x), Math.round(y)]);
  expect(rounded).toEqual([
    [208, 192],
    [230, 170],
  ]);
  expect(play.game.input.device).toBe(options.touch ? 'touch' : 'keys');

  const { width, data } = PNG.sync.read(play.picture());
  const { x, y } = play.game.camera.toScreen({ x: 208, y: 192 });
  expect([...data.subarray((y * width + x) * 4).subarray(0, 4)]).toEqual(RED);
});

test('it reads the pixel font, the fonts of the canvas and the page, each once', async () => {
  const play = await start((game, { drawText }) => {
    game.onHud((context) => {
      drawText(context, 'Two\nlines שלום', 10, 20);
      context.fillText('Own font', 10, 100);
    });
    document.body.insertAdjacentHTML('beforeend', '<p>On the <b>page</b></p><p hidden>Not</p>');
  });
  expect(play.text()).toBe('Two lines שלום Own font On the page');
  expect(play.texts()[0]).toMatchObject({ x: 20, y: 40 });
});

test('a reload keeps the saves and nothing else, and a new run starts with none', async () => {
  const countVisit = (_game, { SaveSlot }) => {
    const slot = new SaveSlot('visits', { count: 0 });
    slot.update(({ count }) => ({ count: count + 1 }));
    return slot.data;
  };
  const play = await start(countVisit);
  await play.hold('right', 1);
  await play.reload();
  expect([play.module.count, play.game.stage.player.x]).toEqual([2, 200]);
  location.reload();
  await play.wait();
  expect(play.module.count).toBe(3);
  expect((await start(countVisit)).module.count).toBe(1);
  await expect(play.wait()).rejects.toThrow('This play test is over');
});

test.each(['offline', 'stalled', 503])('the network can be %s, and come back', async (fault) => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const network = (path) => (path.endsWith('.png') ? fault : 'online');
  const play = await start(undefined, { network, allowErrors: true });
  await play.until(() => play.requests.filter((path) => path === 'maps/0.png').length > 1, 60);
  expect(play.game.stage.scene).toBeUndefined();
  play.network = 'online';
  await play.until(() => play.game.stage.scene, 60);
});

test('a game may wait for the player at its top level', async () => {
  const play = await playTest(() => import('./waiting-game.ts'));
  await play.click('Yes');
  await play.until(() => play.module);
  expect(play.module.answer).toBe(1);
});

test.each([
  ['in a step', (game) => game.onUpdate(() => game.input.held('left') && game.nothing())],
  [
    'in async code',
    (game) => game.onUpdate(async () => game.input.pressed('left') && game.nothing()),
  ],
  [
    'on the page',
    (game, { showError }) => game.onUpdate(() => game.input.held('left') && showError('nothing')),
  ],
])('an error %s fails the test', async (_where, more) => {
  const play = await start(more);
  await expect(play.press('left')).rejects.toThrow('nothing');
});

test('a mistake in the test says what there is', async () => {
  const play = await start();
  await expect(play.press('jmup')).rejects.toThrow(
    "'jmup' is no action and no control. The actions are: left, right",
  );
  await expect(play.until('Game over', 0.1)).rejects.toThrow(
    'After 0.1 s, the test still waits for: Game over',
  );
  await expect(play.click({ x: -5, y: 0 })).rejects.toThrow('outside the window');
});

let report = '';

// Its hook is added first, so it runs after the one that writes the report.
test.fails('this test fails on purpose', async ({ onTestFinished }) => {
  onTestFinished(({ task }) => void (report = task.result.errors[0].message));
  const play = await start();
  await play.hold('left', 0.5);
  expect(play.game.stage.player.x).toBe(0);
});

test('that failure said what was pressed, and left a picture', () => {
  expect(report).toMatch(/0\.50 s {2}hold left \(KeyA\)\n +1\.00 s {2}let go of left/);
  const [path] = report.match(/test-results\/.*\.png/);
  expect(existsSync(path)).toBe(true);
  expect(PNG.sync.read(readFileSync(path)).width).toBe(854);
  rmSync(path);
});

test('time passes while the test awaits the game, and for just as long as that takes', async () => {
  const play = await start((_game, pivot2d) => pivot2d);
  const { game, module } = play;
  const first = game.stage.scene;
  await game.start('maps/map.tmj');
  expect(game.stage.scene).not.toBe(first);

  const before = Date.now();
  await new Promise((resolve) => setTimeout(resolve, 1000));
  await module.cutscene(game, ({ wait }) => wait(2));
  await play.hold('right', 1);
  expect((Date.now() - before) / 1000).toBeCloseTo(4, 1);
  expect(game.stage.player.x).toBeCloseTo(260);
});

test('an error that comes while the test awaits is thrown by its next call', async () => {
  const play = await start();
  await new Promise((resolve) => play.game.onStep(() => resolve() + play.game.nothing()));
  await expect(play.wait()).rejects.toThrow('nothing');
});
