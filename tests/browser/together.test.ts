// The random scenes of tests/render/together.slow.test.ts, on Chromium's two kinds of canvas.
import { describe, expect, test } from 'vitest';
import { SWIFTSHADER, useBrowser } from '../support/browser.ts';
import { randomWorld } from '../support/random-world.ts';

const RUNS = Number(process.env.RUNS ?? 20);

describe.each([
  { kind: 'software', flags: ['--disable-gpu'] },
  { kind: 'accelerated', flags: SWIFTSHADER },
])('on the $kind canvas', ({ kind, flags }) => {
  const site = useBrowser({ flags });
  const onCard = kind === 'accelerated';

  async function blankPage() {
    const { page } = await site.open('package.json');
    await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
    await page.goto(site.url('blank'));
    return page;
  }

  test('the canvas is still of that kind after many read-backs', async () => {
    // The two kinds smooth the edge of a circle differently.
    const sameAsSoftware = await (
      await blankPage()
    ).evaluate(`(async () => {
      const { createReadableCanvas } = await import('/tests/support/play-world.ts');
      const software = document.createElement('canvas').getContext('2d', { alpha: false, willReadFrequently: true });
      const [ours, known] = [createReadableCanvas().getContext('2d'), software].map((context) => {
        for (let reads = 0; reads < 30; reads++) context.fillRect(0, 0, 9, 9), context.getImageData(0, 0, 9, 9);
        context.fillStyle = 'white';
        context.arc(40.3, 40.6, 30.2, 0, 7);
        context.fill();
        return context.getImageData(0, 0, 80, 80).data.join();
      });
      return ours === known;
    })()`);
    expect(sameAsSoftware).toBe(kind === 'software');
  });

  test('the default renderer draws what the plain one does', { timeout: 900_000 }, async () => {
    const page = await blankPage();
    await page.evaluate(
      `import('/tests/support/play-kit.ts').then((kit) => (window.ran = kit.createTally()))`,
    );
    await page.evaluate('window.wholeFrames = 0');
    for (let seed = 0; seed < RUNS * 1.25; seed++) {
      const crowded = seed >= RUNS;
      const files = randomWorld(seed, { crowded });
      await page.route(`**/${seed}/maps/*`, (route) => {
        const file =
          files[
            route
              .request()
              .url()
              .replace(/.*\/maps/, 'maps')
          ];
        if (!file) return route.fulfill({ status: 404 });
        return route.fulfill(file instanceof Uint8Array ? { body: file } : { json: file });
      });
      const difference = await page.evaluate(`(async () => {
        const { Frame, loadScene } = await import('/src/engine/index.ts');
        const { firstDifference } = await import('/tests/support/play-world.ts');
        const scene = await loadScene('/${seed}/maps/map.tmj');
        const watch = ({ painted: [first] }) => (wholeFrames += first?.picture instanceof Frame && /by hand/.test(first.source.name));
        return firstDifference(scene, ${seed}, { ran, watch, onCard: ${onCard}, crowded: ${crowded} });
      })()`);
      expect.soft(difference, `seed ${seed}`).toBeUndefined();
    }
    for (let seed = 0; seed < RUNS / 4; seed++) {
      const difference = await page.evaluate(`(async () => {
        const { randomLevel } = await import('/tests/support/random-level.ts');
        const { firstDifference } = await import('/tests/support/play-world.ts');
        return firstDifference(randomLevel(${seed}), ${seed}, { ran, onCard: ${onCard}, crowded: ${seed % 2 === 0} });
      })()`);
      expect.soft(difference, `level ${seed}`).toBeUndefined();
    }
    expect(await page.evaluate('wholeFrames')).toBeGreaterThan(RUNS / 2);
    for (const [name, frames] of Object.entries(await page.evaluate('ran'))) {
      expect(frames, name).toBeGreaterThan(RUNS / 2);
    }
  });
});
