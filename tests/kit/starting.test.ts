// What a game can await as a scene starts, and the menus around a game.
import { expect, test } from 'vitest';
import { smallGame, watch } from './small-game.ts';

test('start resolves once its scene is there, unless another start comes first', async () => {
  const { play, game, level } = await smallGame();
  const old = game.stage.scene;
  const first = watch(game.start(level));
  const second = watch(game.start(level).then(() => game.stage.scene));
  await play.wait(1);
  expect(first.state).toBe('interrupted');
  expect([second.state === game.stage.scene, second.state === old]).toEqual([true, false]);
});

test.each(['follow', 'walkTo', 'say'])('a hook that awaits %s lets its scene in', async (name) => {
  const { play, game, log } = await smallGame(({ game, log, follow, walkTo, say }) =>
    game.onScene(async (scene) => {
      const [player, place] = [scene.findEntity({ className: 'player' }), { x: 650, y: 640 }];
      if (name === 'say') await say(game, 'Hello');
      else await (name === 'follow' ? follow(player, [place]) : walkTo(player, place));
      log.push('over');
    }),
  );
  await play.wait(1);
  expect(game.stage.scene).toBeDefined();
  if (name === 'say') await play.press('Enter');
  await play.until(() => log.includes('over'), 1);
});

test('a hook that only starts a walk is still waited for', async () => {
  const { play, game, level, follow } = await smallGame();
  game.onScene(async (scene) => {
    follow(scene.findEntity({ className: 'player' }), [{ x: 0, y: 0 }]);
    await new Promise((resolve) => game.timers.after(5, resolve));
  });
  game.start(level);
  await play.wait(1);
  expect(game.stage.travelling).toBe(true);
});

test('a menu within a menu has switches, and Escape leads back', async () => {
  const { play, game, showMenu, toggleItem, SaveSlot } = await smallGame();
  const [slot, plain] = [new SaveSlot('options', { fast: false }), { rain: true }];
  const items = [toggleItem('Fast', slot, 'fast'), toggleItem('Rain', plain, 'rain')];
  showMenu(game, { title: 'Title', items: [{ label: 'Options', menu: { items } }] });
  for (const label of ['Options', 'Fast: off', 'Rain: on']) await play.click(label);
  expect([slot.data.fast, plain.rain]).toEqual([true, false]);
  await play.press('Escape');
  await play.until('Title', 1);
});

test("the player's zoom ends at the title", async () => {
  const { play, game, addPanAndZoom } = await smallGame();
  addPanAndZoom(game);
  const wheel = Object.assign(new Event('wheel'), { deltaY: -300, deltaMode: 0 });
  game.display.canvas.dispatchEvent(Object.assign(wheel, { clientX: 300, clientY: 200 }));
  expect(game.follower.closeness).toBeGreaterThan(1);
  game.start();
  await play.wait(0.5);
  expect([game.follower.closeness, game.follower.wholeZoom]).toEqual([1, true]);
});
