import { setImmediate } from 'node:timers/promises';
import { beforeEach, expect, test, vi } from 'vitest';
import { showError } from '../../src/engine/host/error-panel.ts';
import { emptyManifest, loadScene, Locator, Stage } from '../../src/engine/index.ts';
import { memoryReader, png } from '../support/files.ts';

vi.mock('../../src/engine/host/error-panel.ts');
vi.mock('../../src/engine/load/load-scene.ts', { spy: true });

const PLAYER = '<object id="1" type="player" gid="1" x="36" y="44"/>';
/** 80 by 80 pixels; if isometric, a diamond of 160 by 80. */
const map = (name, objects, isometric) => `
  <map orientation="${isometric ? 'isometric' : 'orthogonal'}" width="10" height="10" tilewidth="${isometric ? 16 : 8}" tileheight="8">
    <tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><image source="${name}.png"/></tileset>
    <objectgroup name="things">${objects}</objectgroup>
  </map>`;
const NAMES = ['m0_0', 'm1_0', 'm2_0', 'm1_-1'];
const listed = (size) => ({
  maps: NAMES.map((name) => {
    const [x, y] = name.slice(1).split('_').map((count) => count * 80 - 500); // prettier-ignore
    return { fileName: `${name}.tmx`, x, y, ...size };
  }),
});
const WORLDS = {
  listed: listed({ width: 80, height: 80 }),
  'listed with no sizes': listed({}),
  'by pattern': {
    patterns: [{ regexp: 'm(\\d+)_(-?\\d+)\\.tmx', multiplierX: 80, multiplierY: 80, offsetX: 7 }],
  },
};

let files, locator, stage, prepared;
beforeEach(() => {
  vi.clearAllMocks();
  vi.spyOn(console, 'error').mockImplementation(() => {});
});

function setUp(world, { everywhere = true, isometric = false } = {}) {
  files = { 'maps/all.world': world };
  for (const name of NAMES) {
    files[`maps/${name}.tmx`] = map(name, everywhere || name === 'm0_0' ? PLAYER : '', isometric);
    files[`maps/${name}.png`] = png(8, 8, () => [9, 9, 9, 255]);
  }
  files['maps/pivot2d.json'] = {
    ...emptyManifest(),
    mapFiles: [...Object.keys(files), 'maps/old/m0_1.tmx'],
  };
  locator = new Locator({ readFile: memoryReader(files) });
  prepared = 0;
  stage = new Stage(() => void prepared++, { locator });
}

const pinned = () =>
  locator.stats.images
    .flatMap(({ url, state }) => (state === 'pinned' ? url.match(/m\d.*(?=\.png)/) : []))
    .sort();

/** Lets what is being loaded ahead arrive, as the time between two edges would. */
async function rest() {
  await setImmediate();
  await Promise.allSettled(loadScene.mock.results.map(({ value }) => value));
  await setImmediate();
}

async function start(source = 'maps/all.world') {
  await stage.goTo(source);
  for (let step = 0; step < 40; step++) stage.update(1 / 60);
  await rest();
}

/** Between steps, only promises that are ready can settle: there is no time to load anything. */
async function walk(dx, dy, steps) {
  for (let step = 0; step < steps; step++) {
    stage.update(1 / 60);
    expect(stage.travelling).toBe(false);
    stage.player.move(dx, dy);
    for (let turn = 0; turn < 30; turn++) await undefined;
  }
  await rest();
  return [stage.url, stage.player.x, stage.player.y];
}

test.each(Object.keys(WORLDS))('in a world %s, each edge leads on with no wait', async (kind) => {
  setUp(WORLDS[kind]);
  await start();
  expect([stage.url, prepared]).toEqual(['maps/m0_0.tmx', 1]);
  expect(await walk(2, 0, 40)).toEqual(['maps/m1_0.tmx', 36, 44]);
  expect(await walk(0, -2, 30)).toEqual(['maps/m1_-1.tmx', 36, 64]);
  expect(await walk(-2, 0, 40)).toEqual(['maps/m1_-1.tmx', -44, 64]);
  expect(await walk(0, 2, 30)).toEqual(['maps/m0_0.tmx', 36, 44]);
  expect([prepared, showError.mock.calls]).toEqual([4, []]);
  expect(pinned()).toEqual(['m0_0', 'm1_-1', 'm1_0']);
  await stage.leave();
  stage.update(1);
  await rest();
  expect(pinned()).toEqual([]);
});

test('a player walks on into maps that have none, with its picture, and restarts there', async () => {
  setUp(WORLDS.listed, { everywhere: false });
  await start();
  await walk(2, 0, 40);
  expect(await walk(2, 0, 40)).toEqual(['maps/m2_0.tmx', 36, 44]);
  expect(pinned()).toContain('m0_0');
  await start(stage.url);
  expect([stage.url, stage.player.x < 4, stage.player.y]).toEqual(['maps/m2_0.tmx', true, 44]);
  await stage.leave();
  stage.update(1);
  await rest();
  expect(pinned()).toEqual([]);
});

test('isometric maps meet along the sides of their diamonds', async () => {
  const size = { width: 160, height: 80 };
  const maps = [[0, 0], [80, 40]].map(([x, y], at) => ({ fileName: `m${at}_0.tmx`, x, y, ...size })); // prettier-ignore
  setUp({ maps }, { isometric: true });
  await stage.addWorld('maps/all.world');
  await start('maps/m0_0.tmx');
  expect(await walk(2, 0, 40)).toEqual(['maps/m1_0.tmx', 36, 44]);
});

test.each([false, true])(
  "a neighbour's wall stops the player at the edge (isometric: %s)",
  async (isometric) => {
    const corner = isometric ? { x: 80, y: 40 } : { x: 80, y: 0 };
    setUp({ maps: [{ fileName: 'm0_0.tmx' }, { fileName: 'm1_0.tmx', ...corner }] }, { isometric });
    const wall = '<object id="2" type="solid" x="1" y="0" width="8" height="80"/>';
    const gate = '<object id="3" name="gate" type="solid" x="0" y="0" width="8" height="80"/>';
    files['maps/m1_0.tmx'] = map('m1_0', wall + gate, isometric);
    await start();
    stage.player.body = { x: 0, y: -4, width: 6, height: 4 };
    const [url, x] = await walk(2, 0, 40);
    expect([url, Math.round(x + 6)]).toEqual(['maps/m0_0.tmx', 81]);
  },
);

test.each([
  [false, 0],
  [false, -16],
  [false, -48],
  [true, 0],
  [true, -16],
  [true, 32],
])(
  'infinite maps meet where their chunks end (isometric: %s, from cell %i)',
  async (isometric, first) => {
    // The chunk is far larger than the ten by ten cells that the map names as its size.
    const cells = Array(48 * 48).fill(1);
    const chunk = `<chunk x="${first}" y="${first}" width="48" height="48">${cells}</chunk>`;
    const infinite = (objects) =>
      map('m0_0', objects, isometric)
        .replace('<map ', '<map infinite="1" ')
        .replace('<objectgroup', `<layer><data encoding="csv">${chunk}</data></layer><objectgroup`);
    const size = { width: isometric ? 768 : 384, height: 384 };
    const corner = { x: 384, y: isometric ? 192 : 0 };
    setUp({
      maps: [
        { fileName: 'm0_0.tmx', ...size },
        { fileName: 'm1_0.tmx', ...size, ...corner },
      ],
    });
    const [left, right] = [first * 8, first * 8 + 384];
    files['maps/m0_0.tmx'] = infinite(
      `<object id="1" type="player" gid="1" x="${right - 44}" y="${left + 300}"/>`,
    );
    files['maps/m1_0.tmx'] = infinite(
      `<object id="2" type="solid" x="${left + 1}" y="${left}" width="8" height="384"/>`,
    );
    await start();
    stage.player.body = { x: 0, y: -4, width: 6, height: 4 };
    const [url, x] = await walk(2, 0, 40);
    expect([url, Math.round(x + 6)]).toEqual(['maps/m0_0.tmx', right + 1]);
  },
);

test('an infinite map finds a wider neighbour on its left, whose size the world omits', async () => {
  setUp({ maps: [{ fileName: 'm0_0.tmx' }, { fileName: 'm1_0.tmx', x: -400 }] });
  const chunk = `<chunk x="0" y="0" width="10" height="10">${Array(100).fill(1)}</chunk>`;
  files['maps/m0_0.tmx'] = files['maps/m0_0.tmx']
    .replace('<map ', '<map infinite="1" ')
    .replace('<objectgroup', `<layer><data encoding="csv">${chunk}</data></layer><objectgroup`);
  files['maps/m1_0.tmx'] = files['maps/m1_0.tmx'].replace('width="10"', 'width="50"');
  await start();
  expect(await walk(-2, 0, 40)).toEqual(['maps/m1_0.tmx', 356, 44]);
});

test('a broken neighbour is reported once, when the player walks into it', async () => {
  setUp(WORLDS.listed);
  delete files['maps/m1_0.tmx'];
  await start();
  expect(showError).not.toHaveBeenCalled();
  await walk(2, 0, 30);
  expect((await walk(2, 0, 5))[0]).toBe('maps/m0_0.tmx');
  expect(showError.mock.calls.map(([{ message }]) => message)).toEqual([
    expect.stringMatching(/m1_0\.tmx/),
  ]);
});

test.each([
  [{ maps: [] }, /all\.world: has no maps/],
  [{ maps: [{ x: 0 }] }, /no "fileName"/],
  [{ maps: [{ fileName: 'a.tmx', x: 'left' }] }, /x.*left/],
  [{ patterns: [{ regexp: '(' }] }, /pattern \( cannot be read/],
  [{ patterns: [{ regexp: 'm(\\d)' }] }, /two numbers/],
])('the world %j is refused', async (world, message) => {
  setUp(world);
  await expect(stage.addWorld('maps/all.world')).rejects.toThrow(message);
});
