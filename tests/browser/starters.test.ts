// The platformer and the shooter, played from title to ending, and by each kind of control.
import { describe, expect, test } from 'vitest';
import { holdTheFarm, playWith, runTheTrail } from '../kit/players.ts';
import { fingersOn, plugIn, pressOnPad } from '../kit/program.ts';
import { useBrowser } from '../support/browser.ts';
import { advance, hold, openGame, playerPlace, waitForMap } from '../support/play.ts';

const browser = useBrowser();
const PHONE = { viewport: { width: 768, height: 432 }, hasTouch: true };

/** Runs in the page: notes how loud each sound is that starts, and whether it loops. */
function listen() {
  window.heard = new Map();
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...all) {
    const { buffer, loop } = this;
    const peak = () => buffer.getChannelData(0).reduce((a, b) => Math.max(a, Math.abs(b)), 0);
    if (!window.heard.has(buffer)) window.heard.set(buffer, { peak: peak(), loop });
    start.apply(this, all);
  };
}

async function expectSound(page, effects) {
  const heard = await page.evaluate('[...heard.values()]');
  expect(heard.filter(({ loop }) => loop)).toHaveLength(1);
  expect(heard.length).toBeGreaterThan(effects);
  expect(heard.filter(({ peak }) => peak < 0.02 || peak >= 1)).toEqual([]);
}

async function choose(page) {
  await advance(page, 20);
  await hold(page, 'Enter', 1);
  await waitForMap(page);
}

async function begin(name) {
  const { page, errors } = await openGame(browser, `${name}.html`, { ...PHONE, before: listen });
  expect(await page.evaluate('game.playing')).toBe(false);
  await choose(page);
  return { page, errors };
}

describe('the platformer', () => {
  test('is run from its title to the cabin with the keyboard, and starts again', async () => {
    const { page, errors } = await begin('platformer');
    await playWith(page, runTheTrail, { steps: 2, seconds: 240 });
    const end = await page.evaluate(() => {
      const { acorns, checkpoint, scene, player, night } = window.game.trail;
      const isHome = player.overlapping().some(({ className }) => className === 'goal');
      return { acorns, isHome, dark: night.darkness, lit: checkpoint.x / scene.bounds.width };
    });
    expect([end.isHome, end.acorns > 30, end.dark > 0.8, end.lit > 0.8]).not.toContain(false);
    await expectSound(page, 3);

    await choose(page);
    expect(await page.evaluate('[game.playing, game.trail.acorns]')).toEqual([true, 0]);
    expect(errors).toEqual([]);
  });

  test('enemies hurt or are stomped, and water sends the player back to a lantern', async () => {
    const { page } = await begin('platformer');
    const dropOn = (which, above) =>
      page.evaluate(`{ const { scene, player, body } = game.trail;
        window.it = [...scene.entities, ...scene.areas].find((it) => ${which});
        Object.assign(player, { x: it.x + ${above ? 0 : 12}, y: it.y - ${above} });
        game.trail.safeUntil = body.speedY = 0 }`);
    const outcome = async () => {
      await advance(page, 90);
      return page.evaluate('[game.trail.hearts, Boolean(it.removed)]');
    };
    await dropOn(`it.className === 'crawler'`, 20);
    expect(await outcome()).toEqual([3, true]);
    await dropOn('it.properties.spiky', 20);
    expect((await outcome())[1]).toBe(false);
    expect(await page.evaluate('game.trail.hearts')).toBeLessThan(3);

    await dropOn(`it.className === 'checkpoint'`, 1);
    await advance(page, 5);
    const lantern = await playerPlace(page);
    await dropOn(`it.className === 'water'`, 0);
    expect(await outcome()).toEqual([3, false]);
    expect((await playerPlace(page)).x).toBe(lantern.x);
  });

  test('runs and jumps by gamepad, and by two fingers', async () => {
    const { page } = await begin('platformer');
    const motion = 'advance(8), [game.trail.body.speedX, game.trail.body.speedY].map(Math.sign)';
    await plugIn(page, 1);
    await page.evaluate('pads[0].axes[0] = -1; pads[0].buttons[0].pressed = true');
    expect(await page.evaluate(motion)).toEqual([-1, -1]);
    await page.evaluate('pads = []');

    const fingers = await fingersOn(page);
    await fingers.press(0, 100, 300);
    await advance(page, 60);
    await fingers.move(0, 180, 300);
    await fingers.press(1, 688, 360);
    expect(await page.evaluate(motion)).toEqual([1, -1]);
  });
});

describe('the shooter', () => {
  test('is held from its title to dawn with the keyboard', { timeout: 600_000 }, async () => {
    const { page, errors } = await begin('shooter');
    // The night is random, so a player who is overrun has two more tries.
    for (let tries = 0; tries < 3; tries++) {
      await playWith(page, holdTheFarm, { steps: 6, seconds: 400 });
      if (await page.evaluate('game.farm.hearts')) break;
      await choose(page);
    }
    const end = '[game.farm.wave, game.farm.enemies.size, game.farm.night.darkness]';
    expect(await page.evaluate(end)).toEqual([5, 0, 0]);
    expect(await page.evaluate('memory.mostShots')).toBeGreaterThan(150);
    await expectSound(page, 3);
    expect(errors).toEqual([]);
  });

  test('whoever hides behind walls is found and overrun, and can start again', async () => {
    const { page } = await begin('shooter');
    await page.evaluate('void Object.assign(game.stage.player, { x: 140, y: 430 })');
    await playWith(page, ({ screen }) => (screen ? undefined : []), { steps: 10, seconds: 60 });
    expect(await page.evaluate('[game.farm.hearts, game.farm.wave]')).toEqual([0, 1]);
    await choose(page);
    expect(await page.evaluate('[game.farm.hearts, game.playing]')).toEqual([5, true]);
  });

  test('aims by mouse, by the right stick and by the right thumb', async () => {
    const { page } = await begin('shooter');
    const lastAngle = async () => {
      await advance(page, 12);
      const spark = `game.stage.scene.entities.findLast((it) => it.className === 'spark')`;
      return Math.round((await page.evaluate(`${spark}.rotation`)) / 45) * 45;
    };
    await page.mouse.move(544, 376);
    await page.mouse.down();
    expect(await lastAngle()).toBe(45);
    await page.mouse.up();

    await plugIn(page, 1);
    await page.evaluate('pads[0].axes[3] = 1');
    expect(await lastAngle()).toBe(90);
    await page.evaluate('pads = []');

    const fingers = await fingersOn(page);
    await fingers.press(0, 600, 300);
    await fingers.move(0, 660, 240);
    expect(await lastAngle()).toBe(-45);
  });
});

test.each(['platformer', 'shooter'])('the %s stands still while it is paused', async (name) => {
  const { page } = await begin(name);
  await hold(page, 'Escape', 1);
  const time = await page.evaluate('game.stage.scene.time');
  expect(await hold(page, 'ArrowRight', 30)).toEqual({ x: 0, y: 0 });
  expect(await page.evaluate('game.stage.scene.time')).toBe(time);
  await plugIn(page, 1);
  await pressOnPad(page, 'Start');
  expect((await hold(page, 'ArrowRight', 30)).x).toBeGreaterThan(30);
});
