import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../tools/chromium.ts';
import { GOOD_MAP, projectFolder } from '../tiled/project-folder.ts';
import { fixture } from '../tiled/support.ts';

test('a broken map is on the overlay until it is mended, and the page never reloads', async () => {
  const { config, save } = projectFolder({
    'a.tmx': GOOD_MAP.slice(0, -20),
    'drafts/b.tmx': '',
    '../../index.html': '<!doctype html><script type="module" src="/main.js"></script>',
    '../../main.js': `window.saved = []; import.meta.hot.on('pivot2d:changed', ({ file }) => saved.push(file));`,
    '../../tiled/game.tiled-project': '{}',
  });
  const server = await createServer({ ...config, server: { port: 0, host: '127.0.0.1' } });
  const browser = await launchChromium();
  onTestFinished(() => Promise.all([browser.close(), server.close()]));
  await server.listen();
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  const message = page.locator('vite-error-overlay .message-body');

  expect(await message.textContent()).toMatch(/a.tmx, line 3: the file is cut short/);
  expect(await message.textContent()).not.toMatch('b.tmx');
  save('a.tmx', GOOD_MAP);
  await message.waitFor({ state: 'detached' });

  save('images/square.png', 'not a picture');
  expect(await message.textContent()).toMatch(/square.tsx.*square.png: cannot be read/);
  save('images/square.png', fixture('images/square.png'));
  await message.waitFor({ state: 'detached' });

  save('../../tiled/game.tiled-project', '{ }');
  await page.waitForFunction(() => window.saved.at(-1).endsWith('project'));
  expect(await page.evaluate(() => [...new Set(window.saved)])).toEqual([
    'maps/a.tmx',
    'maps/images/square.png',
    '../tiled/game.tiled-project',
  ]);
});
