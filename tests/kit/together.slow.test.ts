// Random play of one game that uses all of the kit at once, in a world of maps and in typed levels.
import { expect, test } from 'vitest';
import { emptyManifest } from '../../src/engine/index.ts';
import { png } from '../support/files.ts';
import { seeded } from '../support/random.ts';
import { smallGame, watch } from './small-game.ts';

const ROUNDS = Number(process.env.RUNS ?? 30);
const SIDE = 160;
const PLACES = ['0_0', '1_0', '0_1', '1_1'];

const mapOf = (
  place,
) => `<map orientation="orthogonal" width="10" height="10" tilewidth="16" tileheight="16">
  <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="ground.png"/></tileset>
  <layer width="10" height="10"><data encoding="csv">${Array(100).fill(1)}</data></layer>
  <objectgroup>${place === '0_0' ? '<object id="1" type="player" gid="2" x="130" y="150"/>' : ''}</objectgroup>
</map>`;
const FILES = {
  ...Object.fromEntries(PLACES.map((place) => [`maps/at${place}.tmx`, mapOf(place)])),
  'maps/pivot2d.json': JSON.stringify(emptyManifest()),
  'maps/ground.png': png(32, 16, (x, y) => [x * 8, y * 16, 90, 255]),
  'maps/all.world': JSON.stringify({
    maps: PLACES.map((place) => {
      const [x, y] = place.split('_').map((count) => count * SIDE);
      return { fileName: `at${place}.tmx`, x, y, width: SIDE, height: SIDE };
    }),
  }),
};

test.each([
  ['a mouse', false, 1],
  ['a finger', true, 2],
])(
  'with %s, nothing breaks or hangs, and each picture is the plain one',
  async (_, touch, seed) => {
    const options = { files: FILES, width: 320, height: 240, touch, seed };
    const { play, game, ...kit } = await smallGame(undefined, options);
    const { paintedSprite, randomLevel } = await import('../support/random-level.ts');
    const { createReadableCanvas, differenceInPixels } = await import('../support/play-world.ts');
    const { stage, camera } = game;
    const random = seeded(seed);
    const { int, real, pick, chance } = random;
    const awaited = [];
    const seen = new Set();
    const note = (name) => () => void seen.add(name);
    const near = ({ x, y }) => ({ x: x + real(-30, 30), y: y + real(-30, 30) });

    function typedLevel() {
      const scene = randomLevel(int(0, 1000));
      scene.spawn(paintedSprite(random), { x: 80, y: 80, className: 'player' });
      return scene;
    }

    async function script({ wait, walkTo, panTo, fade }) {
      const { player } = stage;
      await Promise.all([walkTo(player, near(player), 200), panTo(near(player), 0.2)]);
      await pick([() => wait(0.1), () => fade(1, 0.1), () => kit.say(game, 'Hm')])();
      seen.add('cutscene');
    }

    function shop() {
      let price = 0.5;
      const slider = { label: 'Price', value: () => price, change: (by) => (price += by / 100) };
      const items = [
        { icon: kit.box, choose: note('menu') },
        { label: 'Buy', choose: note('menu') },
      ];
      kit.showMenu(game, { items: [...items, slider], columns: int(1, 2), live: chance(0.5) });
    }

    kit.addPanAndZoom(game, { min: 0.5, max: 4 });
    kit.addButton(game, {
      area: { x: 4, y: 4, width: 40, height: 20 },
      label: 'Shop',
      choose: shop,
    });
    game.onScene((scene) => {
      scene.define('player', (player) => void kit.addWalker(player, game.input, 150));
      kit.onClick(game, scene, ({ x, y }) => {
        if (chance(0.3)) stage.player.teleport(kit.clamp(x, 20, 140), kit.clamp(y, 20, 140));
      });
      const tower = scene.spawn(kit.paintSprite(40, 40, 'teal'), { x: 80, y: 120, name: 'tower' });
      kit.onHover(game, tower, (isOver) => (tower.tint = isOver ? 'gray' : undefined));
      kit.onClick(game, tower, () => {
        expect([tower.scene === stage.scene, game.blocked]).toEqual([true, false]);
        seen.add('click');
      });
      if (chance(0.5)) return;
      const range = { x: tower.x, y: tower.y, radius: 30 };
      scene.underlays.push((context) => kit.drawGroundCircle(context, scene, range));
    });
    game.onUpdate(() => {
      seen.add(stage.url === '' ? 'level' : stage.url === 'maps/at0_0.tmx' ? 'world' : 'neighbour');
      if (stage.player.teleported) seen.add('teleport');
      if (!Number.isInteger(camera.zoom)) seen.add('zoom');
    });

    const [fast, plain] = [0, 1].map(() => new kit.Renderer(createReadableCanvas()));
    plain.speedUps.setAll(false);
    function comparePictures() {
      for (const renderer of [fast, plain]) {
        Object.assign(renderer.context.canvas, { width: camera.width, height: camera.height });
        renderer.draw(stage.scene, camera);
      }
      // Below zoom 1 the two may differ.
      return camera.zoom < 1 ? undefined : differenceInPixels(fast, plain, camera);
    }

    async function clickTower() {
      const tower = stage.scene?.findEntity({ name: 'tower' });
      if (!tower) return;
      const { x, y } = camera.toWorld(middle);
      const place = stage.scene.projection.worldToObject(x, y + 20);
      tower.teleport(place.x, place.y);
      await play.wait();
      await play.click(middle);
    }

    const middle = { x: 160, y: 120 };
    const deeds = [
      () => play.mash(1),
      () => play.mash(1),
      () => play.hold(pick(['right', 'down']), 0.6),
      () => play.hold(pick(['right', 'down']), 0.6),
      () => play.click(near(middle)),
      clickTower,
      () => play.drag(near(middle), near(middle)),
      () => play.point(near(middle)).then(() => play.wheel(real(-300, 300))),
      () => void awaited.push(watch(kit.cutscene(game, script))),
      () => void awaited.push(watch(stage.goTo(pick([typedLevel, 'maps/all.world'])))),
      () => void game.start(pick([typedLevel, 'maps/all.world'])),
      () => play.resize(pick([320, 361]), pick([240, 333])),
      shop,
    ];

    game.start('maps/all.world');
    for (let round = 0; round < ROUNDS; round++) {
      for (let left = int(2, 5); left > 0; left--) await pick(deeds)();
      // A player who only ever confirms gets through everything that is left.
      const isOver = () =>
        !game.screen && !stage.travelling && awaited.every((it) => it.state !== 'waiting');
      for (let presses = 0; presses < 20 && !isOver(); presses++) {
        await play.wait(0.45);
        await play.press(play.text().includes('Paused') ? 'back' : 'confirm');
        if (play.text().includes('Price')) await play.press('up');
      }
      expect(isOver(), `round ${round}`).toBe(true);
      expect(comparePictures(), `round ${round}`).toBeUndefined();
    }
    expect(awaited.filter(({ state }) => state instanceof Error)).toEqual([]);
    const all = ['click', 'cutscene', 'level', 'menu', 'neighbour', 'teleport', 'world', 'zoom'];
    expect([...seen].sort()).toEqual(all);
  },
);

test('a cutscene that walks the player off the map ends', async () => {
  const { play, game, cutscene } = await smallGame();
  const { player } = game.stage;
  player.teleport(20, 20);
  const exit = watch(cutscene(game, ({ walkTo }) => walkTo(player, { x: -40, y: 20 })));
  await play.until(() => exit.state !== 'waiting', 2);
  expect(exit.state).toBeUndefined();
});
