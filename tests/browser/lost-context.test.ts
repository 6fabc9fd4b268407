// When a graphics driver fails, every canvas is wiped. Here the browser's GPU process really dies.
import { expect, test } from 'vitest';
import { SWIFTSHADER, useBrowser } from '../support/browser.ts';
import { advance, openGame } from '../support/play.ts';

const browser = useBrowser({ flags: [...SWIFTSHADER, '--disable-gpu-process-crash-limit'] });

/** Runs in the page, before its code: notes each canvas that is drawn on, and what befalls it. */
function watchCanvases() {
  const { getContext } = HTMLCanvasElement.prototype;
  window.canvases = new Map();
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    if (!window.canvases.has(this)) {
      window.canvases.set(this, 'whole');
      this.addEventListener('contextlost', () => window.canvases.set(this, 'lost'));
      this.addEventListener('contextrestored', () => window.canvases.set(this, 'restored'));
    }
    // Left unsaid, a browser moves a canvas that is read back off the graphics card.
    return getContext.call(this, kind, { willReadFrequently: false, ...options });
  };
}

/** Runs in the page. Time stands still, so each frame should be the same as the last. */
async function drawStill() {
  for (let frame = 0; frame < 4; frame++) window.advance(0);
  const { context } = window.debug.renderer;
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  window.firstPicture ??= data;
  return {
    colors: new Set(new Uint32Array(data.buffer)).size,
    changed: data.filter((value, at) => Math.abs(value - window.firstPicture[at]) > 2).length,
  };
}

/** Runs in the page. */
function addCrowd() {
  const { scene, player } = window.game.stage;
  for (let at = 0; at < 900; at++) {
    const place = { x: player.x - 90 + (at % 30) * 6, y: player.y - 60 + Math.floor(at / 30) * 4 };
    scene.spawn(player.sprite, place).solid = false;
  }
  window.debug.renderer.speedUps.reuse = false;
}

/** Runs in the page. Chromium may move a canvas off the graphics card, and a crash then spares it. */
function wipeByHand() {
  const found = [...window.canvases.keys()];
  for (const canvas of found) {
    canvas.getContext('2d').reset();
    canvas.dispatchEvent(new Event('contextrestored'));
  }
  return found.length;
}

test.each([
  {
    what: 'chunks',
    isUsed: 'debug.renderer.painted.some(({ picture }) => picture.width === 512)',
  },
  {
    what: 'kept frame',
    // Chunks that are baked again would have the whole kept frame repainted anyway.
    // Without them, the composer would be chosen instead.
    setUp: 'Object.assign(debug.renderer.speedUps, { chunks: false, spans: false })',
    // An entity with a `draw` is always repainted, with 64 px around it. The frame is 320 wide.
    isUsed: 'debug.renderer.patches?.every(({ width }) => width < 200)',
  },
  {
    what: 'span canvas',
    setUp: addCrowd,
    isUsed: `debug.renderer.painted.some(({ source }) => /by hand/.test(source.name))`,
  },
  {
    what: 'ground that the composer has read',
    setUp: addCrowd,
    isUsed: `debug.renderer.painted[0].source.name.includes('by hand')`,
  },
])('the screen and the $what come back right', async ({ setUp = () => {}, isUsed }) => {
  const options = { viewport: { width: 640, height: 400 }, before: watchCanvases };
  const { page, errors } = await openGame(browser, '', options);
  await page.evaluate(setUp);
  await advance(page, 1);
  await page.evaluate('for (let frame = 0; frame < 40; frame++) advance(0)');
  expect((await page.evaluate(drawStill)).colors).toBeGreaterThan(20);
  expect(await page.evaluate(isUsed)).toBe(true);

  const session = await page.context().browser().newBrowserCDPSession();
  await session.send('Browser.crashGpuProcess');
  // The game goes on drawing all the while.
  await page.waitForFunction(
    `(advance(0), canvases.get(game.display.canvas) === 'restored' && ![...canvases.values()].includes('lost'))`,
    null,
    { polling: 20 },
  );

  expect((await page.evaluate(drawStill)).changed).toBe(0);

  expect(await page.evaluate(wipeByHand)).toBeGreaterThan(1);
  expect((await page.evaluate(drawStill)).changed).toBe(0);
  expect(await page.evaluate(isUsed)).toBe(true);
  expect(errors).toEqual([]);
});
