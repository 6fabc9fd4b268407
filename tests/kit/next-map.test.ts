// The debug key N.
import { expect, test, vi } from 'vitest';
import { playTest } from 'pivot2d/test';

const EMPTY = {
  type: 'map',
  orientation: 'orthogonal',
  width: 1,
  height: 1,
  layers: [],
  tilesets: [],
};
const paths = ['a.tmj', 'fails-to-start.tmj', 'fails-later.tmj', 'b.tmj'];
const files = Object.fromEntries([
  ...paths.map((path) => [path, JSON.stringify({ ...EMPTY, tilewidth: 8, tileheight: 8 })]),
  ['__maps', JSON.stringify(paths)],
]);

test('it skips the maps on which the game fails, and goes on from a map that a door led to', async () => {
  const quiet = ['warn', 'error'].map((it) => vi.spyOn(console, it).mockImplementation(() => {}));
  const play = await playTest(
    async () => {
      const { Game } = await import('pivot2d');
      const { NextMap } = await import('../../src/debug/next-map.ts');
      const game = new Game();
      const nextMap = new NextMap(game.stage, (path) => game.stage.goTo(path));
      game.debug = { beforeDraw() {}, afterDraw() {}, guard: (run) => nextMap.guard(run) };
      game.onScene(
        ({ map }) => map.url.includes('to-start') && Promise.reject(new Error('No gate')),
      );
      game.onUpdate(() => game.stage.url.includes('later') && game.stage.player.play('run'));
      game.start('a.tmj');
      return { nextMap };
    },
    { files, allowErrors: true },
  );
  const { stage } = play.game;
  void play.module.nextMap.go();
  await play.until(() => stage.url === 'b.tmj' && stage.scene.time > 0.1, 2);
  expect(document.body.textContent).toContain('Skipped fails-later.tmj');

  void stage.goTo(new URL('a.tmj', document.baseURI).href);
  await play.wait(0.5);
  expect(play.module.nextMap.path).toBe('a.tmj');
  for (const spy of quiet) spy.mockRestore();
});

test('a game with a player skips the maps that have none', async () => {
  const play = await playTest(
    async () => {
      const { Game, paintSprite } = await import('pivot2d');
      const { NextMap } = await import('../../src/debug/next-map.ts');
      const game = new Game();
      game.onScene((scene) => {
        if (scene.map.url.includes('fails')) return;
        scene.spawn(paintSprite(4, 4, 'red'), { className: 'player' });
      });
      const nextMap = new NextMap(game.stage, (path) => game.stage.goTo(path));
      game.debug = { beforeDraw() {}, afterDraw() {}, guard: (run) => nextMap.guard(run) };
      game.start('a.tmj');
      return { nextMap };
    },
    { files },
  );
  void play.module.nextMap.go();
  await play.until(() => play.game.stage.url === 'b.tmj', 3);
  expect(document.body.textContent).toContain('Skipped fails-later.tmj, which has no player.');
});
