// Cutscenes and routes.
import { expect, test } from 'vitest';
import { smallGame, watch } from './small-game.ts';

const pixel = (play, x, y) => {
  play.picture();
  return [...play.game.renderer.context.getImageData(x, y, 1, 1).data];
};

test('a script walks, tweens, pans and fades in turn, while input is held and pausing works', async () => {
  const { play, game, cutscene, log } = await smallGame();
  const { player } = game.stage;
  const home = { x: game.camera.x, y: game.camera.y };
  const script = watch(
    cutscene(game, async ({ wait, tween, walkTo, panTo, fade }) => {
      await walkTo(player, { x: 700, y: 640 }, 120);
      await tween(player, { opacity: 0.5 }, 0.1);
      await panTo({ x: 300, y: 900 }, 0.5);
      await fade(1, 0.1, '#00ff00');
      log.push('dark');
      await wait(1);
      return 'done';
    }),
  );
  await play.hold(['up', 'jump'], 0.25);
  expect([Math.round(player.x), player.y]).toEqual([670, 640]);
  await play.press('pause');
  const { x } = player;
  await play.wait(3);
  expect([player.x, log]).toEqual([x, []]);
  await play.press('back');
  await play.until(() => log.length > 0, 1.1);
  const { view } = game.camera;
  expect(Math.hypot(view.x + view.width / 2 - 300, view.y + view.height / 2 - 900)).toBeLessThan(1);
  expect([player.x, player.opacity, pixel(play, 9, 99)]).toEqual([700, 0.5, [0, 255, 0, 255]]);

  await play.until(() => script.state === 'done', 1.6);
  await play.wait(0.6);
  expect([game.playing, game.camera.x, game.camera.y]).toEqual([true, home.x + 60, home.y]);
  expect(pixel(play, 9, 99)).toEqual([0, 0, 0, 255]);
});

test('a script that changes the scene ends there, and gives the camera back', async () => {
  const { play, game, cutscene, level, log } = await smallGame();
  const script = watch(
    cutscene(game, async ({ wait, panTo }) => {
      await panTo({ x: 0, y: 0 }, 0.1);
      try {
        await game.stage.goTo(level);
        await wait(0.1);
        log.push('ran on');
      } finally {
        log.push('tidied');
      }
    }),
  );
  await play.wait(1);
  expect([script.state, log, game.playing]).toEqual(['interrupted', ['tidied'], true]);
  expect(game.follower.target).toBeUndefined();
});

test('a cutscene that onScene awaits plays once the scene has come', async () => {
  const { play, game, log } = await smallGame(({ game, cutscene, log }) =>
    game.onScene(async () => {
      await cutscene(game, ({ walkTo }) => walkTo(game.stage.player, { x: 650, y: 640 }));
      log.push('over');
    }),
  );
  await play.until(() => log.length > 0, 1);
  expect(game.stage.player.x).toBe(650);
});

test('an entity follows a Tiled polyline at an even speed, and loops round a polygon', async () => {
  const corners = [
    { x: 0, y: 0 },
    { x: 30, y: 0 },
    { x: 30, y: 40 },
  ];
  const objects = [
    { id: 1, name: 'road', x: 10, y: 10, polyline: corners },
    { id: 2, name: 'round', x: 10, y: 10, polygon: corners },
  ];
  const map = {
    type: 'map',
    orientation: 'isometric',
    width: 9,
    height: 9,
    tilewidth: 32,
    tileheight: 16,
  };
  const layers = [{ type: 'objectgroup', id: 1, name: 'routes', objects }];
  const files = { 'a.tmj': JSON.stringify({ ...map, tilesets: [], layers }) };
  const { play, game, follow, box } = await smallGame(undefined, { files });
  game.start('a.tmj');
  await play.wait(0.5);
  const { scene } = game.stage;
  const [a, b] = [0, 1].map(() => scene.spawn(box, { x: 10, y: 10 }));
  const once = watch(follow(a, scene.findObject({ name: 'road' }), 50));
  const forEver = watch(follow(b, scene.findObject({ name: 'round' }), () => 65, { loop: true }));
  await play.wait(1);
  expect([a.x, Math.round(a.y), once.state]).toEqual([40, 30, 'waiting']);
  await play.wait(1);
  expect([a.x, a.y, once.state]).toEqual([40, 50, undefined]);
  expect([Math.round(b.x), b.y]).toEqual([20, 10]);
  b.remove();
  await play.wait();
  expect(forEver.state).toBe('interrupted');
});
