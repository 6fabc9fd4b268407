// Boxes on an isometric map, all in view: the canvas grows with their number, so the density stays.
// One in ten slides about its plot. Every box is drawn with one call in every frame.
import { Camera, Frame, loadScene, Locator, Renderer, Sprite } from '../../src/engine/index.ts';
import { createCanvas } from '../lib/canvas.js';
import { createRandom } from '../lib/random.js';

/** The side of the ground that each box has to itself, in object pixels. */
const PLOT = 24;
const [WARM_FRAMES, FRAMES] = [60, 60];
const MAP = { type: 'map', orientation: 'isometric', tilewidth: 32, tileheight: 16, layers: [] };

async function readFile(url) {
  if (!url.endsWith('.tmj')) throw new Error('There is only the map.');
  return new TextEncoder().encode(JSON.stringify(MAP));
}

function boxSprite(x, y, z) {
  const [width, height] = [x + y, (x + y) / 2 + z];
  const frame = Frame.paint(width, height, (context) => {
    const outline = `M${y} 0 l${x} ${x / 2} v${z} l${-y} ${y / 2} l${-x} ${-x / 2} v${-z} z`;
    context.fillStyle = `hsl(${x * y * z} 50% 50%)`;
    context.fill(new Path2D(outline));
  });
  return new Sprite(frame, { anchor: { x: x / width, y: 1 }, box: { x, y, z } });
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export default async function measure({ rule, count, seed }) {
  const random = createRandom(count, seed);
  const scene = await loadScene('empty.tmj', { locator: new Locator({ readFile }) });
  scene.addLayer({ sort: rule === 'own' ? (a, b) => a.y + a.height - b.y - b.height : rule });
  const sprites = [boxSprite(16, 16, 16), boxSprite(12, 12, 48), boxSprite(20, 8, 32)];
  const side = Math.ceil(Math.sqrt(count));
  const movers = [];
  for (let n = 0; n < count; n++) {
    const home = { x: (n % side) * PLOT, y: Math.floor(n / side) * PLOT };
    const entity = scene.spawn(sprites[Math.floor(random() * sprites.length)], home);
    if (n % 10 === 0) movers.push({ entity, home, phase: random() * 7 });
  }

  const reach = side * PLOT + 64;
  const renderer = new Renderer(createCanvas({ width: 2 * reach, height: reach + 64 }));
  Object.assign(renderer.speedUps, { spans: false, reuse: false });
  const camera = Object.assign(new Camera(), { x: -reach, y: -64 });
  const times = { sort: [], draw: [] };
  for (let frame = -WARM_FRAMES; frame < FRAMES; frame++) {
    for (const { entity, home, phase } of movers) {
      entity.x = home.x + 2 * Math.cos(phase + frame / 5);
      entity.y = home.y + 2 * Math.sin(phase + frame / 5);
    }
    renderer.draw(scene, camera);
    const drawn = performance.now();
    renderer.context.getImageData(0, 0, 1, 1);
    if (renderer.stats.entities !== count) throw new Error('Some boxes are out of view.');
    if (frame < 0) continue;
    times.sort.push(renderer.stats.ms.sort);
    times.draw.push(renderer.stats.ms.paint + performance.now() - drawn);
  }
  return { sort: median(times.sort), draw: median(times.draw) };
}
