// The least that every starter must do, in any browser.
import { PNG } from 'pngjs';
import { expect, vi } from 'vitest';
import { startersIn, isDescription } from '../../tools/create/starters.ts';
import { readFolder } from '../../tools/project/files.ts';

export const STARTERS = startersIn(readFolder('.', isDescription));

/** From its title, with real keys: the player walks, and the page shows a picture and no error. */
export async function expectToPlay(page) {
  await page.waitForFunction('!!window.game?.stage.player && !!game.screen');
  // On a slow machine, the first press can come before the title listens.
  const pressOn = async () => {
    if (await page.evaluate('!game.screen && !game.stage.travelling')) return true;
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
  };
  await vi.waitUntil(pressOn, { timeout: 60_000, interval: 500 });
  const x = await page.evaluate('game.stage.player.x');
  await page.keyboard.down('ArrowRight');
  await page.waitForFunction(`game.stage.player.x > ${x + 12}`);
  await page.keyboard.up('ArrowRight');

  expect(
    await page.evaluate(`document.querySelector('[role=alert]:not([hidden])')?.textContent ?? ''`),
  ).toBe('');
  const { data } = PNG.sync.read(await page.screenshot());
  const colors = new Set(new Uint32Array(Uint8Array.from(data).buffer));
  // The blank starter has no map, and only three flat colours of its own.
  expect(colors.size).toBeGreaterThan((await page.evaluate('game.stage.url')) ? 20 : 3);
}
