// The paper box behind speech, counters and signs, and the pictures on it.
import type { Frame } from '../engine/index.ts';
import { COLORS } from './colors.ts';

export function drawPanel(
  context: CanvasFillStrokeStyles & CanvasRect,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  context.fillStyle = COLORS.brown;
  context.fillRect(x + 1, y, width - 2, height);
  context.fillRect(x, y + 1, width, height - 2);
  context.fillStyle = COLORS.sand;
  context.fillRect(x + 1, y + 1, width - 2, height - 2);
  context.fillStyle = COLORS.paper;
  context.fillRect(x + 1, y + 1, width - 2, height - 3);
}

/** x and y are the top-left of the whole picture, clear margins included. */
export function drawFrame(
  context: CanvasRenderingContext2D,
  frame: Frame,
  x: number,
  y: number,
): void {
  context.drawImage(frame.image, x + frame.trim.x, y + frame.trim.y);
}
