// The sample game under `npm start`, played with real keys and fingers.
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { advance, hold, openGame, playerPlace, walkTo } from '../support/play.ts';

const browser = useBrowser();

/** Runs in the page: the ground point of the nearest tree that nothing else overlaps. */
function findLoneTree() {
  const { scene, player } = window.game.stage;
  const crowds = ({ bounds: a }, { bounds: b }) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height + 16 && b.y < a.y + a.height;
  const away = ({ x, y }) => Math.hypot(x - player.x, y - player.y);
  const [tree] = scene.entities
    .filter((it) => it.className === 'tree' && !it.flipX)
    .filter((it) => !scene.entities.some((other) => other !== it && crowds(other, it)))
    .sort((a, b) => away(a) - away(b));
  const { bounds, pivot } = tree;
  return { tree: tree.id, x: bounds.x + pivot.x, y: bounds.y + pivot.y };
}

/** Runs in the page: of the pixels that both cover in different colours, whose are on the canvas? */
function whoShows(id) {
  const { stage, camera, display } = window.game;
  const context = display.canvas.getContext('2d');
  const [player, tree] = [stage.player, stage.scene.findEntity({ id })].map(({ frame, bounds }) => {
    const colors = new Map();
    const { width, data } = frame.pixels;
    for (let at = 0; at < data.length / 4; at++) {
      const x = bounds.x + frame.trim.x + (at % width);
      const place = [x, bounds.y + frame.trim.y + Math.floor(at / width)].join();
      if (data[at * 4 + 3] === 255) colors.set(place, data.slice(at * 4, at * 4 + 4).join());
    }
    return colors;
  });
  const counts = { player: 0, tree: 0, neither: 0 };
  for (const [place, color] of player) {
    if (!tree.has(place) || tree.get(place) === color) continue;
    const [x, y] = place.split(',').map(Number);
    const onCanvas = camera.toScreen({ x: x + 0.5, y: y + 0.5 });
    const shown = context.getImageData(onCanvas.x, onCanvas.y, 1, 1).data.join();
    counts[shown === color ? 'player' : shown === tree.get(place) ? 'tree' : 'neither']++;
  }
  return counts;
}

test('walking round a tree, the player is hidden behind it and then covers it', async () => {
  const { page, errors } = await openGame(browser, '?map=village');
  const { tree, x, y } = await page.evaluate(findLoneTree);

  await walkTo(page, { x, y: y - 12 }, 5);
  const behind = await page.evaluate(whoShows, tree);
  expect(behind).toMatchObject({ player: 0, neither: 0 });
  expect(behind.tree).toBeGreaterThan(20);

  await walkTo(page, { x, y: y + 10 }, 5);
  const inFront = await page.evaluate(whoShows, tree);
  expect(inFront).toMatchObject({ tree: 0, neither: 0 });
  expect(inFront.player).toBeGreaterThan(20);
  expect(errors).toEqual([]);
});

test('with the camera off the map, no tiles and no entities are drawn', async () => {
  const { page } = await openGame(browser, '?map=village');
  const counts = async () => (await page.title()).match(/\d+/g).slice(0, 2).map(Number);
  expect(Math.min(...(await counts()))).toBeGreaterThan(0);
  await hold(page, 'KeyV', 1);
  for (let drag = 0; drag < 6; drag++) {
    await page.mouse.move(100, 400);
    await page.mouse.down();
    await page.mouse.move(900, 400);
    await page.mouse.up();
  }
  await advance(page, 1);
  expect(await counts()).toEqual([0, 0]);
});

test.each([60, 165])(
  'at %i Hz the followed player holds its pixel on the screen',
  async (hertz) => {
    const { page } = await openGame(browser, '?map=village');
    await page.keyboard.down('KeyS');
    await page.keyboard.down('KeyD');
    const frames = await page.evaluate((hertz) => {
      const { stage, camera } = window.game;
      return Array.from({ length: hertz / 3 }, () => {
        window.advance(60 / hertz);
        return { place: JSON.stringify(camera.toScreen(stage.player.bounds)), y: camera.y };
      });
    }, hertz);
    const ys = frames.map(({ y }) => y);
    expect(new Set(frames.map(({ place }) => place)).size).toBe(1);
    expect(ys).toEqual(ys.toSorted((a, b) => a - b));
    expect(ys.at(-1)).toBeGreaterThan(ys[0] + 10);
  },
);

test('a key held while the window loses focus stops, and typing moves nobody', async () => {
  const { page } = await openGame(browser, '?map=village');
  await page.evaluate(() => {
    const style = 'position: fixed; z-index: 1';
    const html = `<input style="${style}"><iframe style="${style}" srcdoc="<input>"></iframe>`;
    document.body.insertAdjacentHTML('beforeend', html);
  });
  const start = await playerPlace(page);
  await page.keyboard.down('KeyS');
  await advance(page, 6);
  await page.frameLocator('iframe').locator('input').focus();
  await page.keyboard.up('KeyS');
  await advance(page, 1);
  const stopped = await playerPlace(page);
  expect(stopped.y).toBeGreaterThan(start.y);

  await page.focus('body > input');
  await hold(page, 'KeyA', 20);
  await page.keyboard.type(' sw');
  await advance(page, 20);
  expect(await playerPlace(page)).toEqual(stopped);
  expect(await page.inputValue('body > input')).toBe('a sw');
});

test.each(['z', 'Z'])('on a French keyboard, the key that types %s walks up', async (key) => {
  const { page } = await openGame(browser, '?map=village');
  await hold(page, 'KeyS', 10);
  const before = await playerPlace(page);
  const device = await page.context().newCDPSession(page);
  await device.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key });
  await advance(page, 6);
  expect((await playerPlace(page)).y).toBeCloseTo(before.y - 8);
});

test('on a phone the canvas has every device pixel, and a drag walks', async () => {
  const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true };
  const { page } = await openGame(browser, '', phone);
  const view = await page.evaluate('[game.camera.width, game.camera.height, game.camera.zoom]');
  // Under `npm start`, the links and the debug bar take some of the window.
  const height = await page.locator('#view').evaluate((canvas) => {
    const { paddingTop, paddingBottom } = getComputedStyle(canvas);
    return canvas.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
  });
  expect(height).toBeGreaterThan(750);
  expect(view).toEqual([1170, 3 * height, 6]);
  const before = await playerPlace(page);
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    device.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: 100, y: 600 });
  await touch('touchMove', { x: 100, y: 700 });
  await page.waitForFunction('game.input.fingers[0]?.y > 1900', null, { polling: 10 });
  await advance(page, 6);
  await touch('touchEnd');
  await advance(page, 6);
  expect((await playerPlace(page)).y).toBeCloseTo(before.y + 8);
});

test('F goes fullscreen and back', async () => {
  const { page } = await openGame(browser);
  for (const wanted of [true, false]) {
    await hold(page, 'KeyF', 1);
    await expect
      .poll(() => page.evaluate('!!document.fullscreenElement'), { timeout: 30_000 })
      .toBe(wanted);
  }
});

test('dusk darkens the grass, and the lamps then light the ground around them', async () => {
  const { page, errors } = await openGame(browser);
  await hold(page, 'KeyS', 1);
  const brightness = (seconds) =>
    page.evaluate((seconds) => {
      const { quest, camera, renderer } = window.game;
      quest.seconds = seconds;
      window.advance(2);
      return [
        { x: 350, y: 560 },
        { x: 492, y: 524 },
      ].map((place) => {
        const { x, y } = camera.toScreen(place);
        const [red, green] = renderer.context.getImageData(x, y, 1, 1).data;
        return red + green;
      });
    }, seconds);
  const [day, dusk, night] = [await brightness(0), await brightness(29), await brightness(99)];
  expect([dusk[0] < day[0], dusk[1] < day[1]]).toEqual([true, true]);
  expect(night[0]).toBeLessThan(day[0] * 0.5);
  expect(night[1]).toBeGreaterThan(day[1] * 0.8);
  expect(errors).toEqual([]);
});
