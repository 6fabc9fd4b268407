// The least that drawImage can cost: one opaque full-screen picture, then the visible sprites from
// lists culled and sorted before the clock starts. The backdrop is one fixed screen of ground, so it
// differs from the others' by design.
// Sprites are one ImageBitmap each. Variants: `canvas` (one canvas each), `atlas` (sub-rectangles of
// an <img>), `bitmapatlas` (of an ImageBitmap), `alpha` (screen and backdrop keep an alpha channel).
import { createCanvas } from '../lib/canvas.js';
import { inView, SCREEN } from '../lib/geometry.js';
import { createSim, MAX_FRAME } from '../lib/sim.js';
import { follow, loadMapAndSheets, objectsOf, spawn, VARIANTS } from '../lib/tiled.js';

const createContext = (size, alpha) => createCanvas(size).getContext('2d', { alpha });

function paintBackdrop(tiles, { width, height }, alpha) {
  const ground = createContext(SCREEN, alpha);
  for (let y = 0; y < SCREEN.height; y += height) {
    for (let x = 0; x < SCREEN.width; x += width) {
      ground.drawImage(tiles, 0, 0, width, height, x, y, width, height);
    }
  }
  return createImageBitmap(ground.canvas);
}

async function cutCells(source, { width, height }, variant) {
  const sheet = variant === 'bitmapatlas' ? await createImageBitmap(source) : source;
  const cells = [];
  for (let sheetX = 0; sheetX < VARIANTS * width; sheetX += width) {
    const cut = createContext({ width, height }, true);
    cut.drawImage(sheet, -sheetX, 0);
    const image = variant === 'canvas' ? cut.canvas : await createImageBitmap(cut.canvas);
    cells.push({ sheet, sheetX, width, height, image });
  }
  return cells;
}

/** For each frame, the cell, screen x and screen y of every visible sprite, back to front. */
function planFrames(spec, map) {
  const scene = spawn(spec, objectsOf(map), (object) => object);
  const lists = [];
  for (const sim = createSim(spec); sim.frame <= MAX_FRAME; sim.step()) {
    follow(sim, scene.movers);
    const list = scene.all
      .filter(({ x, y, width, height }) => inView(sim, x, y, width, height))
      .sort((first, second) => first.y - second.y)
      .flatMap(({ sheet, variant, x, y, height }) => [
        variant + (sheet === 'movers' ? VARIANTS : 0),
        x - sim.camX,
        y - height - sim.camY,
      ]);
    lists.push(Int16Array.from(list));
  }
  return lists;
}

export default async function create({ sim, spec, tmj, variant }) {
  const [map, tiles, props, movers] = await loadMapAndSheets(tmj);
  const alpha = variant === 'alpha';
  const atlas = variant?.endsWith('atlas');
  const context = createContext(SCREEN, alpha);
  context.imageSmoothingEnabled = false;
  const backdrop = await paintBackdrop(tiles, spec.tile, alpha);
  const cells = [
    ...(await cutCells(props, spec.prop, variant)),
    ...(await cutCells(movers, spec.mover, variant)),
  ];
  const lists = planFrames(spec, map);

  function frame() {
    const list = lists[sim.frame];
    context.drawImage(backdrop, 0, 0);
    for (let i = 0; i < list.length; i += 3) {
      const cell = cells[list[i]];
      if (atlas) {
        const { sheet, sheetX, width, height } = cell;
        context.drawImage(sheet, sheetX, 0, width, height, list[i + 1], list[i + 2], width, height);
      } else {
        context.drawImage(cell.image, list[i + 1], list[i + 2]);
      }
    }
  }
  return { canvas: document.body.appendChild(context.canvas), frame };
}
