// The image layers of the side-on forest: a sky, five wooded ridges and three sheets of rain.
// Each is a picture for `paint`, with its parallax and its `top` on screen at mid camera height.
import { SCREEN } from '../lib/geometry.js';
import { createRandom } from '../lib/random.js';
import { SIDE_ON } from '../lib/sim.js';

/** The rows at the top of a ridge that hold its skyline. It is solid below them. */
const SKYLINE = 64;
const TREE_WIDTH = 32;
const RAIN_SIZE = 256;

const SKY = {
  name: 'sky',
  ...SCREEN,
  opaque: true,
  top: 0,
  parallax: 0,
  shapesAt: (cell, x, y) => [[120 + y / 6, 170 + y / 10, 240, 1]],
};

function ridge(nearness, random) {
  const width = 1024 - 64 * nearness;
  const top = 110 + 75 * nearness;
  const tips = Array.from({ length: width / TREE_WIDTH }, () => random() * (SKYLINE - 24));
  const color = [140 - 28 * nearness, 175 - 25 * nearness, 190 - 34 * nearness];
  return {
    name: `ridge${nearness + 1}`,
    width,
    height: SCREEN.height + SIDE_ON.bob - top,
    top,
    parallax: (12 + 16 * nearness) / 100,
    repeatx: true,
    shapesAt(cell, x, y) {
      const fromTrunk = Math.abs((x % TREE_WIDTH) - TREE_WIDTH / 2);
      const skyline = tips[Math.floor(x / TREE_WIDTH)] + 1.4 * fromTrunk;
      return [[...color, Math.max(0, Math.min(1, y - skyline))]];
    },
  };
}

function rain(nearness, random) {
  const starts = Array.from({ length: RAIN_SIZE }, () => random() < 0.4 && random() * RAIN_SIZE);
  return {
    name: `rain${nearness + 1}`,
    width: RAIN_SIZE,
    height: RAIN_SIZE,
    top: 0,
    parallax: (12 + 2 * nearness) / 10,
    repeatx: true,
    repeaty: true,
    shapesAt(cell, x, y) {
      const start = starts[Math.floor(x + y / 4) % RAIN_SIZE];
      const wet = start && (y + start) % RAIN_SIZE < 12 + 6 * nearness;
      return wet ? [[215, 230, 255, 0.3 + 0.1 * nearness]] : [];
    },
  };
}

/** The pictures that go behind the map's tiles, and those that go in front of its sprites. */
export function sceneryOf(spec) {
  if (spec.kind !== 'side-on') return { behind: [], inFront: [] };
  const random = createRandom(11, spec.seed);
  const several = (length, make) => Array.from({ length }, (_, i) => make(i, random));
  return { behind: [SKY, ...several(5, ridge)], inFront: several(spec.rain ? 3 : 0, rain) };
}
