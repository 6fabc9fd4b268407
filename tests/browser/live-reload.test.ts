// What a game's author sees on saving code or art under `npm start`.
import { appendFileSync, cpSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { newProject } from '../../tools/create/new-project.ts';
import { readFolder, writeFolder } from '../../tools/project/files.ts';
import { useBrowser } from '../support/browser.ts';
import { png } from '../support/files.ts';
import { expectToPlay } from '../support/starter.ts';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'pivot2d-reload-')));
afterAll(() => rmSync(scratch, { recursive: true }));
const source = readFolder('.', (path) => !path.startsWith('bench/'));
const PLACE = '[game.stage.url, game.stage.player.x, game.stage.player.y]';
const IS_BACK = '!window.isOld && !!window.game?.stage.player && !game.stage.travelling';

function useProject(starter, name = starter) {
  const root = join(scratch, name);
  writeFolder(root, newProject(source, 'game', starter));
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  const browser = useBrowser({ vite: { root, cacheDir: join(scratch, `${name}-cache`) } });
  return { browser, root, code: join(root, 'src/game/index.ts') };
}

/** Makes a change, and waits until a new page has a scene. */
async function after(page, change) {
  await page.evaluate('window.isOld = true');
  await change();
  await page.waitForFunction(IS_BACK);
}

/** Plays past the title, and gives the place where the player has come to rest. */
async function walk(page) {
  await expectToPlay(page);
  await page.waitForFunction(
    'game.stage.player.x === window.lastX || !(window.lastX = game.stage.player.x)',
    null,
    { polling: 200 },
  );
  return page.evaluate(PLACE);
}

describe('in the adventure', () => {
  const { browser, code, root } = useProject('adventure');
  const touch = () => appendFileSync(code, '// Saved.\n');

  test('a save keeps the map, the spot and the quest, and the reload button keeps nothing', async () => {
    const { page, errors } = await browser.open();
    await walk(page);
    await page.evaluate(`game.quest.phase = 'searching'; game.stage.goTo('maps/meadow.tmx')`);
    await page.waitForFunction(`game.stage.url.endsWith('meadow.tmx')`);
    await page.evaluate('game.stage.player.x += 9');
    const [place, storage] = [
      await page.evaluate(PLACE),
      await page.evaluate('({ ...localStorage })'),
    ];

    for (const file of [code, join(root, 'vite.config.ts')]) {
      await after(page, () => appendFileSync(file, '// Saved.\n'));
      expect(await page.evaluate(PLACE)).toEqual(place);
      expect(await page.evaluate('[!game.screen, game.quest.phase]')).toEqual([true, 'searching']);
    }
    expect(await page.evaluate('({ ...localStorage })')).toEqual(storage);
    expect(errors.filter((error) => !/ERR_CONNECTION|WebSocket/.test(error))).toEqual([]);

    const afresh = [true, 'maps/village.tmx', 'unasked'];
    const state = '[!!game.screen, game.stage.url, game.quest.phase]';
    await after(page, () => page.reload());
    expect(await page.evaluate(state)).toEqual(afresh);
    // Whoever saves while the title shows may be working on it.
    await after(page, touch);
    expect(await page.evaluate(state)).toEqual(afresh);
  });

  test('after a save the browser asks for no file of the engine, unless it has changed', async () => {
    const { page } = await browser.open();
    await page.waitForFunction(IS_BACK);
    const ENGINE = `performance.getEntriesByType('resource').filter(({ name }) => name.includes('/engine/'))`;
    const FETCHED = `${ENGINE}.filter((it) => it.transferSize > 0).map((it) => new URL(it.name).pathname)`;
    await after(page, touch);
    expect((await page.evaluate(ENGINE)).length).toBeGreaterThan(100);
    expect(await page.evaluate(FETCHED)).toEqual([]);

    const clamp = 'src/engine/math/clamp.ts';
    await after(page, () =>
      appendFileSync(join(root, clamp), 'Object.assign(window, { isNew: true });'),
    );
    expect(await page.evaluate('window.isNew')).toBe(true);
    await after(page, () => page.reload());
    expect(await page.evaluate('window.isNew')).toBe(true);

    // A debugger still shows the source.
    const address = await page.evaluate(
      `${ENGINE}.find(({ name }) => name.includes('/rect.ts?hash')).name`,
    );
    const [, map] = /sourceMappingURL=(.*)$/.exec(await (await fetch(address)).text());
    const { sourcesContent } = await (await fetch(new URL(map, address))).json();
    expect(sourcesContent).toEqual([readFileSync('src/engine/math/rect.ts', 'utf8')]);
  });
});

describe('in a scene from code', () => {
  const { browser, code, root } = useProject('blank');
  const picture = join(root, 'public/hero.png');
  const paint = (color) =>
    writeFileSync(
      picture,
      png(8, 8, () => color),
    );
  paint([255, 0, 0, 255]);
  appendFileSync(code, `import { loadSprite } from 'pivot2d';\nawait loadSprite('hero.png');\n`);
  const good = readFileSync(code, 'utf8');

  test.each([
    ['a picture that loadSprite loaded', () => paint([0, 255, 0, 255])],
    ['the function that makes it', () => writeFileSync(code, good.replace('90)', '95)'))],
  ])('the place outlasts a save of %s', async (_, save) => {
    const { page } = await browser.open();
    const place = await walk(page);
    await after(page, save);
    await expect.poll(() => page.evaluate(PLACE), { timeout: 10_000 }).toEqual(place);
    expect(await page.evaluate('!game.screen')).toBe(true);
  });

  test.each([
    ['does not compile', `${good}}`],
    ['throws as the scene starts', good.replace('return create', 'throw new Error("Oops");\n$&')],
  ])('the place outlasts code that %s', async (_, broken) => {
    const { page, errors } = await browser.open();
    const place = await walk(page);
    writeFileSync(code, broken);
    await expect.poll(() => errors.length, { timeout: 30_000 }).toBeGreaterThan(0);
    await after(page, () => writeFileSync(code, good));
    await expect.poll(() => page.evaluate(PLACE), { timeout: 10_000 }).toEqual(place);
  });
});

describe('behind a title with no scene', () => {
  const { browser, code, root } = useProject('adventure', 'title');
  cpSync('public/maps', join(root, 'public/maps'), { recursive: true });
  const program = (source) => `
    import { createScene, Game, keepOnReload, paintSprite, showMenu } from 'pivot2d';
    export const game = new Game();
    window.farm = keepOnReload('farm', { columns: 10 });
    function makeFarm() {
      const scene = createScene({ columns: window.farm.columns, rows: 10, tileSize: 16 });
      scene.spawn(paintSprite(8, 8, 'red'), { x: 20, y: 20, className: 'player' });
      return scene;
    }
    export function start() {
      game.start();
      window.newGame = () => game.start(${source});
      showMenu(game, { items: [{ label: 'New game', choose: window.newGame }] });
    }`;
  const world = `'maps/examples/valley.world'`;

  async function play(source, move) {
    writeFileSync(code, program(source));
    const { page, errors } = await browser.open();
    await page.waitForFunction('window.newGame');
    await page.evaluate(`farm.columns = 30, newGame().then(() => ${move})`);
    await page.waitForTimeout(1000);
    const place = await page.evaluate(PLACE);
    await after(page, () => appendFileSync(code, '// Saved.\n'));
    await expect.poll(() => page.evaluate(PLACE), { timeout: 10_000 }).toEqual(place);
    expect([await page.evaluate('!game.screen'), errors]).toEqual([true, []]);
    return page;
  }

  test('a save comes back to a scene from code, which is made from the kept state', async () => {
    const page = await play('makeFarm', 'game.stage.player.x = 99');
    expect(await page.evaluate('game.stage.scene.map.width')).toBe(30);
  });

  test('a player who has walked into another map of a world comes back there', async () => {
    const step = 'game.stage.player.x = game.stage.scene.bounds.width + 40';
    const page = await play(world, step);
    expect(await page.evaluate('game.stage.home !== game.stage.source')).toBe(true);
    await expect.poll(() => page.evaluate('game.stage.scene.neighbours.length')).toBeGreaterThan(0);
  });
});

describe('in a game of levels', () => {
  const { browser, code } = useProject('adventure', 'levels');
  const program = (first, next) => `
    import { createScene, Game, keepOnReload, paintSprite, showMenu } from 'pivot2d';
    export const game = new Game();
    const run = (window.run = keepOnReload('run', { level: 1 }));
    function makeLevel(number = 1) {
      const scene = createScene({ columns: 10 * number, rows: 10, tileSize: 16 });
      scene.spawn(paintSprite(8, 8, 'red'), { x: 20, y: 20, className: 'player' });
      return scene;
    }
    export function start() {
      const enter = (level) => game.start(${next});
      window.next = () => enter(++run.level);
      ${first};
      showMenu(game, { items: [{ label: 'Play' }] });
    }`;
  const STATE = '[!!game.screen, run.level, game.stage.scene.map.width, game.stage.player.x]';
  const FIRST = 'game.start(makeLevel)';

  /** Plays to level 2, and saves. Gives the page, and what it has said in the console. */
  async function save(before, saved = `${before}// Saved.`) {
    writeFileSync(code, before);
    const { page } = await browser.open();
    const said = [];
    page.on('console', (message) => said.push(message.text()));
    await page.waitForFunction(IS_BACK);
    await page.evaluate('next().then(() => game.stage.player.x = 99)');
    await page.evaluate('new Promise((resolve) => game.onUpdate(resolve))');
    await after(page, () => writeFileSync(code, saved));
    return { page, said };
  }

  test('a function that is written in the call comes back, save after save', async () => {
    const { page } = await save(program(FIRST, '() => makeLevel(run.level)'));
    await expect.poll(() => page.evaluate(STATE)).toEqual([false, 2, 20, 99]);
    await page.evaluate('new Promise((resolve) => game.onUpdate(resolve))');
    await after(page, () => appendFileSync(code, '// Again.\n'));
    await expect.poll(() => page.evaluate(STATE)).toEqual([false, 2, 20, 99]);
  });

  test.each([FIRST, 'enter(1)'])('one that uses a local starts afresh, after %s', async (first) => {
    const { page, said } = await save(program(first, '() => makeLevel(level)'));
    expect(await page.evaluate(STATE)).toEqual([true, 1, 10, 20]);
    expect(said.join()).toContain('cannot be called again');
  });

  test('another first start starts afresh', async () => {
    const from = (map) => program(`game.start('maps/${map}.tmx')`, 'makeLevel');
    const { page, said } = await save(from('meadow'), from('village'));
    const state = await page.evaluate('[!!game.screen, run.level, game.stage.url]');
    expect(state).toEqual([true, 1, 'maps/village.tmx']);
    expect(said.join()).toContain('first game.start has changed');
  });
});
