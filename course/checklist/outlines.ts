// Exercise 17's exhibit: a box around the part of each sprite that the engine keeps and draws.
import { spritesOf, type Running } from './counters.ts';

export function drawOutlines({ renderer, camera: { zoom } }: Running): undefined {
  const { context } = renderer;
  context.save();
  context.resetTransform();
  context.strokeStyle = '#ff40a0';
  context.lineWidth = 2;
  for (const { x, y, width, height } of spritesOf(renderer)) {
    context.strokeRect(x * zoom, y * zoom, width * zoom, height * zoom);
  }
  context.restore();
}
