// Images as the dev server serves them and a real browser decodes them.
import { join } from 'node:path';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../tools/chromium.ts';
import { checkMaps } from '../../tools/plugin/check-maps.ts';
import { projectFolder } from '../tiled/project-folder.ts';
import { fixture, tmj } from '../tiled/support.ts';

const TYPES = ['jpg', 'gif', 'bmp', 'webp', 'svg'].map((type) => `blue.${type}`);
const NAMES = [
  'a b.gif',
  '50%.gif',
  'a%20b.gif',
  'take #2.gif',
  'été & co+,;=@[1].gif',
  'LOUD.GIF',
];

test('every image type and every awkward file name is drawn', async () => {
  const images = {
    ...Object.fromEntries(TYPES.map((name) => [name, fixture(`images/${name}`)])),
    ...Object.fromEntries(NAMES.map((name) => [name, fixture('images/blue.gif')])),
  };
  const layers = Object.keys(images).map((image, at) => ({
    type: 'imagelayer',
    image,
    offsetx: at * 16,
  }));
  const { root } = projectFolder({ ...images, 'a.tmj': JSON.stringify(tmj({ layers })) });
  const server = await createServer({
    configFile: false,
    appType: 'mpa',
    logLevel: 'error',
    plugins: [checkMaps()],
    publicDir: join(root, 'public'),
    cacheDir: join(root, 'cache'),
    optimizeDeps: { entries: 'tools/compare/index.html' },
    server: { port: 0, host: '127.0.0.1' },
  });
  const browser = await launchChromium();
  onTestFinished(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage();
  await page.goto(`${(await server.listen()).resolvedUrls.local[0]}tools/compare/`);

  const colors = await page.evaluate(`(async () => {
    const { Camera, Renderer, loadScene } = await import('/src/engine/index.ts');
    const renderer = new Renderer(document.createElement('canvas'));
    renderer.draw(await loadScene('/maps/a.tmj'), new Camera());
    return Array.from({ length: ${layers.length} }, (_, at) =>
      [...renderer.context.getImageData(at * 16 + 8, 8, 1, 1).data]);
  })()`);
  const blue = [0x20, 0x80, 0xe0, 0xff].map((value) => expect.closeTo(value, -1));
  expect(colors).toEqual(layers.map(() => blue));
  expect(await page.locator('vite-error-overlay').count()).toBe(0);
});
