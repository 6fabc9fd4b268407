// The starters' rules and controls. endings.slow.test.ts plays them to their ends.
import { playTest } from 'pivot2d/test';
import { describe, expect, test } from 'vitest';
import { begin, STARTERS } from './bots.ts';

/** Holds a control, and gives how far the player went in the map. */
async function moveBy(play, control, seconds) {
  const { player } = play.game.stage;
  const { x, y } = player;
  await play.hold(control, seconds);
  await play.wait();
  return { x: player.x - x, y: player.y - y };
}

describe('the adventure', () => {
  test('a first step closes the title, and starts a clock that stops in a menu', async () => {
    const play = await playTest(STARTERS.adventure);
    const { game } = play;
    expect([play.text().includes('Lost and Found'), game.quest.seconds]).toEqual([true, 0]);
    expect((await moveBy(play, 'down', 1)).y).toBeGreaterThan(10);
    expect(game.screen).toBeUndefined();
    await play.hold('pause', 1);
    expect(game.quest.seconds).toBeCloseTo(1, 1);
  });

  test('1, 2 and 3 set the zoom', async () => {
    const play = await begin('adventure', { width: 1280, height: 720 });
    for (const zoom of [1, 2, 3]) {
      await play.press(`Digit${zoom}`);
      expect(play.game.camera.zoom).toBe(zoom);
    }
  });

  test('on the isometric map down is down, and Up held through its door does not lead back', async () => {
    const play = await playTest(STARTERS.adventure, { address: '?map=courtyard' });
    const { stage } = play.game;
    const moved = await moveBy(play, 'down', 0.1);
    expect(moved.x).toBeGreaterThan(1);
    expect(moved.y).toBeCloseTo(moved.x);

    stage.player.teleport(272, 130);
    play.down('up');
    await play.until(() => stage.url.includes('village'));
    await play.wait(2);
    expect([stage.url.includes('village'), stage.travelling]).toEqual([true, false]);
    play.up();
    await play.wait();
    expect((await moveBy(play, 'up', 0.1)).y).toBeCloseTo(-8);
  });

  test('the bridge walker crosses the bridge both ways, and stays on the deck', async () => {
    const play = await begin('adventure');
    const walker = play.game.stage.scene.findEntity({ name: 'bridge-walker' });
    const places = [];
    for (let second = 0; second < 25; second++) {
      await play.wait(1);
      places.push({ x: walker.x, level: walker.level });
    }
    const strides = places.slice(1).map(({ x }, at) => Math.sign(x - places[at].x));
    expect(strides.join()).toMatch(/-1,-1,-1,1,1,1/);
    const middle = places.map(({ x }) => x).sort((a, b) => a - b)[12];
    const overhead = places.filter(({ x }) => Math.abs(x - middle) < 24);
    expect(new Set(overhead.map(({ level }) => level))).toEqual(new Set([1]));
  });

  test('in the side-on forest, the player keeps to the ground from end to end', async () => {
    const play = await playTest(STARTERS.adventure, { address: '?map=forest' });
    const { player } = play.game.stage;
    expect((await moveBy(play, 'up', 1)).y).toBeCloseTo(0);
    await play.hold('right', () => player.x > 3150, 40);
    expect(player.y).toBeGreaterThan(270);
  });
});

describe('the platformer', () => {
  test('enemies hurt or are stomped, and water sends the player back to a lantern', async () => {
    const play = await begin('platformer');
    const { trail } = play.game;
    const { scene, player, body } = trail;
    async function dropOn(matches, above) {
      const it = [...scene.entities, ...scene.areas].find(matches);
      player.teleport(it.x + (above ? 0 : 12), it.y - above);
      trail.safeUntil = body.speedY = 0;
      await play.wait(1.5);
      return [trail.hearts, it.removed];
    }
    expect(await dropOn((it) => it.className === 'crawler', 20)).toEqual([3, true]);
    expect(await dropOn((it) => it.properties.spiky, 20)).toEqual([2, false]);
    await dropOn((it) => it.className === 'checkpoint', 1);
    const lantern = player.x;
    expect(await dropOn((it) => it.className === 'water', 0)).toEqual([3, false]);
    expect(player.x).toBe(lantern);
  });

  test('a stomped wasp falls through the raft, which keeps its height', async () => {
    const play = await begin('platformer');
    const { scene, player } = play.game.trail;
    const raft = scene.findEntity({ className: 'raft' });
    const wasp = scene.findEntity({ className: 'wasp' });
    const { y } = raft;
    // It flies up and down around its first place, so the raft is brought to lie beneath it.
    raft.teleport(wasp.x, y);
    await play.until(() => {
      player.teleport(wasp.x, wasp.y - 8);
      return wasp.flipY;
    });
    await play.until(() => wasp.removed);
    expect(raft.y).toBe(y);
  });

  test('each sign can be read whole on an upright phone', async () => {
    const play = await begin('platformer', { width: 390, height: 844, touch: true });
    const { scene, player } = play.game.trail;
    const signs = scene.entities.filter(({ className }) => className === 'sign');
    expect(signs.length).toBeGreaterThan(0);
    for (const sign of signs) {
      player.teleport(sign.x - 50, sign.y - 8);
      await play.wait(0.1);
      const [firstWord] = sign.properties.text.split(' ');
      const { x, width, text } = play.texts().find(({ text }) => text.startsWith(firstWord));
      expect(Math.min(x, 390 - x - width), text).toBeGreaterThanOrEqual(0);
    }
  });

  test('runs and jumps by gamepad, and by two fingers', async () => {
    const play = await begin('platformer', { touch: true });
    const { body } = play.game.trail;
    const motion = () => [body.speedX, body.speedY].map(Math.sign);
    await play.hold(['StickLeft', 'PadA'], 0.1);
    expect(motion()).toEqual([-1, -1]);

    const thumb = await play.touch({ x: 100, y: 300 });
    await play.wait(1);
    await thumb.moveTo({ x: 180, y: 300 });
    await play.touch('Jump');
    await play.wait(0.1);
    expect(motion()).toEqual([1, -1]);
  });
});

describe('the shooter', () => {
  /** The angles of the sparks that are cast from now on, to the nearest 45 degrees. */
  function watchSparks({ game }) {
    const angles = [];
    game.stage.scene.define('spark', ({ rotation }) => angles.push(Math.round(rotation / 45) * 45));
    return angles;
  }

  test('whoever hides behind walls is found and overrun, and can start again', async () => {
    const play = await begin('shooter');
    play.game.stage.player.teleport(140, 430);
    await play.until(() => play.game.screen, 60);
    expect(play.text()).toContain('Overrun! 0 points, by wave 1.');
    await play.click('Play again');
    await play.wait(1);
    expect([play.game.farm.hearts, play.game.playing]).toEqual([5, true]);
  });

  test('aims by mouse, by the right stick and by the right thumb', async () => {
    const play = await begin('shooter');
    const { x, y } = play.game.stage.player;
    const angles = watchSparks(play);
    await play.point(play.onScreen({ x: x + 60, y: y + 50 }));
    await play.hold('castAtPointer', 0.2);
    expect(angles.at(-1)).toBe(45);
    await play.hold('AimDown', 0.2);
    expect(angles.at(-1)).toBe(90);
    await (await play.touch({ x: 600, y: 300 })).moveTo({ x: 660, y: 240 });
    await play.wait(0.2);
    expect(angles.at(-1)).toBe(-45);
  });

  test('the right thumb casts while it is held still, and the left one does not', async () => {
    const play = await begin('shooter', { touch: true });
    const angles = watchSparks(play);
    await play.touch({ x: 200, y: 300 });
    await play.wait(0.3);
    expect(angles).toEqual([]);
    await play.touch({ x: 600, y: 300 });
    await play.wait(0.3);
    expect(angles.length).toBeGreaterThan(1);
  });
});

describe.each(Object.keys(STARTERS))('the %s', (name) => {
  test('stands still while it is paused, and has legible text on a phone', async () => {
    const play = await playTest(STARTERS[name], { touch: true, pixelRatio: 2 });
    async function expectLegible() {
      for (const [width, height] of [
        [390, 844],
        [844, 340],
      ]) {
        await play.resize(width, height);
        const texts = play.texts();
        expect(texts.length).toBeGreaterThan(0);
        for (const text of texts) {
          const margins = [
            text.x,
            text.y,
            width - text.x - text.width,
            height - text.y - text.height,
          ];
          expect(Math.min(...margins), text.text).toBeGreaterThanOrEqual(0);
          expect(text.height, text.text).toBeGreaterThanOrEqual(11);
        }
      }
    }
    await expectLegible();
    await play.click('Play');
    await expectLegible();
    await play.click('||');
    await expectLegible();

    const { time } = play.game.stage.scene;
    expect(await moveBy(play, 'right', 0.5)).toEqual({ x: 0, y: 0 });
    expect(play.game.stage.scene.time).toBe(time);
    await play.press('PadStart');
    expect((await moveBy(play, 'left', 0.5)).x).toBeLessThan(-30);
    expect(play.sounds.filter(({ loop }) => loop)).toHaveLength(1);
  });
});
