// The simulation of the action scenes. The lab's "Measure this computer" runs five of them too, so
// it holds those and the simulation itself; this adds the others.
// Contestants read each actor's x and y (its centre, in art pixels), angle (degrees), scale, alpha,
// flip, flash and tint. When `life` changes, the actor has died and another has taken its place.
import { Action, calm, SCENES } from '../../src/lab/measure/scenes.ts';
import { createRandom } from './random.js';

const byte = (share) =>
  Math.round(share * 255)
    .toString(16)
    .padStart(2, '0');
const hex = (...shares) => `#${shares.map(byte).join('')}`;
const walksAt = (speed) => (actor, random) => actor.head(random() * 360, speed);

const flashes = ({ age, index }) => (age + index * 7) % 60 < 6;
const standsInTheMiddle = (actor, random, { width, height }) =>
  Object.assign(actor, { x: width / 2, y: height / 2, dx: 0, dy: 0 });

/** How an actor is born, and how it changes with its age. */
const kindsFor = ({ spin, tints }) => ({
  ...SCENES,
  calm: calm(spin),
  // Nothing is ever drawn the same way twice.
  churn: {
    born: walksAt(1),
    grow(actor, random) {
      actor.angle = random() * 360;
      actor.scale = 0.5 + random() * 1.5;
      if (tints) actor.tint = hex(random(), random(), random());
    },
  },
  turning: {
    born: SCENES.rocks.born,
    grow(actor) {
      actor.angle += actor.spin;
      actor.flash = flashes(actor);
    },
  },
  looming: {
    born: SCENES.rocks.born,
    grow(actor) {
      actor.angle += actor.spin;
      actor.scale = 1 + 0.1 * Math.sin(actor.age / 9 + actor.index);
      actor.flash = flashes(actor);
    },
  },
  flashing: { born: standsInTheMiddle, grow: (actor) => (actor.flash = actor.age % 12 < 6) },
  tinting: {
    born: standsInTheMiddle,
    grow: (actor) => (actor.tint = hex(1, 0.5 + 0.5 * Math.sin(actor.age / 30), 0.6)),
  },
  dusk: { born: walksAt(0.8) },
  // What is further up the screen is further away, and smaller.
  painted: {
    born: walksAt(2),
    grow: (actor, random, world) => (actor.scale = 0.6 + (0.6 * actor.y) / world.height),
  },
});

export function createActionSim(spec) {
  const size = { width: spec.columns * spec.tile.width, height: spec.rows * spec.tile.height };
  // Under a still camera, the actors keep to the view.
  const world = spec.cameraSpeed ? size : undefined;
  const action = new Action({ ...kindsFor(spec)[spec.action], ...spec, world });
  const { actors, view, camera } = action;
  const sim = { viewWidth: view.width, viewHeight: view.height, actors, step, seek };

  function follow() {
    const frame = (sim.frame = action.frame);
    sim.camX = camera.x;
    sim.camY = camera.y;
    if (spec.action !== 'dusk') return;
    const night = 0.5 - 0.5 * Math.cos(frame / 40);
    sim.light = hex(1 - 0.7 * night, 1 - 0.6 * night, 1 - 0.3 * night);
    sim.roof = 0.5 + 0.45 * Math.cos(frame / 15);
  }

  function step() {
    action.step();
    follow();
  }

  /** Starts again and replays up to `frame`. */
  function seek(frame) {
    action.restart(createRandom(7, spec.seed));
    while (action.frame < frame) action.step();
    follow();
  }

  seek(0);
  return sim;
}
