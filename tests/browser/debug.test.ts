// The debug panel and its keys, in the running game.
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { advance, advanceUntil, hold, openGame, waitForMap } from '../support/play.ts';

const browser = useBrowser();
const picture = (page) => page.evaluate('debug.renderer.context.canvas.toDataURL()');

async function press(page, key) {
  await page.keyboard.press(key);
  await advance(page, 1);
}

test('the free camera leaves the player behind, and off the map both counts are 0', async () => {
  const { page, errors } = await openGame(browser, '?map=village');
  expect(await page.title()).toMatch(/^[1-9]\d+ tiles, [1-9]\d* entities/);
  await press(page, 'KeyV');
  const before = await page.evaluate('debug.camera.x');
  expect(await hold(page, 'ArrowLeft', 30)).toEqual({ x: 0, y: 0 });
  expect(await page.evaluate('debug.camera.x')).toBeLessThan(before);
  for (let drags = 0; drags < 4; drags++) {
    await page.mouse.move(50, 400);
    await page.mouse.down();
    await page.mouse.move(1200, 400);
    await page.mouse.up();
  }
  await advance(page, 1);
  expect(await page.title()).toMatch(/^0 tiles, 0 entities/);
  expect(await page.locator('.lil-title').first().innerText()).toBe('0 tiles, 0 entities');
  expect(errors).toEqual([]);
});

test('each overlay draws something, and leaves nothing behind', async () => {
  const { page, errors } = await openGame(browser, '?map=village');
  // From here the stall, the bridge and the barn are all in sight.
  await page.evaluate(() => Object.assign(window.debug.stage.player, { x: 860, y: 420 }));
  await press(page, 'Digit2');
  await advance(page, 60);
  await press(page, 'KeyE');
  const plain = await picture(page);
  for (const key of 'HUGCBXIL') {
    await press(page, `Key${key}`);
    expect((await picture(page)) === plain, key).toBe(false);
    await press(page, `Key${key}`);
    expect((await picture(page)) === plain, key).toBe(true);
  }
  expect(errors).toEqual([]);
});

test('the heat map shows each sprite of a crowd, and leaves the span painter switched on', async () => {
  const { page } = await openGame(browser);
  await page.evaluate(`{
    const { scene, player } = game.stage;
    for (let at = 0; at < 200; at++) scene.spawn(player.sprite, { x: player.x + at % 50, y: player.y });
    debug.renderer.speedUps.reuse = false;
  }`);
  const state = () =>
    page.evaluate('[debug.renderer.speedUps.spans, debug.renderer.painted.length > 200]');
  await advance(page, 0.2);
  expect(await state()).toEqual([true, false]);
  await page.keyboard.press('h');
  await advance(page, 0.2);
  expect(await state()).toEqual([true, true]);
});

test('the heat map has whole frames painted, and leaves the reuse switch as it was', async () => {
  const { page } = await openGame(browser, '?map=village');
  const state = () => page.evaluate('[debug.renderer.speedUps.reuse, !!debug.renderer.patches]');
  await press(page, 'KeyR');
  expect(await state()).toEqual([true, true]);
  await press(page, 'KeyH');
  expect(await state()).toEqual([true, false]);
});

test('the tools pause the game, step through its frame and explain a pixel', async () => {
  const { page } = await openGame(browser, '?map=village');
  const lines = page.locator('.frame-tools ol');
  await press(page, 'KeyP');
  await press(page, 'Period');
  await press(page, 'Period');
  await press(page, 'Comma');
  expect(await lines.innerText()).toMatch(/^1 of \d+: baked tiles/);
  expect(await hold(page, 'ArrowDown', 10)).toEqual({ x: 0, y: 0 });
  await press(page, 'KeyE');
  await page.mouse.click(640, 364);
  await advance(page, 1);
  expect(await lines.innerText()).toMatch(/^player\s+layer "things" is drawn over layer "ground"/);
  await press(page, 'Escape');
  expect((await hold(page, 'ArrowDown', 10)).y).toBeGreaterThan(0);
});

test('the panel switches maps and speed-ups, and hands the keys back to the game', async () => {
  const { page } = await openGame(browser, '?map=village');
  await page.locator('.lil-title').first().dispatchEvent('click');
  await advance(page, 2);
  await page.locator('select').selectOption('courtyard.tmx');
  await waitForMap(page, 'courtyard');
  await page.getByLabel('Grid [G]').click({ force: true });
  expect(await page.evaluate('debug.panel.shown.Grid')).toBe(true);
  expect((await hold(page, 'ArrowDown', 10)).y).toBeGreaterThan(0);
  await press(page, 'KeyO');
  expect(await page.evaluate('Object.values(debug.renderer.speedUps)')).not.toContain(true);
  await press(page, 'KeyN');
  await waitForMap(page, 'farm');
});

test('what is pressed under a tool is dropped, and a resize there is redrawn', async () => {
  const { page } = await openGame(browser, '?map=village');
  await press(page, 'KeyE');
  for (const key of ['KeyM', 'Digit1', 'KeyD']) await press(page, key);
  await page.setViewportSize({ width: 500, height: 600 });
  await advance(page, 1);
  const view = '[debug.renderer.screen.width, debug.renderer.screen.height]';
  expect(await page.evaluate(view)).toEqual([250, 286]);
  const x = await page.evaluate('game.stage.player.x');
  await press(page, 'Escape');
  await advance(page, 5);
  const state = '[game.speaker.muted, game.camera.zoom, game.playing, game.stage.player.x]';
  expect(await page.evaluate(state)).toEqual([false, 2, true, x]);
});

test('a Map menu that is closed with no choice gives the keys back', async () => {
  const { page } = await openGame(browser, '?map=village');
  await page.locator('.lil-title').first().dispatchEvent('click');
  await advance(page, 2);
  await page.locator('select option').nth(1).waitFor({ state: 'attached' });
  await page.locator('select').dispatchEvent('pointerdown');
  await page.locator('select').focus();
  await press(page, 'Escape');
  expect((await hold(page, 'ArrowDown', 10)).y).toBeGreaterThan(0);
  expect(await page.evaluate('[game.stage.url, game.stage.travelling]')).toEqual([
    'maps/village.tmx',
    false,
  ]);
});

test('the next map is playable after the ending, and in view of the free camera', async () => {
  const { page } = await openGame(browser, '?map=courtyard');
  await page.evaluate(
    `game.quest.end(); import('/src/game/screens.ts').then((it) => it.showEnding())`,
  );
  const next = async () => {
    const url = await page.evaluate('game.stage.url');
    await press(page, 'KeyN');
    await advanceUntil(page, `game.stage.url !== '${url}'`);
    await advance(page, 20);
  };
  await next();
  expect((await hold(page, 'ArrowRight', 10)).x).toBeGreaterThan(0);
  await press(page, 'KeyV');
  await page.evaluate('game.camera.x = -9000');
  await next();
  const { x, y } = await page.evaluate('game.camera.toScreen(game.stage.player.bounds)');
  expect([x > 0 && x < 1280, y > 0 && y < 720]).toEqual([true, true]);
});

test('the folded tools leave the HUD and the pause button in reach', async () => {
  const { page } = await openGame(browser, '?map=village');
  for (const part of ['.frame-graph', '.lil-auto-place']) {
    const { x, y } = await page.locator(part).boundingBox();
    expect([x > 640, y > 690], part).toEqual([true, true]);
  }
  await page.mouse.click(1280 - 39, 39);
  await advanceUntil(page, 'game.screen');
});

test('on a phone, the game ends above the folded tools', async () => {
  const { page } = await openGame(browser, '?map=village', {
    viewport: { width: 844, height: 340 },
  });
  const foot = await page.evaluate('view.getBoundingClientRect().top + view.height');
  for (const part of ['.frame-graph', '.lil-auto-place']) {
    expect((await page.locator(part).boundingBox()).y, part).toBeGreaterThanOrEqual(foot);
  }
});
