// The 2D canvas fallback, one TileMap, bare entities (lighter than Actors) with z = y, built-in
// off-screen culling, physics off. Its Tiled plugin (0.32) asks for excalibur ~0.32, so the map is
// read by hand.
import {
  Engine,
  Entity,
  Flags,
  GraphicsComponent,
  ImageSource,
  SpriteSheet,
  TileMap,
  TransformComponent,
  vec,
} from 'excalibur';
import { SCREEN } from '../lib/geometry.js';
import { STEP_MS } from '../lib/sim.js';
import {
  COLUMNS,
  loadJson,
  objectsOf,
  sheetUrl,
  spawn,
  tileLayers,
  VARIANTS,
} from '../lib/tiled.js';

async function loadSheet(name, { width, height }, columns, rows) {
  const image = new ImageSource(sheetUrl(name));
  await image.load();
  const grid = { columns, rows, spriteWidth: width, spriteHeight: height };
  return SpriteSheet.fromImageSource({ image, grid }).sprites;
}

function place(transform, x, y) {
  transform.pos.setTo(x, y);
  transform.z = y;
  return transform;
}

export default async function create({ sim, spec, tmj }) {
  Flags.useCanvasGraphicsContext();
  const engine = new Engine({
    ...SCREEN,
    antialiasing: false,
    physics: false,
    enableCanvasTransparency: false,
    suppressPlayButton: true,
    suppressConsoleBootMessage: true,
  });
  const clock = engine.debug.useTestClock();
  const [map, tiles, props, movers] = await Promise.all([
    loadJson(tmj),
    loadSheet('tiles', spec.tile, COLUMNS, 3),
    loadSheet('props', spec.prop, VARIANTS, 1),
    loadSheet('movers', spec.mover, VARIANTS, 1),
  ]);
  await engine.start();
  const scene = engine.currentScene;
  const tileMap = new TileMap({
    tileWidth: map.tilewidth,
    tileHeight: map.tileheight,
    rows: map.height,
    columns: map.width,
  });
  for (const { data } of tileLayers(map)) {
    data.forEach((gid, i) => gid && tileMap.tiles[i].addGraphic(tiles[gid - 1]));
  }
  scene.add(tileMap);
  const things = spawn(spec, objectsOf(map), ({ sheet, variant, x, y }) => {
    const transform = place(new TransformComponent(), x, y);
    const graphics = new GraphicsComponent({ anchor: vec(0, 1) });
    graphics.use({ props, movers }[sheet][variant]);
    scene.add(new Entity([transform, graphics]));
    return transform;
  });

  function frame() {
    things.movers.forEach((transform, i) => place(transform, sim.x[i], sim.y[i]));
    scene.camera.pos = vec(sim.camX + SCREEN.width / 2, sim.camY + SCREEN.height / 2);
    scene.camera.pos.clone(scene.camera.drawPos); // else culling lags the camera by a frame
    clock.step(STEP_MS);
  }
  return { canvas: engine.canvas, frame };
}
