// The debug panel and its keys, in the running game.
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { advance, hold, openGame, waitForMap } from '../support/play.ts';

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
  await waitForMap(page, 'forest');
});
