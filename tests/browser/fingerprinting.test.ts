// With `privacy.resistFingerprinting`, Firefox gives noise for every pixel that a page reads back.
// So the picture is taken from outside, as a screenshot.
import { once, EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { createServer } from 'vite';
import { expect, test } from 'vitest';
import { FIREFOX, launchFirefox } from '../../tools/firefox.ts';
import { tempFolder } from '../assets/fixtures.ts';

// Firefox takes its screenshot when the page has loaded, which the image holds back.
const PAGE = `<!doctype html><body style="margin: 0"><canvas width="640" height="400"></canvas>
<img src="/wait" alt=""><script type="module">
  import { Camera, loadScene, Renderer } from '/src/engine/index.ts';
  import { canReadPixels } from '/src/engine/pictures/canvas.ts';
  const scene = await loadScene('maps/village.tmx');
  const { sprite, x, y } = scene.findEntity({ className: 'player' });
  const crowd = Array.from({ length: 300 }, (_, at) =>
    scene.spawn(sprite, { x: x - 60 + ((at * 37) % 120), y: y - 30 + (at % 60), flipX: at % 2 > 0 }),
  );
  crowd[59].fill = 'white';
  const renderer = new Renderer(document.querySelector('canvas'));
  const camera = Object.assign(new Camera(), { x: x - 160, y: y - 100, zoom: 2 });
  for (let frame = 0; frame < 8; frame++) {
    for (const entity of crowd) entity.x++;
    renderer.draw(scene, camera);
  }
  fetch('/drawn?' + canReadPixels());
</script>`;

async function screenshot(preferences) {
  const page = new EventEmitter();
  const drawn = once(page, 'drawn');
  const serve = async ({ url }, response, next) => {
    if (url === '/page') return response.setHeader('Content-Type', 'text/html').end(PAGE);
    if (url.startsWith('/drawn')) page.emit('drawn', url.endsWith('true'));
    else if (url === '/wait') await drawn;
    else return next();
    response.end();
  };
  const plugin = { name: 'page', configureServer: (server) => void server.middlewares.use(serve) };
  const address = { port: 0, host: '127.0.0.1' };
  const server = await createServer({ logLevel: 'error', server: address, plugins: [plugin] });
  await server.listen();
  const file = join(tempFolder({}), 'shot.png');
  const flags = ['--window-size', '1000,600', '--screenshot', file];
  const firefox = launchFirefox(`${server.resolvedUrls.local[0]}page`, preferences, flags);
  await firefox.stopped.catch(() => {});
  await Promise.all([firefox.close(), server.close()]);
  const picture = new PNG({ width: 640, height: 400 });
  PNG.bitblt(PNG.sync.read(readFileSync(file)), picture, 0, 0, 640, 400, 0, 0);
  return { canRead: (await drawn)[0], data: picture.data };
}

test.skipIf(!FIREFOX)('the village looks the same where Firefox scrambles read-back', async () => {
  const right = await screenshot({});
  const ours = await screenshot({ 'privacy.resistFingerprinting': true });
  expect([right.canRead, ours.canRead]).toEqual([true, false]);
  expect(new Set(right.data).size).toBeGreaterThan(50);
  expect(ours.data.filter((value, at) => Math.abs(value - right.data[at]) > 4).length).toBe(0);
});
