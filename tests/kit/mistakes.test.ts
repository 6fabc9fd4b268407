// Mistakes that a new user makes. Each has to be named, and correct code has to be left in peace.
import { expect, onTestFinished, test, vi } from 'vitest';
import { smallGame } from './small-game.ts';

function watchConsole() {
  const said = [];
  for (const method of ['info', 'warn', 'error']) {
    const spy = vi.spyOn(console, method).mockImplementation((text) => said.push(text));
    onTestFinished(() => spy.mockRestore());
  }
  return said;
}

test('a mistake is refused at once, by its name', async () => {
  const { game, box, ...kit } = await smallGame();
  const { scene, player } = game.stage;
  const slot = new kit.SaveSlot('slot', { coins: 1 });
  const [cell, choose] = [{ x: 1, y: 2 }, () => {}];
  const mistakes = [
    [() => game.input.pressed('lft'), "no action 'lft'. It has: left,"],
    [() => game.input.held('lft'), "'lft'"],
    [() => game.input.released('lft'), "'lft'"],
    [() => game.input.axis('lft', 'right'), "'lft'"],
    [() => scene.timers.tween(player, { alpha: 0 }, 1), "'alpha'"],
    [() => scene.timers.after(choose, 1), 'seconds first'],
    [() => kit.showMenu(game, { items: [{ label: 'Go', onClick: choose }] }), "'onClick'"],
    [() => kit.addPauseMenu(game, [{ label: 'Go', onClick: choose }]), "'onClick'"],
    [() => kit.addButton(game, { ...kit.rect(4, 4, 9, 9), choose }), "'width'. It has: area"],
    [() => kit.addPanAndZoom(game, { minZoom: 1 }), "'minZoom'. It has: min,"],
    [() => slot.save({ coin: 2 }), "'coin'. It has: coins."],
    [() => slot.save(), 'the fields to change'],
    [() => scene.spawn(box, 10, 20), 'spawn(sprite, { x, y })'],
    [() => scene.cellMiddle(cell), 'given { x: 1, y: 2 }'],
    [() => scene.addTileLayer({ name: 'soil' }).setTile(cell, box), 'given { x: 1, y: 2 }'],
    [() => scene.tileLayer('floor'), "'floor'. It has: soil."],
    [() => kit.createScene({ rows: ['x'], tileSize: 8, legend: { '.': {} } }), 'only ".". Add'],
  ];
  for (const [mistake, words] of mistakes) expect(mistake).toThrow(words);
  const needGame = `showMenu say cutscene onClick onHover addButton drawButton addBar addLabel
    addPanAndZoom addPauseMenu soundItems byDevice`;
  for (const name of needGame.split(/\s+/)) {
    expect(() => kit[name](player, choose)).toThrow(`${name} needs the game first`);
  }
});

test('a misspelt colour stops the frame that would show it', async () => {
  const { play, game } = await smallGame();
  game.stage.player.tint = 'ligthblue';
  await expect(play.wait(0.1).then(() => play.picture())).rejects.toThrow('"ligthblue"');
});

test('a number is drawn as text', async () => {
  const { play, game, drawText } = await smallGame();
  game.onHud((context) => drawText(context, 57, 4, 4));
  await play.until('57', 1);
});

test('adding the pause menu or the camera controls again replaces them', async () => {
  const { play, game, addPanAndZoom, addPauseMenu } = await smallGame();
  addPanAndZoom(game);
  addPanAndZoom(game);
  addPauseMenu(game, [{ label: 'Quit' }]);
  const { x, zoom } = game.camera;
  await play.drag({ x: 400, y: 200 }, { x: 300, y: 200 });
  expect(Math.abs((game.camera.x - x) * zoom - 100)).toBeLessThan(10);
  expect(play.text()).toBe('||');
  await play.press('Escape');
  await play.until('Quit', 1);
});

test("a zoom that the follower overwrites is reported once, but not the game's own", async () => {
  const said = watchConsole();
  const { play, game } = await smallGame();
  for (const enabled of [false, true]) {
    game.follower.enabled = enabled;
    if (!enabled) game.camera.zoom = 5;
    await play.wait(0.1);
  }
  expect(said).toEqual([]);
  game.camera.zoom = 7;
  await play.wait(0.1);
  expect(said).toEqual([expect.stringContaining('follower.closeness')]);
});

test('hooks that wait behind a title are no mistake', async () => {
  const said = watchConsole();
  const { play, game, showMenu } = await smallGame();
  game.start();
  showMenu(game, { items: [{ label: 'Play' }] });
  await play.wait(2);
  expect(said).toEqual([]);
});
