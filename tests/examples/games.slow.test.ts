// Each example is played to its win, once by keys and once by touch.
import { describe, expect, test } from 'vitest';
import { DEVICES, open, placesTo, wayOnGrid, WAYS } from './player.ts';

describe.each(DEVICES)('by %s', (device) => {
  test('acorns: all are gathered, and a new round has them again', async () => {
    const { play, all, walk, choose, arrive, expectWin } = await open('acorns', device);
    const { player } = play.game.stage;
    const count = all('acorn').length;
    for (const acorn of all('acorn')) if (!acorn.removed) await walk(placesTo(player, acorn));
    await expectWin();
    await choose('Play again');
    await arrive();
    expect(all('acorn')).toHaveLength(count);
  });

  test('bricks: the paddle keeps the ball in play until all are broken', async () => {
    const { play, isTouch, steer, repeat, expectWin } = await open('bricks', device);
    const { scene } = play.game.stage;
    const paddle = scene.findEntity({ name: 'paddle' });
    const finger = isTouch && (await play.touch(play.onScreen(paddle)));
    await repeat(
      () => play.game.screen,
      async () => {
        const ball = scene.findEntity({ name: 'ball' });
        // It hits the ball with a different part of the paddle each time.
        const x = Math.min(Math.max(ball.x + 12 * Math.sin(scene.time), 20), 180);
        if (!finger) await steer(Math.abs(x - paddle.x) > 4 ? x - paddle.x : 0);
        else if (ball.y < 165 || Math.abs(x - paddle.x) < 6) await play.wait();
        else await finger.moveTo(play.onScreen({ x, y: 190 }));
      },
      120,
    );
    await expectWin();
  });

  test('slimes: they are shot before they reach the player', async () => {
    const { play, all, stick, repeat, expectWin } = await open('slimes', device);
    const aim = stick(['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'], { x: 300, y: 600 });
    const { player, scene } = play.game.stage;
    await repeat(
      () => play.game.screen,
      async () => {
        const byDistance = (a, b) => scene.distance(a, player) - scene.distance(b, player);
        const [nearest = player] = all('slime').toSorted(byDistance);
        const [x, y] = [nearest.x - player.x, nearest.y - player.y];
        await aim(Math.abs(x) > Math.abs(y) * 0.4 ? x : 0, Math.abs(y) > Math.abs(x) * 0.4 ? y : 0);
        await play.wait(0.05);
      },
      60,
    );
    await expectWin();
  });

  test('ladders: a ladder, a shaft of wall jumps and another ladder lead up', async () => {
    const { play, isTouch, steer, repeat, expectWin } = await open('ladders', device);
    const { player } = play.game.stage;
    async function jump(seconds) {
      if (!isTouch) return play.hold('jump', seconds);
      const thumb = await play.touch('Jump');
      await play.wait(seconds);
      await thumb.lift();
    }
    async function runTo(x) {
      const way = Math.sign(x - player.x);
      await repeat(
        () => (x - player.x) * way < 4 || play.game.screen,
        () => steer(way),
      );
    }
    async function hopOver(x) {
      await runTo(x - Math.sign(x - player.x) * 26);
      await jump(0.5);
    }
    async function climb(x, top) {
      await runTo(x);
      await repeat(
        () => player.y < top + 0.1,
        () => steer(0, -1),
      );
    }
    await hopOver(104);
    await climb(40, 256);
    await hopOver(104);
    await runTo(190);
    let way = 1;
    await jump(0.3);
    await repeat(
      () => player.y < 128 && way < 0,
      async () => {
        await repeat(
          () => player.touching().length > 0,
          () => steer(way),
          2,
        );
        await steer(way);
        await jump(0.25);
        await steer((way = -way));
      },
    );
    await climb(72, 64);
    await runTo(40);
    await expectWin();
  });

  test('sokoban: undo takes a push back, and each level can be solved', async () => {
    const { play, isTouch, all, step, choose, arrive, expectWin } = await open('sokoban', device);
    async function move(letters) {
      for (const letter of letters.replaceAll(' ', '')) await step(WAYS[letter]);
      await play.wait(0.2);
    }
    const places = () => [...all('player'), ...all('crate')].map(({ x, y }) => [x, y]);
    const before = places();
    await move('D');
    expect(places()).not.toEqual(before);
    await (isTouch ? play.click('Undo') : play.press('undo'));
    await play.wait(0.2);
    expect(places()).toEqual(before);

    for (const solution of ['RRLLD', 'LULUR DDDLDR UURRRUULD RDLLL']) {
      await move(solution);
      await choose('Next level');
      await arrive();
    }
    await move('DDLULURRR LLLUUURRD RRDDLLLLUURRR LDDRRRUUULD LLDDLDDRULURR');
    await expectWin();
  });

  test('roguelike: the fog lifts on the way, and the third pumpkin wins', async () => {
    const { play, all, step, arrive, expectWin } = await open('roguelike', device);
    for (let depth = 1; depth <= 3; depth++) {
      const { scene, player } = play.game.stage;
      const [goal] = all('lantern');
      expect(goal.visible).toBe(false);
      for (let turns = 0; !play.game.stage.travelling && !play.game.screen; turns++) {
        expect(turns).toBeLessThan(150);
        await step(wayOnGrid(scene, scene.cellAt(player), scene.cellAt(goal))[0]);
        await play.wait(0.1);
      }
      expect(goal.visible).toBe(true);
      await arrive();
    }
    await expectWin();
  });

  test('tower defence: fires on the grass stop the slimes', async () => {
    const { play, isTouch, all, step, expectWin } = await open('tower-defence', device);
    const cursor = [4, 3];
    async function build([x, y]) {
      if (isTouch) return play.click(play.onScreen(play.game.stage.scene.cellMiddle(x, y)));
      for (; cursor[0] !== x; cursor[0] += Math.sign(x - cursor[0])) await step([x - cursor[0], 0]);
      for (; cursor[1] !== y; cursor[1] += Math.sign(y - cursor[1])) await step([0, y - cursor[1]]);
      await play.press('build');
    }
    await build([3, 3]);
    expect(all('tower')).toEqual([]);
    for (const cell of ['25', '24', '42', '23', '62', '63', '44', '45'].map((it) =>
      [...it].map(Number),
    )) {
      while (!play.game.screen && !/Gold \d\d/.test(play.text())) await play.wait(1);
      if (!play.game.screen) await build(cell);
    }
    await play.until(() => play.game.screen, 60);
    await expectWin();
  });

  test('stealth: a guard sees a careless player, and a patient one gets by', async () => {
    const { play, all, walk, choose, arrive, expectWin } = await open('stealth', device);
    const endings = [];
    for (let seconds = 0; seconds < 20; seconds++) {
      await play.wait(seconds);
      await walk(placesTo(play.game.stage.player, all('cat')[0]));
      endings.push(play.text().includes('You win!'));
      if (endings.at(-1)) break;
      await choose('Play again');
      await arrive();
    }
    expect(endings).toContain(false);
    await expectWin();
  });

  test('cutscene: the player cannot walk off, and three right guesses win', async () => {
    const { play, isTouch, all, walk, choose, repeat, expectWin } = await open('cutscene', device);
    const { player } = play.game.stage;
    const [elder, hen] = ['elder', 'hen'].map((name) => all(name)[0]);
    const goOn = async () => {
      await (isTouch ? play.click({ x: 200, y: 300 }) : play.press('Enter'));
      await play.wait(0.6);
    };
    const isTalking = () => play.game.screens.length > 1;
    await walk([[elder.x, elder.y]]);
    const { x } = player;
    await play.hold('right', 0.3);
    expect(player.x).toBe(x);

    for (let round = 1; round <= 3; round++) {
      await play.until(isTalking);
      await repeat(() => !isTalking(), goOn);
      await play.until(() => !hen.visible);
      const hideout = all('barrel').find((it) => it.x === hen.x);
      await play.until(isTalking);
      const place = all('barrel').filter((it) => it.x < hideout.x).length;
      await choose(['Left', 'Middle', 'Right'][place], place);
    }
    await repeat(() => play.text().includes('Play again'), goOn);
    await expectWin();
  });

  test('chests: what is opened stays open, through a door and a new visit', async () => {
    const { play, all, walk, choose, arrive, expectWin } = await open('chests', device);
    await walk([
      [480, 470],
      [510, 470],
      [512, 400],
      [544, 380],
      [560, 300],
      [545, 280],
      [545, 180],
      [525, 160],
      [544, 150],
      [544, 100],
    ]);
    expect(play.game.stage.url).toBe('maps/courtyard.tmx');
    await walk([[256, 160]]);
    await play.wait(1);
    const { x, y } = play.game.stage.player;

    await play.reload();
    await choose('Continue');
    await arrive();
    expect(play.game.stage.player).toMatchObject({ x, y });
    expect(play.text()).toContain('Chests 3 of 4');
    await walk(all('chest').map((chest) => [chest.x, chest.y]));
    await expectWin();
  });

  test('world: the paths lead through all four maps, with no fade', async () => {
    const { play, all, walk, steer, repeat, expectWin } = await open('world', device);
    const { stage } = play.game;
    const roads = [
      [
        [232, 188],
        [460, 188],
      ],
      [
        [216, 188],
        [216, 340],
      ],
      [
        [216, 156],
        [-20, 156],
      ],
      [],
    ];
    for (const road of roads) {
      const [sheep] = all('sheep');
      const away = (gap) => (Math.abs(gap) > 4 ? gap : 0);
      await repeat(
        () => sheep.removed,
        () => steer(away(sheep.x - stage.player.x), away(sheep.y - stage.player.y)),
      );
      await walk(road);
      expect(stage.travelling).toBe(false);
    }
    await expectWin();
  });

  test('two players: each steers their own, at once, and three goals win', async () => {
    const { play, all, steer, stick, repeat, arrive, expectWin } = await open(
      'two-players',
      device,
    );
    const second = stick(['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'], { x: 300, y: 600 });
    for (let goals = 0; goals < 3; goals++) {
      const [[robin], [witch]] = [all('first'), all('second')];
      const start = { x: witch.x, y: witch.y };
      await second(0, -1);
      await repeat(
        () => play.game.stage.travelling || play.game.screen,
        () => steer(1, 0),
      );
      expect([robin.y, witch.x]).toEqual([start.y, start.x]);
      expect(witch.y).toBeLessThan(start.y - 20);
      await steer();
      await second();
      await arrive();
    }
    await expectWin('Robin wins!');
  });
});
