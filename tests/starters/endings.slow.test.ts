// Each starter is played to its end, with no second try: from its title, and after random play.
import { describe, expect, test } from 'vitest';
import { begin, bringThemHome, lastUntilDawn, playWith, runTheTrail } from './bots.ts';

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 2) }, (_, at) => at + 1);

/** Leaves whatever screen random play has left open, as a player would. */
async function carryOn(play) {
  const { game } = play;
  for (let presses = 0; presses < 20 && (game.screen || game.stage.travelling); presses++) {
    await play.press(play.text().includes('Paused') ? 'back' : 'confirm');
    await play.wait(0.6);
  }
  expect(game.playing).toBe(true);
}

/** With all controls, which often pauses or starts again, and then with only those that get about. */
async function playAtRandom(play, actions) {
  await play.mash(4 + 3 * (play.seed % 4));
  await carryOn(play);
  await play.mash(10 + 10 * (play.seed % 3), actions);
  await carryOn(play);
}

describe('the adventure', () => {
  async function finish(play) {
    await bringThemHome(play);
    await play.until('pancakes for everyone.');
    await play.wait(0.5);
    await play.press('confirm');
    await play.until('All home!');
  }

  test('is finished, keeps its best time, and starts again', async () => {
    const play = await begin('adventure');
    await finish(play);
    const { seconds } = play.game.quest;
    await play.click('Play again');
    await play.wait(1);
    expect([play.game.playing, play.game.quest.found]).toEqual([true, []]);

    await play.reload();
    const { records } = await import('../../src/game/quest.ts');
    expect(records.data.bestSeconds).toBe(seconds);
  });

  test.each(SEEDS)('is finished after random play with seed %i', async (seed) => {
    const play = await begin('adventure', { seed });
    await playAtRandom(play, ['left', 'right', 'up', 'down', 'talk']);
    await finish(play);
  });
});

describe('the platformer', () => {
  async function finish(play) {
    await playWith(play, runTheTrail, { steps: 2, seconds: 240 });
    expect(play.text()).toContain('Home at last!');
  }

  test('is finished, and starts again', async () => {
    const play = await begin('platformer');
    await finish(play);
    const { acorns, checkpoint, scene, night } = play.game.trail;
    expect(acorns).toBeGreaterThan(30);
    expect(night.darkness).toBeGreaterThan(0.8);
    expect(checkpoint.x / scene.bounds.width).toBeGreaterThan(0.8);
    await play.click('Play again');
    await play.wait(1);
    expect([play.game.playing, play.game.trail.acorns]).toEqual([true, 0]);
  });

  test.each(SEEDS)('is finished after random play at each lantern, with seed %i', async (seed) => {
    const play = await begin('platformer', { seed });
    await playAtRandom(play, ['left', 'right', 'jump', 'down']);
    const { scene, player } = play.game.trail;
    const places = scene.entities.filter(({ className }) => /checkpoint|raft/.test(className));
    for (const { x, y } of places
      .sort((a, b) => a.x - b.x)
      .slice(0, -1)
      .reverse()) {
      player.teleport(x, y - 30);
      await play.mash(6, ['left', 'right', 'right', 'jump', 'down']);
    }
    await finish(play);
  });
});

describe('the shooter', () => {
  test('is finished', { timeout: 180_000 }, async () => {
    const play = await begin('shooter');
    await lastUntilDawn(play);
    expect(play.text()).toContain('Dawn at last!');
    const { wave, enemies, night } = play.game.farm;
    expect([wave, enemies.size, night.darkness]).toEqual([5, 0, 0]);
  });

  // Random play may leave too few hearts for any player, so here nothing hurts after it.
  test.each(SEEDS)(
    'is finished after random play with seed %i',
    { timeout: 180_000 },
    async (seed) => {
      const play = await begin('shooter', { seed });
      await playAtRandom(play, [
        'left',
        'right',
        'up',
        'down',
        'castAtNearest',
        'aimUp',
        'aimLeft',
      ]);
      play.game.farm.safeUntil = Infinity;
      await lastUntilDawn(play);
      expect(play.text()).toContain('Dawn at last!');
    },
  );
});
