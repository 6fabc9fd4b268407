// The sample game, left running: what it holds at the end is what it held once it had warmed up.
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { openGame } from '../support/play.ts';

// As it ships, without the debug tools.
const browser = useBrowser({ vite: { define: { 'import.meta.env.DEV': false } } });
const SMALL = { viewport: { width: 128, height: 96 } };
/** The engine's compiled code goes on growing a little. A leak of 12 bytes a frame is more. */
const HEAP_SLACK = 1_000_000;

/** What is still alive after a collection. */
async function measure(page) {
  const session = await page.context().newCDPSession(page);
  const count = async (type) => {
    const { result } = await session.send('Runtime.evaluate', {
      expression: `${type}.prototype`,
      objectGroup: 'counted',
    });
    const { objects } = await session.send('Runtime.queryObjects', {
      prototypeObjectId: result.objectId,
      objectGroup: 'counted',
    });
    await session.send('Runtime.releaseObjectGroup', { objectGroup: 'counted' });
    return Number(/\d+/.exec(objects.description));
  };
  const live = {
    scenes: await count('game.stage.scene.constructor'),
    entities: await count('game.stage.player.constructor'),
    canvases: (await count('HTMLCanvasElement')) + (await count('OffscreenCanvas')),
    bitmaps: await count('ImageBitmap'),
  };
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  const { decodedBytes, pinnedBytes, fileBytes, requests, decodes } = await page.evaluate(
    `import('/src/engine/index.ts').then(({ locator }) => locator.stats)`,
  );
  const cache = { decodedBytes, pinnedBytes, fileBytes, requests, decodes };
  return { heap: usedSize + backingStorageSize, live, cache };
}

function expectFlat(before, after) {
  expect(after.cache).toEqual(before.cache);
  expect(after.live.scenes).toBe(before.live.scenes);
  // These depend on where the camera has just been, and on what was removed a moment ago.
  expect(after.live.canvases).toBeLessThanOrEqual(before.live.canvases + 4);
  expect(after.live.bitmaps).toBeLessThanOrEqual(before.live.bitmaps + 20);
  expect(after.live.entities).toBeLessThanOrEqual(before.live.entities + 200);
  expect(after.heap - before.heap).toBeLessThan(HEAP_SLACK);
}

/** Runs in the page. The player drifts all over the map, leaving short-lived things behind. */
async function roam({ frames, remember = false }) {
  const { scene, player } = window.game.stage;
  for (let frame = 0; frame < frames; frame++) {
    player.x = scene.bounds.width * (0.5 + 0.3 * Math.sin((frame * Math.PI) / 2500));
    player.y = scene.bounds.height * (0.5 + 0.3 * Math.sin((frame * Math.PI) / 1250));
    if (frame % 5 === 0) {
      const spawned = scene.spawn(player.sprite, { x: player.x + 20, y: player.y });
      if (remember) (window.early ??= []).push(new WeakRef(spawned));
      spawned.onUpdate(() => spawned.y++);
      scene.timers.after(0.2, () => spawned.remove());
    }
    window.advance(1);
    // The browser needs a turn to paint what was drawn, and to collect.
    if (frame % 250 === 0) await new Promise((resume) => setTimeout(resume));
  }
}

/** Runs in the page. Each map is drawn, and gets a visitor that is never removed. */
async function travel(switches) {
  const { stage } = window.game;
  for (let trip = 1; trip <= switches; trip++) {
    const url = `maps/${['village', 'courtyard', 'forest', 'meadow'][trip % 4]}.tmx`;
    await stage.goTo(url);
    stage.update(0.25);
    if (stage.url !== url) throw new Error(`Did not arrive in ${url}.`);
    stage.scene.spawn(stage.player.sprite, { x: stage.player.x, y: stage.player.y });
    window.advance(1);
  }
}

test('100,000 frames with spawning and removing leave memory flat', async () => {
  const { page, errors } = await openGame(browser, '?map=village', SMALL);
  await page.evaluate(roam, { frames: 5_000, remember: true });
  const before = await measure(page);
  await page.evaluate(roam, { frames: 100_000 });
  expectFlat(before, await measure(page));
  expect(await page.evaluate('early.filter((entity) => entity.deref()).length')).toBe(0);
  expect(await page.evaluate('game.stage.scene.time')).toBeGreaterThan(105_000 / 60);
  expect(errors).toEqual([]);
}, 600_000);

test('500 map switches leave memory flat', async () => {
  const { page, errors } = await openGame(browser, '?map=village', SMALL);
  await page.evaluate(travel, 20);
  const before = await measure(page);
  await page.evaluate(travel, 500);
  expectFlat(before, await measure(page));
  expect(errors).toEqual([]);
}, 600_000);
