// TileEngine, which bakes all layers into one map-sized canvas, and a Scene with cullObjects.
// Its depthSort compares top edges whatever the anchor, so feet are compared instead; the variant
// `depthsort` shows why. It has no isometric maps. Zoom is a scale on its context.
import { depthSort, init, Scene, Sprite, TileEngine } from 'kontra';
import { createCanvas } from '../lib/canvas.js';
import { SCREEN } from '../lib/geometry.js';
import { copiesInView, loadImageLayers } from '../lib/image-layers.js';
import {
  cutSprites,
  follow,
  loadMapAndSheets,
  objectsOf,
  spawn,
  tileLayers,
} from '../lib/tiled.js';

export default async function create({ sim, spec, tmj, variant }) {
  const [map, tiles, props, movers] = await loadMapAndSheets(tmj);
  const { canvas, context } = init(document.body.appendChild(createCanvas(SCREEN)));
  const tilesets = [{ ...map.tilesets[0], image: tiles }];
  const engine = TileEngine({ ...map, layers: tileLayers(map), tilesets });
  const images = await cutSprites(spec, props, movers);
  const anchor = { x: 0, y: 1 };
  const sprites = spawn(spec, objectsOf(map), ({ sheet, variant, x, y }) =>
    Sprite({ x, y, anchor, image: images[sheet][variant] }),
  );
  const scene = Scene({
    id: 'game',
    objects: sprites.all,
    cullObjects: true,
    sortFunction: variant === 'depthsort' ? depthSort : (first, second) => first.y - second.y,
  });
  if (spec.zoom !== 1) {
    const { viewWidth: width, viewHeight: height } = sim;
    Object.assign(scene.camera, { width, height, centerX: width / 2, centerY: height / 2 });
    context.scale(spec.zoom, spec.zoom);
    context.imageSmoothingEnabled = false;
  }
  const imageLayers = await loadImageLayers(map);
  for (const layer of imageLayers) layer.sprite = Sprite({ image: layer.bitmap });

  function renderImageLayers(inFront) {
    for (const layer of imageLayers) {
      if (layer.inFront !== inFront) continue;
      for (const { x, y } of copiesInView(sim, layer)) {
        Object.assign(layer.sprite, { x: x - sim.camX, y: y - sim.camY }).render();
      }
    }
  }

  // No scene.update(), as nothing has a velocity, and no clear, as the ground is opaque.
  function frame() {
    follow(sim, sprites.movers);
    engine.sx = sim.camX;
    engine.sy = sim.camY;
    scene.lookAt({ x: sim.camX + sim.viewWidth / 2, y: sim.camY + sim.viewHeight / 2 });
    renderImageLayers(false);
    engine.render();
    scene.render();
    renderImageLayers(true);
  }
  return { canvas, frame };
}
