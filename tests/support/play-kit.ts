// The kit's part in the random scenes of play-world.ts: particles, lights, pausing, a body,
// shapes on the ground, painted sprites and teleports.
import { Stage } from '../../src/engine/index.ts';
import { drawGroundCell, drawGroundCircle } from '../../src/kit/ground.ts';
import { Night } from '../../src/kit/night.ts';
import { Particles } from '../../src/kit/particles.ts';
import { Platformer } from '../../src/kit/platformer.ts';
import { paintedSprite } from './random-level.ts';
import { seeded } from './random.ts';

/** For each of the kit's parts, the frames in which it was seen to act. */
export const createTally = () => ({
  particles: 0,
  lights: 0,
  pauses: 0,
  bodies: 0,
  underlays: 0,
  painted: 0,
  teleports: 0,
});

/** Plays a scene on a stage, with things from the kit where the camera looks. */
export function addKit(scene, camera, seed, ran) {
  const { real, int, pick, chance } = seeded(seed);
  const inView = () =>
    scene.projection.worldToObject(camera.x + real(20, 60), camera.y + real(20, 50));
  const stage = Object.assign(new Stage(), { scene });
  const sparks = new Particles(scene, {
    ...{ colors: ['gold', '#40a0ff'], size: int(1, 5), lift: 60, gravity: 200 },
    ...{ fade: chance(0.5), shrink: chance(0.5), blend: pick(['lighter', undefined]) },
  });

  const hero = scene.spawn(pick(scene.entities).sprite, { ...inView(), solid: true });
  hero.body = { width: 8, height: 8 };
  const { x, y } = hero.bodyBounds;
  scene.addArea({ x: x - 100, y: y + 8, width: 200, height: 20, solid: true });
  let [hasLanded, hasMoved, isLit] = [false, false, false];
  const body = new Platformer(hero, { onLand: () => (hasLanded = true) });
  hero.onUpdate((seconds) => {
    const from = hero.x;
    body.update(seconds, { run: pick([-1, 1]), jump: chance(0.2) });
    hasMoved = hero.x !== from;
  });

  const night = new Night(scene);
  night.add(hero, { flicker: 1 });
  const lamp = night.add(inView(), { radius: real(10, 90) });
  // A light's colour is read only when it is stamped on the light map.
  Object.defineProperty(lamp, 'color', { get: () => ((isLit = true), '#ffd9a0') });

  const fromCode = addFromCode(scene, camera, seeded(seed + 1), ran);
  return {
    update(seconds) {
      fromCode.update();
      hasMoved = isLit = false;
      // Darkness hides small differences, so most frames are by day.
      night.darkness = chance(0.25) ? real(0.2, 1) : 0;
      lamp.source = inView();
      if (chance(0.3)) {
        // A twin of the scene has to get the same particles.
        const { random } = Math;
        Math.random = () => real(0, 1);
        sparks.burst(inView(), int(1, 6));
        Math.random = random;
      }
      const { time } = scene;
      stage.paused = chance(0.15);
      stage.update(seconds);
      ran.pauses += stage.paused && scene.time === time && !hasMoved;
    },
    /** Call after a frame is drawn. */
    tally(renderer) {
      const { list } = renderer;
      fromCode.tally(renderer);
      ran.particles += list.items.some(({ source }) => source.className === 'particle');
      ran.bodies += hasLanded && hasMoved && list.items.some(({ source }) => source === hero);
      ran.lights += isLit;
    },
  };
}

/** What a game adds in code: a painted sprite that leaps about, and shapes that come and go under it. */
function addFromCode(scene, camera, random, ran) {
  const { real, pick, chance } = random;
  const inView = () =>
    scene.projection.worldToObject(camera.x + real(10, 70), camera.y + real(10, 60));
  const marker = scene.spawn(paintedSprite(random), inView());
  let hasDrawn = false;
  function underlay(context) {
    hasDrawn = true;
    drawGroundCircle(context, scene, { x: marker.x, y: marker.y, radius: 20 });
    drawGroundCell(context, scene, scene.cellAt(marker), 'gold');
  }
  const { underlays } = marker.layer;
  // The composer stops at an underlay, and a kept frame repaints it, so most scenes have none.
  const odds = pick([0, 0, 0.6]);
  return {
    update() {
      hasDrawn = false;
      underlays.length = 0;
      if (chance(odds)) underlays.push(underlay);
      const { x, y } = inView();
      if (chance(0.3)) pick([marker, pick(scene.entities)]).teleport(x, y);
    },
    tally({ list }) {
      ran.underlays += hasDrawn;
      ran.painted += list.items.some(({ source }) => source.sprite === marker.sprite);
      ran.teleports += list.items.some(({ source }) => source.teleported);
    },
  };
}
