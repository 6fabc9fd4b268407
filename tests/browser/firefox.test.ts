// The game, the lab and the random scenes, in Firefox.
import { describe, expect, test } from 'vitest';
import { FIREFOX, useFirefox } from '../support/firefox.ts';
import { randomWorld } from '../support/random-world.ts';

const RUNS = Number(process.env.RUNS ?? 20);

describe.skipIf(!FIREFOX)(FIREFOX ? 'in Firefox' : 'skipped, as Firefox is not installed', () => {
  const { call, files } = useFirefox();

  async function expectPictures(selector, what) {
    const { errors, colors } = await call('look', selector);
    expect(errors, what).toEqual([]);
    expect(colors, what).not.toEqual([]);
    expect(Math.min(...colors), what).toBeGreaterThan(8);
  }

  test.each(['village', 'courtyard', 'forest', 'meadow'])('the %s plays', async (map) => {
    await call('open', `/?map=${map}`);
    await call('until', 'window.game?.stage.scene?.time > 0.3');
    const x = await call('evaluate', 'game.stage.player.x');
    await call('evaluate', `dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyD' }))`);
    await call('until', `game.stage.player.x > ${x + 2}`);
    await expectPictures('#view', map);
  });

  test('every demo in the gallery draws', async () => {
    await call('open', '/lab/');
    await call('until', `!!document.querySelector('a[href*="demo="]')`);
    const links = `[...document.querySelectorAll('a[href*="demo="]')].map(({ href }) => href)`;
    const demos = new Set(await call('evaluate', links));
    expect(demos.size).toBeGreaterThan(10);
    for (const url of demos) {
      await call('open', url);
      await call('until', `!!document.querySelector('.pane dd')`);
      await expectPictures('.pane canvas', url);
    }
  });

  test('the default renderer draws what the plain one does', { timeout: 900_000 }, async () => {
    for (let seed = 0; seed < RUNS * 1.25; seed++) {
      const kind = { crowded: seed >= RUNS };
      for (const [path, file] of Object.entries(randomWorld(seed, kind)))
        files[`/${seed}/${path}`] = file;
      expect
        .soft(await call('play', `/${seed}/maps/map.tmj`, seed, kind), `seed ${seed}`)
        .toBeUndefined();
    }
  });
});
