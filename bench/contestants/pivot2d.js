// Pivot2D with its default settings, on the map as a build ships it. Besides the variants of
// lib/pivot2d.js, `tmx` and `tmj` load the map as Tiled saves it.
import { Camera, loadScene } from '../../src/engine/index.ts';
import { createCanvas } from '../lib/canvas.js';
import { SCREEN } from '../lib/geometry.js';
import { cacheMb, createRenderer } from '../lib/pivot2d.js';

export default async function create({ sim, spec, variant, tmj, tmx, built }) {
  const scene = await loadScene({ tmx, tmj }[variant] ?? built);
  const canvas = document.body.appendChild(createCanvas(SCREEN));
  const renderer = createRenderer(canvas, variant);
  const camera = new Camera();
  camera.zoom = spec.zoom;
  const movers = scene.entities.filter((entity) => entity.className === 'mover');

  function frame() {
    movers.forEach((mover, i) => {
      mover.x = sim.objectX[i];
      mover.y = sim.objectY[i];
    });
    camera.x = sim.camX;
    camera.y = sim.camY;
    renderer.draw(scene, camera);
  }
  return { canvas, frame, cacheMb };
}
