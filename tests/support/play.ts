// Plays the game in a browser with real key presses, on a clock that moves only when told to, so
// that a slow computer gets the same result as a fast one.

/** Runs in the page before its own code. `advance(steps)` shows one frame, that many steps on. */
export function takeOverClock() {
  const waiting = [];
  let nowMs = 0;
  let seed = 1;
  Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.advance = (steps) => {
    // A little extra, so that rounding never costs a step.
    nowMs += (steps * 1000) / 60 + 1e-6;
    for (const callback of waiting.splice(0)) callback(nowMs);
  };
}

/**
 * Opens a page of `useBrowser` on that clock, and waits until its map has faded in.
 * `before` runs in the page ahead of the page's own code.
 */
export async function openGame(browser, path = '', { before = () => {}, ...options } = {}) {
  const { page, errors } = await { ...browser, url: () => 'about:blank' }.open('', options);
  await page.addInitScript(takeOverClock);
  await page.addInitScript(before);
  await page.goto(browser.url(path));
  await waitForMap(page);
  return { page, errors };
}

export async function advance(frame, steps) {
  await frame.evaluate((steps) => {
    for (let left = steps; left > 0; left -= 10) window.advance(Math.min(left, 10));
  }, steps);
}

/** Steps the game until a condition, given as source text, holds in the page. */
export async function advanceUntil(frame, condition) {
  const stepped = `window.game && (advance(1), ${condition})`;
  await frame.waitForFunction(stepped, null, { polling: 10, timeout: 90_000 });
}

export async function waitForMap(frame, name = '') {
  await advanceUntil(
    frame,
    `game.stage.scene?.map.url.includes('${name}') && !game.stage.travelling`,
  );
  await advance(frame, 20);
}

export function playerPlace(frame) {
  return frame.evaluate(() => {
    const { x, y, level } = window.game.stage.player;
    return { x, y, level };
  });
}

/** Holds a key for some steps, and returns how far the player went in the map. */
export async function hold(page, key, steps, frame = page) {
  const before = await playerPlace(frame);
  await page.keyboard.down(key);
  await advance(frame, steps);
  await page.keyboard.up(key);
  await advance(frame, 1);
  const after = await playerPlace(frame);
  return { x: after.x - before.x, y: after.y - before.y };
}

const STEPS_A_STRIDE = 6;

/**
 * Walks to within `within` pixels of a place in the map, or until a door takes the player away.
 * It plans again whenever somebody gets in the way.
 */
export async function walkTo(page, goal, within, frame = page) {
  let held = [];
  const press = async (keys) => {
    for (const key of held) if (!keys.includes(key)) await page.keyboard.up(key);
    for (const key of keys) if (!held.includes(key)) await page.keyboard.down(key);
    held = keys;
  };
  for (let plans = 0; plans < 60; plans++) {
    const route = await frame.evaluate(findRoute, { goal, within, steps: STEPS_A_STRIDE });
    if (route?.length === 0) return;
    if (!route) await advance(frame, 60);
    for (const stride of route ?? []) {
      await press(stride.keys);
      await advance(frame, STEPS_A_STRIDE);
      const interrupted = `game.stage.travelling || game.quest.phase === 'ended'`;
      if (await frame.evaluate(interrupted)) return press([]);
      const { x, y } = await playerPlace(frame);
      if (Math.hypot(x - stride.x, y - stride.y) > 3) break;
    }
    await press([]);
  }
  throw new Error(`Found no way to ${JSON.stringify(goal)}.`);
}

/** Runs in the page. Searches by moving a stand-in for the player through the map's own solids. */
function findRoute({ goal, within, steps }) {
  const { scene, player } = window.game.stage;
  const { projection } = scene;
  const length = (80 * steps) / 60;
  const strides = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));
  const distance = ({ x, y }) => Math.hypot(x - goal.x, y - goal.y);
  const probe = scene.spawn(player.sprite, { className: 'probe' });
  const open = [{ x: player.x, y: player.y, level: player.level, route: [], estimate: 0 }];
  const seen = new Set();
  player.solid = false;
  try {
    while (open.length > 0) {
      const from = open.sort((a, b) => b.estimate - a.estimate).pop();
      if (distance(from) <= within && from.level === (goal.level ?? 0)) return from.route;
      for (const { x, y } of strides.filter(({ x, y }) => x || y)) {
        Object.assign(probe, { x: from.x, y: from.y, level: from.level });
        const start = projection.objectToWorld(from.x, from.y);
        const share = length / Math.hypot(x, y);
        const end = projection.worldToObject(start.x + x * share, start.y + y * share);
        probe.move(end.x - from.x, end.y - from.y);
        const to = { x: probe.x, y: probe.y, level: probe.level };
        const cell = [Math.round(to.x / 5), Math.round(to.y / 5), to.level].join();
        if (seen.has(cell)) continue;
        seen.add(cell);
        const keys = [['ArrowLeft', '', 'ArrowRight'][x + 1], ['ArrowUp', '', 'ArrowDown'][y + 1]];
        const route = [...from.route, { ...to, keys: keys.filter(Boolean) }];
        const door = probe.overlapping().find(({ className }) => className === 'door');
        if (door && door.id === goal.id) return route;
        if (!door) open.push({ ...to, route, estimate: route.length * length + 2 * distance(to) });
      }
    }
    return undefined;
  } finally {
    player.solid = true;
    probe.remove();
  }
}
