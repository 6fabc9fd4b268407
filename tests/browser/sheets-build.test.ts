// Each of the project's maps must look the same from packed sheets as from loose files.
import { build, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { isDraft, listMaps } from '../../tools/plugin/map-files.ts';
import { tempFolder, writeFiles } from '../assets/fixtures.ts';
import { useBrowser } from '../support/browser.ts';

const browser = useBrowser();
const SCRIPT = 'tests/support/map-views.ts';

test('every map draws the same in dev as when built and served from a subfolder', async () => {
  const outDir = tempFolder();
  const rolldownOptions = { input: SCRIPT, output: { entryFileNames: 'views.js' } };
  await build({ logLevel: 'error', build: { outDir, rolldownOptions } });
  writeFiles(outDir, { 'index.html': '<script type="module" src="views.js"></script>' });
  const server = await preview({
    logLevel: 'error',
    base: '/html/123/',
    build: { outDir },
    preview: { port: 0, host: '127.0.0.1' },
  });
  onTestFinished(() => server.close());

  const { page: dev } = await browser.open('src/engine/math/rect.ts');
  await dev.evaluate(`import('/${SCRIPT}').then(() => {})`);
  const { page: built } = await browser.open('src/engine/math/rect.ts');
  const images = [];
  built.on('request', (request) => request.url().endsWith('.png') && images.push(request.url()));
  await built.goto(server.resolvedUrls.local[0]);

  for (const map of listMaps('public').filter((file) => !isDraft(file))) {
    const loose = await dev.evaluate((url) => window.viewsOf(url), `/${map}`);
    expect(await built.evaluate((url) => window.viewsOf(url), map), map).toEqual(loose);
    expect(new Set(loose).size, `different views of ${map}`).toBeGreaterThan(4);
  }
  expect(images.length).toBeGreaterThan(0);
  expect(images.filter((url) => !url.includes('/html/123/maps/packed/'))).toEqual([]);
});
