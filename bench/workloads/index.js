// The workloads. Sizes are in art pixels; `contestants` are the ones that a default run takes.
import { createRandom } from '../lib/random.js';

const size = (width, height) => ({ width, height });
const square = (cells) => ({ columns: cells, rows: cells });

const TUNED = ['naive', 'pivot2d', 'phaser:tuned', 'pixi:tuned'];
const FAST = [...TUNED, 'kontra'];
const EVERYONE = ['floor', ...FAST, 'phaser', 'pixi', 'littlejs', 'melonjs', 'excalibur'];

const TOP_DOWN = {
  kind: 'top-down',
  tile: size(32, 32),
  prop: size(64, 96),
  mover: size(32, 48),
  zoom: 1,
  cameraSpeed: 3,
  contestants: FAST,
};
const CLASSIC = { ...TOP_DOWN, contestants: EVERYONE };
const SIDE_ON = { ...TOP_DOWN, kind: 'side-on', columns: 256, rows: 30, props: 80, movers: 100 };

// In an action scene the sprites are `actors`, which lib/action-sim.js drives.
const ACTION = {
  ...TOP_DOWN,
  columns: 80,
  rows: 48,
  tile: size(16, 16),
  props: 0,
  movers: 0,
  cameraSpeed: 0,
  contestants: ['loop', 'pivot2d', 'kontra', 'phaser', 'pixi'],
};
const WALKERS = {
  ...ACTION,
  ...square(64),
  tile: size(32, 32),
  mover: size(32, 48),
  actors: 120,
  cameraSpeed: 1,
};
const CALM = { ...WALKERS, action: 'calm', columns: 50, rows: 28 };
const CHURN = {
  ...ACTION,
  action: 'churn',
  actors: 300,
  mover: size(24, 20),
  contestants: ['loop', 'pivot2d'],
};

/** Each of `kinds`, `side` and `actors` is the least and the most. The seed picks from between. */
const cast = (action, zoom, ranges) => ({ ...ACTION, action, zoom, mover: size(8, 8), ranges });

export const WORKLOADS = {
  village: { ...CLASSIC, ...square(64), props: 300, movers: 50 },
  forest: {
    ...CLASSIC,
    ...square(512),
    props: 50_000,
    movers: 2000,
    contestants: [...EVERYONE, 'pivot2d:tmj', 'pivot2d:tmx'],
  },
  // With inView the movers walk inside the view and travel with it.
  crowd: { ...CLASSIC, ...square(128), props: 2000, movers: 5000, inView: true },
  'side-on': SIDE_ON,
  'side-on-rain': { ...SIDE_ON, rain: true },
  isometric: {
    ...TOP_DOWN,
    ...square(96),
    kind: 'isometric',
    tile: size(64, 32),
    prop: size(96, 112),
    props: 500,
    movers: 1000,
    contestants: TUNED,
  },
  'pixel-art': {
    ...TOP_DOWN,
    ...square(128),
    tile: size(16, 16),
    prop: size(32, 48),
    mover: size(16, 24),
    props: 1200,
    movers: 600,
    zoom: 3,
    cameraSpeed: 1,
  },
  'zoom-1.37': { ...TOP_DOWN, ...square(128), props: 2000, movers: 1000, zoom: 1.37 },
  forest10: {
    ...TOP_DOWN,
    ...square(1619),
    props: 500_000,
    movers: 2000,
    contestants: ['naive', 'pivot2d'],
    tooBigFor: 'pivot2d:plain', // it would draw four million tiles a frame
  },
  calm: { ...CALM, spin: 4 },
  'calm-still': { ...CALM, spin: 0, contestants: ['pivot2d'] },
  bullets: { ...ACTION, action: 'bullets', actors: 900, mover: size(10, 4), zoom: 3 },
  sparks: { ...ACTION, action: 'sparks', actors: 2500, mover: size(6, 6), zoom: 3 },
  horde: { ...ACTION, action: 'horde', actors: 1400, mover: size(16, 24), zoom: 2 },
  rocks: { ...ACTION, action: 'rocks', actors: 450, mover: size(44, 40) },
  dusk: {
    ...WALKERS,
    action: 'dusk',
    roof: { x: 512, y: 256, width: 448, height: 320 },
    contestants: [...ACTION.contestants, 'pivot2d:nochunks', 'pivot2d:overlay'],
  },
  painted: {
    ...ACTION,
    action: 'painted',
    actors: 80,
    mover: size(160, 240),
    smooth: true,
    cameraSpeed: 2,
    screen: size(1920, 1080),
    tile: size(128, 128),
    columns: 22,
    rows: 12,
  },
  churn: { ...CHURN, tints: true },
  'churn-large': { ...CHURN, actors: 100, mover: size(80, 64) },
  'cast-tiny': cast('turning', 3, { kinds: [20, 60], side: [8, 20], actors: [700, 1200] }),
  'cast-many': cast('turning', 2, { kinds: [24, 50], side: [20, 52], actors: [250, 400] }),
  'cast-few': cast('turning', 1, { kinds: [3, 6], side: [52, 76], actors: [130, 220] }),
  'cast-mixed': cast('turning', 1, { kinds: [20, 40], side: [8, 300], actors: [60, 110] }),
  'cast-large': cast('looming', 1, { kinds: [2, 4], side: [240, 300], actors: [5, 8] }),
  'cast-pulse': cast('horde', 2, { kinds: [24, 50], side: [16, 44], actors: [350, 700] }),
  'boss-flash': cast('flashing', 1, { kinds: [1, 1], side: [480, 540], actors: [1, 1] }),
  'boss-tint': {
    ...cast('tinting', 1, { kinds: [1, 1], side: [660, 720], actors: [1, 1] }),
    contestants: CHURN.contestants,
  },
};

/** A workload as it is run with a seed. */
export function specOf(name, seed) {
  const spec = { ...WORKLOADS[name], name, seed };
  if (!spec.ranges) return spec;
  const random = createRandom(17, seed + name.length);
  // There are as many sides from 10 to 20 as from 100 to 200.
  const pick = ([least, most]) => Math.round(least * (most / least) ** random());
  const kinds = Array.from({ length: pick(spec.ranges.kinds) }, () => {
    const side = pick(spec.ranges.side);
    return size(side, Math.max(8, Math.round(side * (0.75 + 0.25 * random()))));
  });
  return { ...spec, kinds, actors: pick(spec.ranges.actors), pictures: pick([6, 10]) };
}
