// Code that plays the starters. It looks at the game, but acts on it only through the controls.
import { playTest } from 'pivot2d/test';

export const STARTERS = {
  adventure: () => import('../../src/game/index.ts'),
  platformer: () => import('../../starters/platformer/game/index.ts'),
  shooter: () => import('../../starters/shooter/game/index.ts'),
};

/** Starts a game, and leaves its title. */
export async function begin(name, options) {
  const play = await playTest(STARTERS[name], options);
  await play.click('Play');
  return play;
}

/** Holds the actions that `decide` gives, every so many steps, until a screen opens. */
export async function playWith(play, decide, { steps, seconds }) {
  const memory = {};
  let step = 0;
  await play.until(() => {
    if (play.game.screen) return true;
    if (step++ % steps === 0) play.holdOnly(decide(play.game, memory));
  }, seconds);
  play.up();
}

/** Walks until `isDone`. `goal` is an entity, or a door, which it nears from its own side. */
export async function walkTo(play, goal, isDone) {
  const { clamp, Paths } = await import('pivot2d');
  const { scene, player } = play.game.stage;
  const x = goal.x + goal.width / 2;
  const y = clamp(player.middle.y, goal.y + 1, goal.y + goal.height - 1);
  const marker = { x, y, body: { radius: 1, x: 0, y: 0 }, tangible: false, visible: false };
  // With the class of the player's sprite, the keys would steer the marker too.
  const target = goal.sprite ? goal : scene.spawn(player.sprite, { ...marker, className: '' });
  const { width, height } = player.bodyBounds;
  const paths = new Paths(target, { width: width + 1, height: height + 1 });
  await play.until(() => {
    if (isDone()) return true;
    let { x, y } = paths.wayFor(player) ?? { x: 0, y: 0 };
    // It goes around whoever stands in the way.
    const isHeldUp = player.contacts.some(({ other }) => other.fixed === false);
    if (isHeldUp) [x, y] = scene.time % 4 < 2 ? [x - y, y + x] : [x + y, y - x];
    play.holdOnly([
      x < -0.38 && 'left',
      x > 0.38 && 'right',
      y < -0.38 && 'up',
      y > 0.38 && 'down',
    ]);
  }, 90);
  play.up();
}

/** Finds each animal that is missing, and goes to the elder. */
export async function bringThemHome(play) {
  const { stage, quest } = play.game;
  const find = (query) => stage.scene.findObject(query);
  const isIn = (map) => stage.url.includes(map) && !stage.travelling;
  async function goTo(map) {
    if (isIn(map)) return;
    await walkTo(play, find({ className: 'door' }), () => stage.travelling);
    await play.until(() => isIn(map));
    await play.wait(0.2);
  }
  /** A way knows nothing of doors. If it leads through one, the player comes back and goes on. */
  async function reach(map, query, isDone) {
    await goTo(map);
    await walkTo(play, find(query), () => isDone() || stage.travelling);
    if (isDone()) return;
    await play.until(() => !stage.travelling);
    await goTo(map);
    await walkTo(play, find(query), isDone);
  }
  const HIDING = {
    sheep: ['village', 'lost-sheep'],
    hen: ['village', 'lost-hen'],
    cat: ['courtyard', 'cat'],
  };
  for (const [pet, [map, name]] of Object.entries(HIDING)) {
    if (quest.found.includes(pet)) continue;
    await reach(map, { name }, () => quest.found.includes(pet));
  }
  await reach('village', { className: 'elder' }, () => play.game.screen);
}

/** Runs to the right, jumps at whatever is ahead, and waits for rafts. */
export function runTheTrail({ trail }, memory) {
  const { scene, player, body } = trail;
  const { x, y } = player;
  const solidAlong = (x1, y1, x2, y2) =>
    scene.raycast(
      { x: x + x1, y: y + y1 },
      { x: x + x2, y: y + y2 },
      { ignores: [player, 'enemy'] },
    );
  const nearest = (className) =>
    scene.entities.find((it) => it.className === className && Math.abs(it.x - x) < 430);
  const river = scene.areas.find(
    (it) => it.className === 'water' && it.width > 64 && x > it.x - 14 && x < it.x + it.width,
  );
  if (!body.ground) {
    const isOverRaft = river && x < river.x + 60 && x > nearest('raft').x - 8;
    return [memory.jumping && body.speedY < 0 && 'jump', !isOverRaft && memory.way];
  }
  if (river && memory.retreatTo === undefined) {
    const raft = nearest('raft');
    const isAboard = body.ground.other === raft;
    const isAcross = raft.x > river.x + river.width - 40;
    memory.jumping = isAboard && isAcross && x > river.x + river.width - 24;
    memory.way = (isAboard ? isAcross || x < raft.x : raft.x < river.x + 32) && 'right';
    return [memory.jumping && 'jump', memory.way];
  }
  // At the foot of a cliff, it goes back for the ledges.
  if (solidAlong(0, -70, 8, -70)) memory.retreatTo = x - 330;
  if (x < memory.retreatTo) memory.retreatTo = undefined;
  memory.way = memory.retreatTo === undefined ? 'right' : 'left';
  const way = memory.way === 'right' ? 1 : -1;
  const isDangerAhead = scene.entities.some(
    (it) =>
      (it.group === 'enemy' || it.className === 'thorns') &&
      Math.abs((it.x - x) * way - 24) < 10 &&
      Math.abs(it.y - y) < 12,
  );
  const isEdgeAhead = !solidAlong(2 * way, -12, 2 * way, 24);
  const isStepAhead = Math.abs(solidAlong(0, -6, 14 * way, -6)?.normal.x) > 0.9;
  const isLedgeAhead = way > 0 && solidAlong(34, -52, 34, -20)?.oneWay;
  memory.jumping = !memory.jumping && (isDangerAhead || isEdgeAhead || isStepAhead || isLedgeAhead);
  return [memory.jumping && 'jump', memory.way];
}

/** Casts all the time, and walks the way that will keep it furthest from enemies and embers. */
export function holdTheFarm({ farm }, memory) {
  const { scene, player, enemies } = farm;
  const embers = scene.entities.filter(({ className }) => className === 'ember');
  const near = [...enemies.keys(), ...embers].filter((it) => scene.distance(it, player) < 130);
  const elapsed = scene.time - memory.time;
  const threats = near.map((it) => {
    const { x, y } = it;
    const last = memory.places?.get(it);
    const speed = last && elapsed ? [(x - last.x) / elapsed, (y - last.y) / elapsed] : [0, 0];
    const isEmber = it.className === 'ember';
    return {
      x,
      y: y + (isEmber ? 4 : 0),
      speed,
      reach: it.className === 'king' ? 22 : 9,
      weight: isEmber ? 0.5 : 1,
    };
  });
  memory.places = new Map(near.map((it) => [it, { x: it.x, y: it.y }]));
  memory.time = scene.time;

  const heart = scene.entities.find(({ className }) => className === 'heart');
  const home = heart && !scene.raycast(player, heart, { fixed: true }) ? heart : { x: 384, y: 288 };
  let best = { danger: Infinity };
  for (const dx of [0, -1, 1]) {
    for (const dy of [0, -1, 1]) {
      const pace = 88 / (Math.hypot(dx, dy) || 1);
      const room = player.cast(dx * pace, dy * pace)?.distance ?? Infinity;
      let danger = 0;
      for (const ahead of [0.07, 0.15, 0.25, 0.4, 0.6]) {
        const walked = pace * Math.min(ahead, room / 88);
        const [x, y] = [player.x + dx * walked, player.y + dy * walked];
        danger += Math.hypot(x - home.x, y - home.y) / (home === heart ? 500 : 2000);
        for (const it of threats) {
          const gap = Math.hypot(it.x + it.speed[0] * ahead - x, it.y + it.speed[1] * ahead - y);
          danger += it.weight / ahead / (1 + Math.max(gap - it.reach, 0)) ** 2;
        }
      }
      if (danger < best.danger) best = { danger, dx, dy };
    }
  }
  return ['castAtNearest', ['left', 0, 'right'][best.dx + 1], ['up', 0, 'down'][best.dy + 1]];
}

/** Plays wave after wave, and takes each gift in turn. */
export async function lastUntilDawn(play) {
  const { farm } = play.game;
  const GIFTS = ['Two more sparks', 'Cast faster', 'Sparks pass through', 'Cast faster'];
  for (;;) {
    await playWith(play, holdTheFarm, { steps: 4, seconds: 150 });
    if (!play.text().includes('is over')) return;
    await play.click(farm.hearts < 3 ? 'Fill my hearts' : GIFTS[farm.wave - 1]);
  }
}
