// What screens promise, over seeded random scripts, input, texts and windows.
import { expect, test } from 'vitest';
import { seeded } from '../support/random.ts';
import { smallGame, watch } from './small-game.ts';

test('whatever is awaited is released, and no script runs on in another scene', async () => {
  const { play, game, say, cutscene, follow, showMenu, level, box } = await smallGame();
  const { int, pick, chance } = seeded(1);
  const { stage } = game;
  const awaited = [];
  const strays = [];
  const spot = () => ({ x: int(600, 680), y: int(600, 680) });
  const talk = () => say(game, 'Hm', { choices: pick([undefined, ['a', 'b']]), live: chance(0.5) });
  const script = () =>
    cutscene(game, async ({ wait, walkTo, panTo, fade }) => {
      const { scene, player } = stage;
      for (let left = int(1, 3); left > 0; left--) {
        const steps = [() => wait(0.1), () => panTo(spot(), 0.1), () => fade(1, 0.1), talk];
        await pick(player ? [...steps, () => walkTo(player, spot(), 400)] : steps)();
        if (stage.scene !== scene) strays.push(scene);
      }
    });
  const walker = () => stage.scene && follow(stage.scene.spawn(box, spot()), [spot(), spot()], 200);
  game.onScene(() => pick([talk, script, () => {}, () => {}])());
  const begin = (start) => () => awaited.push(watch(Promise.resolve(start())));
  const deeds = [
    ...[talk, script, walker, talk, script, walker].map(begin),
    ...Array(4).fill(() => play.press('confirm')),
    begin(() => stage.goTo(level)),
    () => game.close(),
    () => game.closeAll(),
    () => void game.start(pick([level, level, undefined])),
    () => play.press('pause'),
    () => showMenu(game, { items: [{ label: 'OK' }], live: chance(0.5) }),
    () => stage.scene?.entities.at(-1)?.remove(),
  ];

  for (let round = 0; round < 30; round++) {
    for (let count = int(3, 12); count > 0; count--) {
      await pick(deeds)();
      await play.wait(pick([0, 0, 0.05, 0.3]));
    }
    // A player who only ever confirms gets through everything that is left.
    const isOver = () =>
      !game.screen && !stage.travelling && awaited.every((it) => it.state !== 'waiting');
    for (let presses = 0; presses < 40 && !isOver(); presses++) {
      await play.wait(0.45);
      await play.press('confirm');
    }
    expect(isOver(), `round ${round}`).toBe(true);
  }
  expect(strays).toEqual([]);
  expect(awaited.filter(({ state }) => state instanceof Error)).toEqual([]);
  const interrupted = awaited.filter(({ state }) => state === 'interrupted');
  expect(Math.min(interrupted.length, awaited.length - interrupted.length)).toBeGreaterThan(15);
});

test('no press acts twice', async () => {
  const { play, game, say, showMenu } = await smallGame();
  const { pick, chance } = seeded(2);
  const acts = new Set();
  const item = (stay) => ({ label: 'Item', stay, choose: () => acts.add('menu') });
  const own = {
    draw() {},
    update: () => game.ui.pressed('confirm') && (acts.add('own'), game.close(own)),
  };
  const screens = [
    () => say(game, 'Hm', { live: chance(0.5) }).then(() => acts.add('say')),
    () => showMenu(game, { items: [item(false)], playable: chance(0.5) }),
    () => showMenu(game, { items: [item(chance(0.5))], playable: true }),
    () => game.open(own),
  ];
  game.onUpdate(() => {
    if (game.input.held('jump')) acts.add('game');
    if (game.input.pressed('jump') && !game.screen) void pick(screens)();
  });

  const seen = new Set();
  for (let count = 0; count < 120; count++) {
    const control = pick(['Space', 'PadA', 'click']);
    const isMenu = play.text().includes('Item');
    if (control === 'click') await play.click(isMenu ? 'Item' : { x: 100, y: 100 });
    else await play.hold(control, pick([0.02, 0.1, 0.5]));
    await play.wait(pick([0.05, 0.45]));
    expect([...acts], `press ${count}`).toHaveLength(Math.min(acts.size, 1));
    acts.forEach((act) => seen.add(act));
    acts.clear();
    if (isMenu && chance(0.3)) game.closeAll();
  }
  expect([...seen].sort()).toEqual(['game', 'menu', 'own', 'say']);
});

test('all text and every choice is on screen, or can be reached', async () => {
  const { play, game, say, showMenu, paintSprite } = await smallGame();
  const { int, pick, chance } = seeded(3);
  const unseen = new Set();
  let words = 0;
  const textOf = (length) =>
    Array.from({ length }, () => {
      const word = `${'wim'.repeat(3).slice(0, int(1, 7))}${words++}`;
      return unseen.add(word) && word;
    }).join(' ');
  function look(label) {
    const texts = play.texts().filter(({ text }) => /wim|wi?\d/.test(text));
    for (const { text, x, y, width, height } of texts) {
      const margins = [x, y, innerWidth - x - width, innerHeight - y - height];
      expect(Math.min(...margins), `${label}: ${text}`).toBeGreaterThanOrEqual(0);
      for (const word of text.split(/\s/)) unseen.delete(word);
    }
  }

  const sizes = [
    [1280, 720],
    [844, 340],
    [390, 844],
    [320, 480],
    [568, 260],
  ];
  for (let round = 0; round < 30; round++) {
    const size = sizes[round % sizes.length];
    await play.resize(...size);
    const label = `round ${round} at ${size}`;
    const isMenu = round % 2 === 0;
    const labels = Array.from({ length: pick([1, 3, 24]) }, () => textOf(pick([1, 1, 6])));
    const text = textOf(pick([3, 40, 150]));
    const picture = paintSprite(pick([16, 256, 400]), pick([16, 400]), 'blue');
    let chosen;
    if (isMenu) {
      const icon = pick([picture, undefined]);
      const items = labels.map((label, at) => ({ label, icon, choose: () => (chosen = at) }));
      showMenu(game, {
        title: textOf(pick([1, 8])),
        text,
        items,
        columns: pick([undefined, 4]),
        back: chance(0.5) ? () => {} : undefined,
      });
    } else void say(game, text, { portrait: picture, choices: labels }).then((at) => (chosen = at));

    const first = labels[0].split(' ')[0];
    for (let pages = 0; unseen.has(first); pages++) {
      expect(pages, label).toBeLessThan(60);
      if (!isMenu) await play.press('confirm');
      else await play.wait(0.45);
      look(label);
      if (unseen.has(first)) await play.press('confirm');
    }
    // One of these two keys goes through a list, and the other through a grid.
    for (const way of ['down', 'right']) {
      for (let left = labels.length; left > 0 && unseen.size > 0; left--) {
        await play.press(way);
        look(label);
      }
    }
    expect([...unseen], label).toEqual([]);
    await play.wait(0.45);
    const target = play
      .texts()
      .findLast(({ text }) => labels.some((it) => it === text.replaceAll('\n', ' ')));
    await play.click({ x: target.x + target.width / 2, y: target.y + target.height / 2 });
    expect(labels[chosen], label).toBe(target.text.replaceAll('\n', ' '));
  }
});
