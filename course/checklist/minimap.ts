// The whole map in small: a dot for each entity, green where isOnCamera says yes.
import { isOnCamera, type Camera, type Scene } from '../../src/engine/index.ts';

const WIDTH = 572;

export function drawMinimap(
  canvas: HTMLCanvasElement,
  scene: Scene,
  camera: Camera,
): HTMLCanvasElement {
  const scale = WIDTH / scene.bounds.width;
  canvas.width = WIDTH;
  canvas.height = scene.bounds.height * scale;
  const context = canvas.getContext('2d');
  if (!context) return canvas;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(scale, scale);
  context.translate(-scene.bounds.x, -scene.bounds.y);

  const dot = 4 / scale;
  for (const { bounds } of scene.entities) {
    context.fillStyle = isOnCamera(bounds, camera) ? '#8fe07a' : '#4a4460';
    context.fillRect(
      bounds.x + (bounds.width - dot) / 2,
      bounds.y + (bounds.height - dot) / 2,
      dot,
      dot,
    );
  }
  const { x, y, width, height } = camera.view;
  context.strokeStyle = 'white';
  context.lineWidth = 3 / scale;
  context.strokeRect(x, y, width, height);
  return canvas;
}
