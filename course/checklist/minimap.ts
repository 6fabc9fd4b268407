// The whole map in small: a dot for each entity, green where isOnCamera says yes.
import { isOnCamera } from '../../src/engine/index.ts';
import type { Running } from './counters.ts';

const WIDTH = 286;
const canvas = document.createElement('canvas');

export function drawMinimap({ scene, camera }: Running): HTMLElement {
  const small = (pixels: number): number => Math.round((pixels * WIDTH) / scene.bounds.width);
  canvas.width = WIDTH;
  canvas.height = small(scene.bounds.height);
  const context = canvas.getContext('2d');
  if (!context) return canvas;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.translate(-small(scene.bounds.x), -small(scene.bounds.y));

  for (const { bounds } of scene.entities) {
    context.fillStyle = isOnCamera(bounds, camera) ? '#8fe07a' : '#4a4460';
    context.fillRect(
      small(bounds.x + bounds.width / 2) - 1,
      small(bounds.y + bounds.height / 2) - 1,
      2,
      2,
    );
  }
  const { x, y, width, height } = camera.view;
  context.strokeStyle = 'white';
  context.lineWidth = 3;
  context.strokeRect(small(x) + 0.5, small(y) + 0.5, small(width), small(height));
  return canvas;
}
