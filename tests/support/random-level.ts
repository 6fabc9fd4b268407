// A random scene that is made in code: a typed level, with painted sprites and more tile layers.
// It needs no files, so it runs in a browser as well as in Node.
import { createScene, paintSprite } from '../../src/engine/index.ts';
import { seeded } from './random.ts';

/** A disc that grows from frame to frame, or with `isOpaque` one on a filled rectangle. */
export function paintedSprite(
  { int, pick },
  width = int(6, 40),
  height = int(6, 40),
  isOpaque = false,
) {
  const [back, front] = [0, 1].map(() => `hsl(${int(0, 359)}, 70%, 50%)`);
  function paint(context, frame) {
    context.fillStyle = back;
    if (isOpaque) context.fillRect(0, 0, width, height);
    context.fillStyle = front;
    context.ellipse(width * 0.45, height / 2, width / 3 + frame, height / 2, 0, 0, 7);
    context.fill();
  }
  return paintSprite(width, height, paint, { frames: pick([1, 1, 3]), fps: int(5, 40) });
}

export function randomLevel(seed) {
  const random = seeded(seed);
  const { int, real, pick, chance } = random;
  const isometric = chance(0.3);
  const [width, height] = isometric ? [32, 16] : [16, 16];
  const tile = (tall = height) => paintedSprite(random, width, tall, !isometric);
  const legend = {
    '.': {},
    '~': tile(),
    '#': { wall: tile(pick([height, 40])) },
    '🌲': { entity: paintedSprite(random) },
    o: { entity: paintSprite(int(4, 20), int(4, 20), pick(['red', '#00ff0080'])), floor: tile() },
  };
  const symbols = [...'.....~~#🌲o', ...(chance(0.3) ? ' ' : '')];
  const columns = int(12, 30);
  const row = () => Array.from({ length: columns }, () => pick(symbols)).join('');
  const rows = Array.from({ length: int(12, 30) }, row);
  const scene = createScene({ rows, legend, floor: tile(), tileSize: width, isometric });

  for (let layers = int(0, 2); layers > 0; layers--) {
    const settings = pick([{}, { inFront: true }, { sort: 'y' }, { sort: 'box' }, { level: 1 }]);
    const layer = scene.addTileLayer({ ...settings, opacity: pick([1, 1, real(0.2, 1)]) });
    const sprite = paintedSprite(random);
    for (let left = 60; left > 0; left--) {
      layer.setTile(int(0, columns - 1), int(0, rows.length - 1), sprite);
    }
  }
  return scene;
}
