// Menus, dialogue, pausing and starting anew, played as a player would.
import { expect, test, vi } from 'vitest';
import { playTest } from 'pivot2d/test';
import { smallGame, watch } from './small-game.ts';

test('the press that resumes stays out of the game until it is let go', async () => {
  const { play, game } = await smallGame();
  for (const control of ['Space', 'PadA']) {
    await play.press('pause');
    await play.wait(0.5);
    play.down(control);
    await play.wait(0.2);
    expect([game.playing, game.input.held('jump')]).toEqual([true, false]);
    play.up(control);
    await play.wait();
    await play.hold(control, () => game.input.held('jump'), 0.1);
  }
});

test('a menu waits out a hammered key, and takes the first calm press', async () => {
  const { play, game, showMenu, log } = await smallGame();
  for (const opensAt of [0, 5, 14]) {
    for (let step = 0; step < 120; step++) {
      if (step === opensAt)
        showMenu(game, { items: [{ label: 'Gift', choose: () => log.push('gift') }] });
      play.holdOnly(step % 15 === 0 ? ['Space'] : []);
      await play.wait();
    }
    expect(log).not.toContain('gift');
    await play.wait(0.3);
    await play.press('Space');
    expect(log.splice(0).at(-1)).toBe('gift');
  }
});

test('says are read in order, and each way of closing one stops its script', async () => {
  const { play, game, say, level } = await smallGame();
  const both = [watch(say(game, 'First')), watch(say(game, 'Second'))];
  for (const words of ['First', 'Second']) {
    await play.wait(0.3);
    expect(play.text()).toContain(words);
    await play.press('confirm');
  }
  expect(both).toEqual([{ state: 0 }, { state: 0 }]);

  const endings = [
    () => game.close(),
    () => game.closeAll(),
    () => game.start(level),
    () => game.stage.goTo(level),
  ];
  for (const end of endings) {
    const said = watch(say(game, 'Well?', { choices: ['Yes', 'No'] }));
    await play.wait(0.1);
    void end();
    await play.wait(0.4);
    expect([said.state, game.screen], String(end)).toEqual(['interrupted', undefined]);
  }
});

test('a scene stays although the say that its hook awaits is closed', async () => {
  const { play, game } = await smallGame(({ game, say }) =>
    game.onScene(() => say(game, 'Welcome')),
  );
  await play.until('Welcome', 1);
  game.closeAll();
  await play.until(() => game.stage.scene && game.playing, 1);
});

test('a say that a hook does not await stays open in the new scene', async () => {
  const { play, game } = await smallGame(({ game, say }) =>
    game.onScene(() => void say(game, 'Hello')),
  );
  expect(game.stage.scene).toBeDefined();
  expect(play.text()).toContain('Hello');
});

test('start begins anew, and with no scene goes back to a title', async () => {
  const { play, game, level, showMenu, rect } = await smallGame();
  showMenu(game, { items: [] });
  game.paused = true;
  Object.assign(game.follower, { limits: rect(0, 0, 9, 9), target: { x: 0, y: 0 } });
  game.start(level);
  const { limits, target } = game.follower;
  expect([game.playing, limits, target]).toEqual([true, undefined, undefined]);
  game.start();
  showMenu(game, { title: 'Title', items: [{ label: 'Play', choose: () => game.start(level) }] });
  await play.wait(1);
  expect(game.stage.scene).toBeUndefined();
  await play.click('Play');
  await play.until(() => game.stage.player && game.playing, 1);
});

test('hooks that wait for a scene say so, on the screen and in the console', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const { play, game } = await smallGame();
  game.start();
  await play.until('do not run until there is a scene', 2);
  expect(warn).toHaveBeenCalledOnce();
  warn.mockRestore();
});

test('a saved map that is gone shows its error, and no hint about hooks', async () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  const { play, game } = await smallGame(undefined, { allowErrors: true });
  await game.start();
  await game.stage.goTo('maps/renamed.tmx');
  await play.wait(3);
  expect(play.text()).toContain('renamed.tmx');
  expect(play.text()).not.toContain('until there is a scene');
  error.mockRestore();
});

test('?map= holds for the first start only, and finds a map in any folder', async () => {
  const map = { width: 1, height: 1, tilewidth: 8, tileheight: 8, orientation: 'orthogonal' };
  const files = {
    __maps: JSON.stringify(['levels/deep/cave.tmj', 'maps/village.tmx']),
    'levels/deep/cave.tmj': JSON.stringify({ ...map, type: 'map', layers: [], tilesets: [] }),
  };
  const { play, game, level } = await smallGame(undefined, { address: '?map=cave', files });
  expect(game.stage.url).toBe('levels/deep/cave.tmj');
  game.start(level);
  await play.until(() => game.stage.player, 1);

  vi.stubEnv('DEV', false);
  const shipped = await smallGame(undefined, { address: '?map=cave', files });
  vi.unstubAllEnvs();
  expect([shipped.game.chosenMap, shipped.game.stage.player.x]).toEqual([undefined, 640]);
});

test('confirm tries a first map again once it has failed', async () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  const play = await playTest(
    async () => new (await import('pivot2d')).Game().start('maps/meadow.tmx'),
    { network: 503, allowErrors: true },
  );
  await play.until(() => !play.game.stage.travelling, 30);
  error.mockRestore();
  play.network = 'online';
  await play.press('PadA');
  await play.until(() => play.game.stage.scene, 2);
});

test('dialogue, a playable screen and leaving the window all pause', async () => {
  const { play, game, say, showMenu } = await smallGame();
  const opens = [
    () => watch(say(game, 'Hm')),
    () => showMenu(game, { items: [], playable: true }),
    () => {},
  ];
  const pauses = [
    () => play.press('Escape'),
    () => play.click('||'),
    () => dispatchEvent(new Event('blur')),
  ];
  for (const open of opens) {
    for (const pause of pauses) {
      open();
      const { screen } = game;
      await play.wait();
      await pause();
      expect(play.text(), `${open} ${pause}`).toContain('Paused');
      await play.press('Escape');
      expect(game.screen).toBe(screen);
      game.closeAll();
    }
  }
});

test('during hit stop, game.timers read each press once', async () => {
  const { play, game, log } = await smallGame();
  game.timers.every(0, () => game.input.pressed('bag') && (log.push('bag'), game.freeze(0.1)));
  await play.press('bag');
  await play.press('bag');
  await play.wait(0.5);
  expect(log).toEqual(['bag', 'bag']);
});

test('a screen closes with the key or the button that opened it', async () => {
  const { play, game, addButton } = await smallGame();
  const bag = { draw() {}, closeWith: 'bag' };
  game.onUpdate(() => game.input.pressed('bag') && game.open(bag));
  addButton(game, { action: 'bag', label: 'Bag', x: 30, y: 30, always: true });
  for (const press of [() => play.hold('bag', 0.2), () => play.click('Bag')]) {
    for (const expected of [bag, undefined, bag, undefined]) {
      await press();
      await play.wait(0.1);
      expect(game.screen).toBe(expected);
    }
  }
  expect(() => game.open({ draw() {}, closeWith: 'bg' })).toThrow(/one of .*bag.*given 'bg'/);
});

test('the volumes change by keys, by their arrows and by dragging the bar', async () => {
  const { play, game } = await smallGame();
  const { speaker } = game;
  await play.press('pause');
  for (const key of ['down', 'down', 'left', 'left', 'down', 'left', 'left', 'right'])
    await play.press(key);
  expect([speaker.musicVolume, speaker.effectsVolume]).toEqual([0.8, 0.9]);
  const [left, right] = ['<', '>'].map((arrow) => play.texts().find(({ text }) => text === arrow));
  await play.click(left);
  expect(speaker.musicVolume).toBe(0.7);
  await play.drag({ x: right.x - 20, y: right.y + 4 }, { x: 0, y: right.y + 100 });
  expect([speaker.musicVolume, speaker.effectsVolume]).toEqual([0, 0.9]);
});

test('a grid is walked in four ways, and a disabled item cannot be chosen', async () => {
  const { play, game, showMenu, box, log } = await smallGame();
  const items = [...'abcdefgh'].map((label) => ({
    label,
    icon: box,
    stay: true,
    enabled: label !== 'b',
    choose: () => log.push(label),
  }));
  showMenu(game, { items, columns: 3 });
  await play.wait(0.5);
  for (const key of ['right', 'down', 'right', 'down', 'left', 'down']) {
    await play.press(key);
    await play.press('confirm');
  }
  expect(log.join('')).toBe('efhga');
});

test('a button is chosen by a click or its key, unless disabled, and keeps the click from the world', async () => {
  const { play, game, addButton, onClick, rect, log, showMenu } = await smallGame();
  let enabled = true;
  const choose = () => log.push('buy');
  addButton(game, {
    area: rect(4, -30, 40, 20),
    label: 'Buy',
    action: 'bag',
    enabled: () => enabled,
    choose,
  });
  onClick(game, game.stage.scene, () => log.push('ground'));
  const use = async () => {
    await play.click(place);
    await play.press('bag');
    return log.splice(0);
  };
  const place = play.texts().find(({ text }) => text === 'Buy');
  expect(await use()).toEqual(['buy', 'buy']);
  enabled = false;
  expect(await use()).toEqual([]);
  enabled = true;
  showMenu(game, { items: [] });
  expect(await use()).toEqual([]);
});

test('bad arguments are refused at once, with what was given', async () => {
  const { game, say, showMenu, addButton, onClick, follow, cutscene, addPanAndZoom, level } =
    await smallGame();
  const { player } = game.stage;
  const mistakes = [
    [() => game.start(level()), /function that makes a scene/],
    [() => game.onUpdate(undefined), /onUpdate needs a function.*undefined/],
    [() => (game.follower.target = { x: NaN, y: 0 }), /x: NaN/],
    [() => say(game, undefined), /say needs a text/],
    [() => showMenu(game, { items: ['Play'] }), /label or an icon.*'Play'/],
    [() => addButton(game, { area: undefined, choose() {} }), /needs an area/],
    [() => onClick(game, Promise.resolve(player), () => {}), /Put await before it/],
    [() => follow(player, undefined), /polyline/],
    [() => follow(player, [player], 0), /speed above 0/],
    [() => cutscene(game), /needs a function/],
    [() => addPanAndZoom(game, { min: 5 }), /min: 5, max: 4/],
  ];
  for (const [mistake, message] of mistakes) expect(mistake).toThrow(message);
});
