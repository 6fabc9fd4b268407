// Mishaps in the real page. Each ends in a right picture or a clear message.
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { advance, advanceUntil, hold, openGame, waitForMap } from '../support/play.ts';

const browser = useBrowser();
const VIEW = { viewport: { width: 640, height: 400 } };
const ERROR = `document.getElementById('error-panel')?.textContent`;

/** The screen shows a map, and the very picture that the plain path makes of it. */
async function expectRightPicture(page, map) {
  await advance(page, 20);
  const { colors, wrong } = await page.evaluate(() => {
    const { context, speedUps } = window.debug.renderer;
    const [ours, plain] = [true, false].map((on) => {
      speedUps.setAll(on);
      window.advance(0);
      return context.getImageData(0, 0, context.canvas.width, context.canvas.height).data;
    });
    speedUps.setAll(true);
    return {
      colors: new Set(new Uint32Array(ours.buffer)).size,
      wrong: ours.filter((value, at) => Math.abs(value - plain[at]) > 2).length,
    };
  });
  expect(colors).toBeGreaterThan(20);
  expect(wrong).toBe(0);
  expect(await page.evaluate('game.stage.url')).toBe(`maps/${map}.tmx`);
}

test.each(['display: none', 'width: 0', 'height: 0'])(
  'a canvas that starts with "%s", and has it again later, is right whenever it shows',
  async (rule) => {
    const before = `new CSSStyleSheet().replace('.gone #view { ${rule} !important; border: 0 !important }')
      .then((sheet) => document.adoptedStyleSheets.push(sheet));
      document.addEventListener('readystatechange', () => document.body.classList.add('gone'), { once: true });`;
    const { page, errors } = await openGame(browser, '?map=village', { ...VIEW, before });
    const toggle = () => page.evaluate(`document.body.classList.toggle('gone')`);
    for (const key of ['KeyD', 'KeyA']) {
      expect(await page.isVisible('#view')).toBe(false);
      expect((await hold(page, key, 10)).x).not.toBe(0);
      await toggle();
      await expectRightPicture(page, 'village');
      // In so small a window, the debug bar takes 28 px.
      expect(await page.evaluate('[game.camera.width, game.camera.height]')).toEqual([640, 372]);
      await toggle();
    }
    expect(errors).toEqual([]);
  },
);

test.each([
  ['game.stage.player.y = NaN', /y cannot be NaN/],
  ['game.stage.player.move(NaN, 0)', /NaN/],
  ['game.stage.scene.spawn(game.stage.player.sprite, { x: NaN, y: 0 })', /x cannot be NaN/],
  ['game.camera.shake(NaN, 1)', /shake needs pixels and seconds, but it was given NaN/],
  ['game.stage.scene.timers.after(0, () => game.nothing.here)', /TypeError.*here/],
  ['Promise.reject(new Error("Out of cheese"))', /Out of cheese/],
])('%s in game code ends in a message, over the last picture', async (code, message) => {
  const { page } = await openGame(browser, '?map=village', VIEW);
  // As a script of the page's own, whose errors the page is told of in full.
  await page.addScriptTag({
    content: `game.stage.player.onUpdate(() => { ${code} }); setTimeout(advance, 0, 3);`,
  });
  expect(await page.innerText('#error-panel', { timeout: 5000 })).toMatch(message);
  const colors = `new Set(new Uint32Array(debug.renderer.context.getImageData(0, 0, 640, 400).data.buffer)).size`;
  expect(await page.evaluate(colors)).toBeGreaterThan(20);
});

test.each([
  ['the connection drops', 'courtyard-props.tsx', (route) => route.abort()],
  ['the server fails', '.png', (route) => route.fulfill({ status: 503 })],
  [
    'an image is cut short',
    '.png',
    async (route) => route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, 60) }),
  ],
])('when %s in mid-load, the old map plays on, and a second try works', async (_, ending, fail) => {
  const { page } = await openGame(browser, '?map=village', VIEW);
  let spoilt;
  await page.route(`**/*${ending}`, (route) => {
    // One file fails at each of the engine's own tries.
    const name = route.request().url().split('/').pop();
    spoilt ??= name;
    return name === spoilt ? fail(route) : route.continue();
  });
  await page.evaluate(`game.stage.goTo('maps/courtyard.tmx')`);
  expect(await page.evaluate(ERROR)).toContain(spoilt);
  await expectRightPicture(page, 'village');
  expect((await hold(page, 'KeyD', 6)).x).toBeGreaterThan(0);

  spoilt = 'no file';
  await page.evaluate(`game.stage.goTo('maps/courtyard.tmx')`);
  await advanceUntil(page, `!${ERROR}`);
  await expectRightPicture(page, 'courtyard');
});

test.each(['continue', 'abort'])(
  'a switch during a load wins, when the first load gets to %s later',
  async (outcome) => {
    const { page } = await openGame(browser, '?map=village', VIEW);
    const held = new Promise((hold) => page.route('**/courtyard-props.tsx', hold, { times: 1 }));
    await page.evaluate(`void (window.first = game.stage.goTo('maps/courtyard.tmx'))`);
    const route = await held;
    await advance(page, 60);
    await page.evaluate(`game.stage.goTo('maps/forest.tmx')`);
    await waitForMap(page, 'forest');
    const pinned = `import('/src/engine/index.ts').then(({ locator }) => locator.stats.pinnedBytes)`;
    const before = await page.evaluate(pinned);

    await route[outcome]();
    await page.evaluate('first');
    await expectRightPicture(page, 'forest');
    expect(await page.evaluate(ERROR)).toBeUndefined();
    expect(await page.evaluate(pinned)).toBe(before);
  },
);
