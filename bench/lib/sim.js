// The one simulation that every contestant displays: a scripted camera and wandering movers, all on
// whole pixels. Mover i has its bottom-left corner at x[i], y[i] in the world, and its anchor at
// objectX[i], objectY[i] in Tiled's object coordinates. The two differ only on isometric maps.
import { isometricX, isometricY, viewSize } from './geometry.js';
import { createRandom } from './random.js';

export const STEP_MS = 1000 / 60;
export const MAX_FRAME = 260;
/** Side-on maps, in world pixels: the camera's middle height, how far it bobs, where feet start. */
export const SIDE_ON = { cameraY: 200, bob: 40, walkTop: 800 };

const STEP_X = [2, 2, 0, -2, -2, -2, 0, 2];
const STEP_Y = [0, 2, 2, 2, 0, -2, -2, -2];

/** Rises from 0 to `max` and falls back, over and over, as `distance` grows. */
const bounce = (distance, max) => max - Math.abs((distance % (2 * max)) - max);

function placeCamera(sim, spec) {
  const roomX = spec.columns * spec.tile.width - sim.viewWidth;
  const roomY = spec.rows * spec.tile.height - sim.viewHeight;
  const travelled = spec.cameraSpeed * sim.frame;
  if (spec.kind === 'isometric') {
    // Through the middle of the diamond, so that ground always fills the view.
    const fromMiddle = travelled - (spec.cameraSpeed * MAX_FRAME) / 2;
    sim.camX = Math.floor(roomX / 2 + fromMiddle);
    sim.camY = Math.floor(roomY / 2 + fromMiddle);
    return;
  }
  sim.camX = bounce(Math.floor(roomX / 4) + travelled, roomX);
  sim.camY =
    spec.kind === 'side-on'
      ? SIDE_ON.cameraY - SIDE_ON.bob + bounce(sim.frame, 2 * SIDE_ON.bob)
      : bounce(Math.floor(roomY / 4) + travelled, roomY);
}

/** Where movers may stand, in object coordinates, or relative to the camera if `spec.inView`. */
function walkingArea(spec) {
  const { width, height } = spec.inView
    ? viewSize(spec)
    : { width: spec.columns * spec.tile.height, height: spec.rows * spec.tile.height };
  const minY = spec.kind === 'side-on' ? SIDE_ON.walkTop : spec.mover.height;
  return { maxX: width - spec.mover.width, minY, maxY: height };
}

export function createSim(spec) {
  const count = spec.movers;
  const isometric = spec.kind === 'isometric';
  const { maxX, minY, maxY } = walkingArea(spec);
  const view = viewSize(spec);
  const [walkX, walkY, x, y] = Array.from({ length: 4 }, () => new Int32Array(count));
  const heading = new Uint8Array(count);
  let random;
  const sim = {
    frame: 0,
    camX: 0,
    camY: 0,
    viewWidth: view.width,
    viewHeight: view.height,
    x,
    y,
    objectX: isometric ? walkX : x,
    objectY: isometric ? walkY : y,
    step,
    seek,
  };

  function step() {
    const frame = ++sim.frame;
    placeCamera(sim, spec);
    const offsetX = spec.inView ? sim.camX : 0;
    const offsetY = spec.inView ? sim.camY : 0;
    for (let i = 0; i < count; i++) {
      if (((frame + i) & 15) === 0) heading[i] = random() * 8;
      const nextX = walkX[i] + STEP_X[heading[i]];
      const nextY = walkY[i] + STEP_Y[heading[i]];
      if (nextX < 0 || nextX > maxX || nextY < minY || nextY > maxY) {
        heading[i] ^= 4; // the opposite of the eight
      } else {
        walkX[i] = nextX;
        walkY[i] = nextY;
      }
      x[i] = walkX[i] + offsetX;
      y[i] = walkY[i] + offsetY;
    }
    if (isometric) project();
  }

  function project() {
    for (let i = 0; i < count; i++) {
      x[i] = isometricX(spec, walkX[i], walkY[i]) - spec.mover.width / 2;
      y[i] = isometricY(walkX[i], walkY[i]);
    }
  }

  /** Starts again and replays up to `frame`. */
  function seek(frame) {
    random = createRandom(7, spec.seed);
    for (let i = 0; i < count; i++) {
      walkX[i] = random() * maxX;
      walkY[i] = minY + random() * (maxY - minY);
      // The projection halves x + y, so an even sum keeps the mover on whole pixels.
      if (isometric) walkY[i] += (walkX[i] + walkY[i]) % 2;
      heading[i] = random() * 8;
    }
    sim.frame = -1;
    while (sim.frame < frame) step();
  }

  seek(0);
  return sim;
}
