// The page at /examples/. The games themselves are played in tests/examples.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EXAMPLES } from '../../examples/shelf/list.ts';
import { useBrowser } from '../support/browser.ts';

const browser = useBrowser();

test('each card has a picture, and leads to its game beside its source', async () => {
  const { page, errors } = await browser.open('examples');
  await page.waitForFunction(
    (count) => [...document.images].filter((image) => image.naturalWidth > 0).length === count,
    EXAMPLES.length,
  );
  await page.getByRole('link', { name: 'Sokoban' }).click();
  const source = readFileSync('examples/sokoban.ts', 'utf8').trimEnd();
  expect(await page.locator('pre').textContent()).toContain(source);

  // The keys reach the game with no click on it first.
  const frame = await (await page.waitForSelector('iframe')).contentFrame();
  await frame.waitForFunction('window.game?.stage.player');
  await expect
    .poll(
      async () => {
        await page.keyboard.press('Enter');
        return frame.evaluate('game.playing');
      },
      { timeout: 10_000 },
    )
    .toBe(true);
  expect(errors).toEqual([]);
});

test('an example that does not exist leads back to the list', async () => {
  const { page } = await browser.open('examples/play.html?name=nothing');
  await page.waitForURL(browser.url('examples/'));
  await page.getByRole('heading', { name: 'Pivot2D examples' }).waitFor();
});
