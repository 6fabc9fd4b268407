// The files of a random map that uses every feature at once.
import { seeded } from './random.ts';
import { line, mapFiles, objects, pivot, tiles } from './scenes.ts';

const FLAGS = [0, 0, 0, 1, 2, 3, 4, 5, 6, 7].map((bits) => bits * 2 ** 29);

/**
 * A `calm` one has no parallax and no crowd, so that most of a frame is like the last. In a
 * `crowded` one, a thin or a deep crowd stands right on the ground.
 */
export function randomWorld(seed, { calm = false, crowded = false } = {}) {
  const random = seeded(seed);
  const { int, real, chance, pick } = random;
  const sometimes = (odds, value) => (chance(odds) ? value : {});
  const orientation = pick([
    'orthogonal',
    'orthogonal',
    'isometric',
    'staggered',
    'hexagonal',
    'oblique',
  ]);
  const [tilewidth, tileheight] = orientation === 'orthogonal' ? [16, 16] : [32, 16];
  const [columns, rows] = [int(10, 40), int(10, 40)];

  const pictures = [
    ...[1, 2].map(() => ({ size: [tilewidth, tileheight], color: paint(random, 'opaque') })),
    ...[1, 2, 3].map(() => blob(random, tilewidth, tileheight)),
    ...[1, 2, 3].map(() => blob(random, int(5, 70), int(5, 70))),
    blob(random, int(150, 190), int(150, 190)),
  ];
  pictures[1].animation = [0, 1, 2].map((tileid) => ({ tileid, duration: int(20, 200) }));
  pictures[5].animation = [5, 6].map((tileid) => ({ tileid, duration: int(20, 200) }));
  pictures[6].shapes = [
    pivot(real(0, 9), real(0, 30)),
    line(
      'polyline',
      [
        [0, 9],
        [60, 40],
      ],
      { name: 'baseline' },
    ),
  ];

  const look = () => ({
    ...sometimes(0.15, { opacity: real(0.2, 1) }),
    ...sometimes(0.15, { tintcolor: pick(['#ff8040', '#80c0ffff']) }),
    ...sometimes(0.2, { offsetx: real(-40, 40), offsety: int(-40, 40) }),
    ...sometimes(calm ? 0 : 0.2, { parallaxx: real(0, 1.5), parallaxy: real(0, 1.5) }),
    ...sometimes(0.05, { mode: pick(['multiply', 'screen']) }),
  });
  const level = () => sometimes(0.2, { level: int(1, 2) });
  const tileLayer = (fill, largest, properties) => {
    const cell = () => (chance(fill) ? int(1, largest) + pick(FLAGS) : 0);
    const data = Array.from({ length: rows }, () => Array.from({ length: columns }, cell));
    return tiles(data, { ...look(), properties });
  };
  const object = (gid) => ({
    gid: gid + pick(FLAGS),
    x: real(0, 400),
    y: chance(0.3) ? 100 : real(0, 400),
    ...sometimes(calm ? 0.002 : 0.1, { width: real(4, 80), height: real(4, 80) }),
    ...sometimes(calm ? 0.002 : 0.1, { rotation: pick([90, 180, real(0, 360)]) }),
    ...sometimes(0.1, { opacity: real(0, 1) }),
    properties: {
      ...sometimes(0.1, { cut: int(1, 20) }),
      ...sometimes(0.15, { slice: int(3, 12) }),
      ...sometimes(0.3, { boxX: int(1, 40), boxY: int(1, 40), boxZ: int(1, 40) }),
      ...sometimes(0.1, { z: int(1, 30) }),
      ...(chance(0.3) ? level() : {}),
    },
  });
  const objectLayer = (list) =>
    objects(list, { ...look(), properties: { sort: pick(['y', 'y', 'none', 'box']), ...level() } });
  const some = (count, make) => Array.from({ length: count }, make);
  const others = [
    () => tileLayer(real(0, 1), 5, level()),
    () => tileLayer(0.05, 8, level()),
    () => tileLayer(0.05, 8, { sort: pick(['y', 'box']) }),
    () => objectLayer(some(int(0, 40), () => object(int(3, 9)))),
    () => ({
      type: 'imagelayer',
      image: `${int(6, 8)}.png`,
      repeatx: chance(0.5),
      repeaty: chance(0.3),
      ...look(),
    }),
    () => ({ type: 'group', layers: [tileLayer(0.3, 5, {})], ...look() }),
  ];
  // Dense enough for the span painter to take over.
  const crowd = (count = 900, largest = 5) =>
    objects(
      some(count, () => ({ gid: int(3, largest) + pick(FLAGS), x: int(0, 250), y: int(0, 250) })),
    );

  return mapFiles({
    ...{ orientation, tilewidth, tileheight, width: columns, height: rows, pictures },
    ...{ hexsidelength: 8, skewx: int(-8, 8), skewy: int(-4, 4) },
    renderorder: pick(['right-down', 'right-up', 'left-down', 'left-up']),
    staggeraxis: pick(['x', 'y']),
    staggerindex: pick(['odd', 'even']),
    backgroundcolor: pick(['#204060', '#80ff00ff']),
    tileset: sometimes(0.3, { tileoffset: { x: int(-20, 20), y: int(-20, 20) } }),
    layers: [
      ...(chance(0.8) ? [tileLayer(1, 2, {})] : []),
      ...(crowded ? [crowd(pick([150, 900]), pick([5, 8]))] : []),
      ...some(int(1, 4), () => pick(others)()),
      objectLayer(some(calm ? 80 : 30, () => object(int(3, 9)))),
      ...(chance(calm ? 0 : 0.3) ? [crowd()] : []),
    ],
  });
}

function paint({ int }, edge, width = 0, height = 0) {
  const [red, green, blue] = [int(0, 255), int(0, 255), int(0, 255)];
  return (x, y) => {
    const away = edge === 'opaque' ? 0 : Math.hypot((2 * x) / width - 0.9, (2 * y) / height - 1.1);
    const alpha = away < 0.85 ? 255 : away < 0.95 && edge === 'soft' ? 128 : 0;
    return [(red + x * 9) % 256, (green + y * 9) % 256, blue, alpha];
  };
}

function blob(random, width, height) {
  return {
    size: [width, height],
    color: paint(random, random.pick(['hard', 'soft']), width, height),
  };
}
