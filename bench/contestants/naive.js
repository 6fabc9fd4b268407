// The tutorial version, and the reference picture: test every tile and entity against the camera,
// Array.sort, one drawImage each. Zoomed, it draws one pixel per art pixel and scales that once.
import { createCanvas } from '../lib/canvas.js';
import { cellCorner, inView, SCREEN, viewSize } from '../lib/geometry.js';
import { copiesInView, loadImageLayers } from '../lib/image-layers.js';
import { COLUMNS, follow, loadMapAndSheets, objectsOf, spawn, tileLayers } from '../lib/tiled.js';

export default async function create({ sim, spec, tmj }) {
  const [map, tiles, props, movers] = await loadMapAndSheets(tmj);
  const imageLayers = await loadImageLayers(map);
  const canvas = document.body.appendChild(createCanvas(SCREEN));
  const view = spec.zoom === 1 ? canvas : createCanvas(viewSize(spec));
  const screen = canvas.getContext('2d');
  const context = view.getContext('2d');
  const layers = tileLayers(map);
  const scene = spawn(spec, objectsOf(map), ({ sheet, variant, x, y, width, height }) => {
    return { image: { props, movers }[sheet], sheetX: variant * width, x, y, width, height };
  });

  function drawImageLayers(inFront) {
    for (const layer of imageLayers) {
      if (layer.inFront !== inFront) continue;
      for (const { x, y } of copiesInView(sim, layer)) {
        context.drawImage(layer.bitmap, x - sim.camX, y - sim.camY);
      }
    }
  }

  function drawTiles({ data }) {
    const { camX, camY, viewWidth, viewHeight } = sim;
    const {
      columns,
      rows,
      tile: { width, height },
    } = spec;
    const isometric = spec.kind === 'isometric';
    // How far the next cell of a row is from the last.
    const stepX = isometric ? width / 2 : width;
    const stepY = isometric ? height / 2 : 0;
    for (let row = 0; row < rows; row++) {
      const first = cellCorner(spec, 0, row);
      const [left, top] = [first.x - camX, first.y - camY];
      for (let column = 0; column < columns; column++) {
        const id = data[row * columns + column] - 1;
        const x = left + column * stepX;
        const y = top + column * stepY;
        if (id < 0 || x <= -width || y <= -height || x >= viewWidth || y >= viewHeight) continue;
        const sheetX = (id % COLUMNS) * width;
        const sheetY = Math.floor(id / COLUMNS) * height;
        context.drawImage(tiles, sheetX, sheetY, width, height, x, y, width, height);
      }
    }
  }

  function drawSprites() {
    const visible = scene.all.filter(({ x, y, width, height }) => inView(sim, x, y, width, height));
    visible.sort((first, second) => first.y - second.y);
    for (const { image, sheetX, x, y, width, height } of visible) {
      const [left, top] = [x - sim.camX, y - height - sim.camY];
      context.drawImage(image, sheetX, 0, width, height, left, top, width, height);
    }
  }

  function frame() {
    follow(sim, scene.movers);
    context.clearRect(0, 0, view.width, view.height);
    drawImageLayers(false);
    layers.forEach(drawTiles);
    drawSprites();
    drawImageLayers(true);
    if (view === canvas) return;
    screen.imageSmoothingEnabled = false;
    screen.drawImage(view, 0, 0, view.width * spec.zoom, view.height * spec.zoom);
  }
  return { canvas, frame };
}
