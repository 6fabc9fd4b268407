// Plays an example as a person would: by keys on a laptop, or by touch on an upright phone.
import { playTest } from 'pivot2d/test';
import { expect } from 'vitest';
import { EXAMPLES } from '../../examples/shelf/list.ts';

export const DEVICES = ['keys', 'touch'];
export const PHONE = { width: 390, height: 844, touch: true };
const STICK_RADIUS = 40;

/** Starts an example, and gets past its title. */
export async function open(name, device) {
  const isTouch = device === 'touch';
  const options = isTouch ? PHONE : { width: 844, height: 340 };
  const play = await playTest(() => import(`../../examples/${name}.ts`), options);

  /** Waits for a menu's item. By keys, `steps` presses of Down lead to it. */
  async function choose(label, steps = 0) {
    if (isTouch) return play.click(label);
    await play.until(label);
    await play.wait(0.5);
    for (; steps > 0; steps--) await play.press('ArrowDown');
    await play.press('Enter');
  }

  /** Steers by the keys for left, right, up and down, or by a thumb that comes down at `middle`. */
  function stick(keys = ['KeyA', 'KeyD', 'KeyW', 'KeyS'], middle = { x: 80, y: 600 }) {
    let finger;
    let last = '0,0';
    return async function steer(x = 0, y = 0) {
      if (last === (last = `${Math.sign(x)},${Math.sign(y)}`)) return play.wait();
      if (!isTouch) {
        [x < 0, x > 0, y < 0, y > 0].forEach((isDown, at) =>
          play[isDown ? 'down' : 'up'](keys[at]),
        );
        return play.wait();
      }
      if (!x && !y) return (await finger.lift(), void (finger = undefined));
      finger ??= await play.touch(middle);
      await finger.moveTo({
        x: middle.x + Math.sign(x) * STICK_RADIUS,
        y: middle.y + Math.sign(y) * STICK_RADIUS,
      });
    };
  }
  const steer = stick();

  /** Calls `act`, which lets time pass, until `isDone`. */
  async function repeat(isDone, act, seconds = 20) {
    const end = play.seconds + seconds;
    while (!isDone()) {
      if (play.seconds > end) throw new Error(`After ${seconds} s, still not: ${isDone}`);
      await act();
    }
  }

  /** Walks to each [x, y] in turn, or until a menu opens or the scene changes. */
  async function walk(places, { who = () => play.game.stage.player, by = steer } = {}) {
    const { scene } = play.game.stage;
    const isOver = () => play.game.screen || play.game.stage.scene !== scene;
    const away = (gap) => (Math.abs(gap) > 2 ? gap : 0);
    for (const [x, y] of places) {
      const way = () => {
        const [from, to] = [who(), { x, y }].map((it) =>
          scene.projection.objectToWorld(it.x, it.y),
        );
        return [away(to.x - from.x), away(to.y - from.y)];
      };
      await repeat(
        () => isOver() || !way().some(Boolean),
        () => by(...way()),
      );
    }
    await by();
  }

  await choose('Play');
  return {
    play,
    isTouch,
    choose,
    stick,
    steer,
    repeat,
    walk,
    all: (className) => play.game.stage.scene.findEntities({ className }),
    /** One move on a grid: a press or a swipe. */
    async step([x, y]) {
      await steer(x, y);
      await steer();
    },
    /** Waits until a scene that was asked for has come. */
    arrive: () => play.until(() => !play.game.stage.travelling),
    /** Checks the ending, and that the list of examples has every file that the game has loaded. */
    async expectWin(words = 'You win!') {
      expect(play.text()).toContain(words);
      const listed = [...EXAMPLES.find((it) => it.name === name).public, 'pivot2d.json'];
      const isListed = (path) => listed.some((it) => `${path}/`.includes(`${it}/`));
      expect(play.requests.filter((path) => !isListed(path))).toEqual([]);
    },
  };
}

export const WAYS = { L: [-1, 0], R: [1, 0], U: [0, -1], D: [0, 1] };

/** The shortest list of WAYS between two cells, around the layer 'walls'. */
export function wayOnGrid(scene, from, to) {
  const walls = scene.findLayer({ name: 'walls' });
  const reached = new Map([[`${from.x},${from.y}`, { ...from, steps: [] }]]);
  for (const { x, y, steps } of reached.values()) {
    if (x === to.x && y === to.y) return steps;
    for (const way of Object.values(WAYS)) {
      const next = { x: x + way[0], y: y + way[1], steps: [...steps, way] };
      const key = `${next.x},${next.y}`;
      if (!walls.getTile(next.x, next.y) && !reached.has(key)) reached.set(key, next);
    }
  }
  throw new Error(`No way leads to the cell ${to.x}, ${to.y}.`);
}

/** The places where a walker stands in each cell on its way to an entity. */
export function placesTo(walker, target) {
  const { scene } = walker;
  let { x, y } = scene.cellAt(walker.middle);
  const ways = wayOnGrid(scene, { x, y }, scene.cellAt(target.middle));
  return [[0, 0], ...ways].map(([dx, dy]) => [(x += dx) * 16 + 8, (y += dy) * 16 + 11]);
}
