// The mouse, and the camera in the hands of the game or of the player.
import { expect, test } from 'vitest';
import { smallGame } from './small-game.ts';

const ISOMETRIC = { tileSize: { width: 32, height: 16 }, isometric: true };
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

test.each([false, true])(
  'a click goes to the front entity, or else to the ground (touch: %s)',
  async (touch) => {
    const { play, game, box, onClick, onHover, log } = await smallGame(undefined, {
      touch,
      grid: ISOMETRIC,
    });
    const { scene } = game.stage;
    const [back, front] = [0, 4].map((by) => scene.spawn(box, { x: 600 + by, y: 660 + by }));
    onClick(game, back, () => log.push('back'));
    onClick(game, front, () => log.push('front'));
    onHover(game, front, (isOver) => log.push(isOver));
    onClick(game, scene, (place) => log.push(scene.cellAt(place)));
    await play.click(back);
    await play.click(play.onScreen(scene.cellMiddle(43, 38)));
    const cell = { x: 43, y: 38 };
    expect(log).toEqual(touch ? ['front', cell] : [true, 'front', false, cell]);
  },
);

test('a circle on isometric ground covers just what is within its radius', async () => {
  const { play, game, drawGroundCircle } = await smallGame(undefined, { grid: ISOMETRIC });
  const { scene, player } = game.stage;
  player.visible = false;
  scene.underlays.push((context) =>
    drawGroundCircle(context, scene, { x: 640, y: 640, radius: 50 }, 'lime'),
  );
  play.picture();
  for (let angle = 0; angle < 6.3; angle += 0.5) {
    const greens = [45, 55].map((radius) => {
      const { x, y } = play.onScreen({
        x: 640 + radius * Math.cos(angle),
        y: 640 + radius * Math.sin(angle),
      });
      return game.renderer.context.getImageData(x, y, 1, 1).data[1] > 0;
    });
    expect(greens).toEqual([true, false]);
  }
});

test('a drag, the wheel and a pinch keep the ground under the pointer, and click nothing', async () => {
  const { play, game, addPanAndZoom, onClick, log } = await smallGame(undefined, {
    grid: ISOMETRIC,
  });
  addPanAndZoom(game, { min: 0.5, max: 3 });
  onClick(game, game.stage.scene, () => log.push('click'));
  const [from, to] = [
    { x: 300, y: 200 },
    { x: 420, y: 260 },
  ];
  const place = game.toMap(from);
  await play.drag(from, to, 1);
  expect(apart(play.onScreen(place), to)).toBeLessThan(3);
  for (let turn = 0; turn < 10; turn++) await play.wheel(-100);
  expect(game.follower.closeness).toBe(3);
  expect(apart(play.onScreen(place), to)).toBeLessThan(1.5 * game.camera.zoom);

  const fingers = [await play.touch(to), await play.touch({ x: 720, y: 260 })];
  for (let x = 710; x >= 570; x -= 10) await fingers[1].moveTo({ x, y: 260 });
  for (const finger of fingers) await finger.lift();
  expect(game.follower.closeness).toBeCloseTo(1.5);
  expect(apart(play.onScreen(place), to)).toBeLessThan(2 * game.camera.zoom);
  expect([log, game.stage.player.x]).toEqual([[], 640]);
});

test('the camera follows a point, or nothing, at any zoom', async () => {
  const { play, game } = await smallGame();
  const { follower, camera } = game;
  Object.assign(follower, { target: { x: 400, y: 500 }, closeness: 1.37, wholeZoom: false });
  await play.wait(0.1);
  expect(camera.zoom).toBe(2 * 1.37);
  expect(apart(play.onScreen(follower.target), { x: 427, y: 240 })).toBeLessThan(3);
  follower.enabled = false;
  Object.assign(camera, { x: -50, y: 7, zoom: 0.3 });
  await play.wait(0.1);
  expect([camera.x, camera.y, camera.zoom]).toEqual([-50, 7, 0.3]);
});

test('a view that is asked for shows whole, and nearly fills every window one way', async () => {
  const { play, game } = await smallGame();
  for (const size of [
    [1280, 720],
    [844, 340],
    [390, 844],
  ]) {
    await play.resize(...size);
    for (const view of [
      { width: 100, height: 80 },
      { width: 427, height: 240 },
      { width: 1900, height: 1000 },
    ]) {
      game.follower.view = view;
      await play.wait();
      const shown = game.camera.view;
      const spare = Math.min(shown.width / view.width, shown.height / view.height);
      expect(spare).toBeGreaterThan(0.999);
      expect(spare).toBeLessThan(1.34);
    }
  }
});

test('new limits glide, and a shake in their corner shows nothing outside', async () => {
  const { play, game, rect } = await smallGame();
  const { camera } = game;
  game.follower.limits = rect(630, 620, 600, 600);
  const path = [camera.x];
  for (let step = 0; step < 70; step++) await play.wait().then(() => path.push(camera.x));
  const moves = path.slice(1).map((x, at) => x - path[at]);
  expect([Math.min(...moves), Math.max(...moves) < 25, camera.x]).toEqual([0, true, 630]);

  camera.shake(8, 0.5);
  const jolts = [];
  for (let step = 0; step < 30; step++)
    await play.wait().then(() => jolts.push(camera.jolt.x, camera.jolt.y));
  expect([Math.min(...jolts), Math.max(...jolts) > 4]).toEqual([0, true]);
});

test('a label sits just above the head of art with clear margins', async () => {
  const { play, game, addLabel, paintSprite, box } = await smallGame();
  const padded = paintSprite(64, 64, (context) => context.fillRect(24, 48, 16, 16));
  for (const sprite of [box, padded])
    addLabel(game, game.stage.scene.spawn(sprite, { x: 600, y: 640 }), 'Hi');
  const [tight, loose] = play.texts().filter(({ text }) => text === 'Hi');
  expect(loose).toEqual(tight);
});

test('the wheel keeps to a player, and a pan does not outlast its scene', async () => {
  const { play, game, addPanAndZoom, level } = await smallGame();
  addPanAndZoom(game);
  await play.point({ x: 50, y: 50 });
  await play.wheel(-400);
  expect([game.camera.zoom, game.follower.target]).toEqual([4, undefined]);
  const home = game.camera.x;
  await play.drag({ x: 50, y: 50 }, { x: 450, y: 50 });
  expect(game.camera.x).toBe(home - 100);
  void game.stage.goTo(level);
  await play.wait(0.5);
  expect(game.camera.x).toBe(home);
});
