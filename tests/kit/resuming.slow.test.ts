// The ways into a menu and out of it: which presses count, and which are kept back.
import { expect, test } from 'vitest';
import { smallGame } from './small-game.ts';

const PLAY = { items: [{ label: 'Play' }] };

/** A click on words waits for the guard, and a click on a place does not. */
function placeOfPlay(play) {
  const { x, y } = play.texts().find(({ text }) => text === 'Play');
  return { x, y };
}

test('a missed tap does not bring back the guard of a menu that has been open a while', async () => {
  const { play, game, showMenu } = await smallGame();
  for (const gap of [0, 0.1, 0.2, 0.3]) {
    await play.wait(0.5);
    showMenu(game, PLAY);
    await play.wait(0.5);
    await play.click({ x: 5, y: 100 });
    await play.wait(gap);
    await play.click(placeOfPlay(play));
    expect(game.screen, `after ${gap} s`).toBeUndefined();
  }
});

test('hammering holds a menu open for two seconds, and no longer', async () => {
  const { play, game, showMenu } = await smallGame();
  let seconds = 0;
  game.onStep((step) => (seconds += step));
  for (const hammer of [() => play.press('Space'), () => play.click(placeOfPlay(play))]) {
    for (const gap of [0.1, 0.25]) {
      showMenu(game, PLAY);
      seconds = 0;
      await play.wait();
      while (game.screen && seconds < 4) {
        await play.wait(gap);
        await hammer();
      }
      expect(seconds).toBeGreaterThan(2);
      expect(seconds).toBeLessThan(2.5);
    }
  }
});

test('a held direction moves the player as soon as a screen closes', async () => {
  const { play, game, showMenu, say } = await smallGame();
  const { player } = game.stage;
  let gridSteps;
  game.onUpdate(() => game.input.gridStep('left', 'right', 'up', 'down') && gridSteps++);
  const screens = [
    [() => showMenu(game, PLAY), 'Enter'],
    [() => play.press('pause'), 'Escape'],
    [() => void say(game, 'Hm'), 'PadA'],
    [() => void say(game, 'Hm', { choices: ['Yes'] }), 'Space'],
    [() => game.open({ draw() {}, closeWith: 'bag' }), 'KeyI'],
  ];
  for (const [open, closer] of screens) {
    for (const direction of ['KeyD', 'PadRight', 'StickRight']) {
      for (const isEarly of [true, false]) {
        await open();
        await play.wait(0.5);
        const { x } = player;
        gridSteps = 0;
        play.down(direction);
        if (isEarly) await play.wait(0.1);
        play.down(closer);
        await play.wait(0.1);
        const result = [player.x > x, gridSteps, game.input.held('jump')];
        expect(result, `${direction} ${closer} ${isEarly}`).toEqual([true, 1, false]);
        play.holdOnly([]);
        await play.wait(0.2);
      }
    }
  }
});

test('a key that worked a menu steers afterwards, and does nothing else', async () => {
  let input;
  const { play, game, showMenu } = await smallGame(({ game }) => {
    input = game.addInput({ hop: ['KeyW'], gas: ['KeyW'], brake: ['Enter'] });
    game.onUpdate(() => input.axis('brake', 'gas'));
  });
  await play.wait();
  showMenu(game, PLAY);
  await play.wait(0.5);
  for (const key of ['KeyW', 'Enter']) {
    play.down(key);
    await play.wait(0.1);
  }
  expect(['hop', 'gas', 'brake'].filter((action) => input.held(action))).toEqual(['gas']);
});

test('a direction that closes a screen stays out of the game until it is pressed again', async () => {
  const { play, game } = await smallGame();
  game.open({ draw() {}, closeWith: 'up' });
  await play.wait();
  const { y } = game.stage.player;
  await play.hold('KeyW', 0.5);
  expect([game.screen, game.stage.player.y]).toEqual([undefined, y]);
  await play.hold('KeyW', () => game.stage.player.y < y, 0.2);
});
