// The bar that fills while a map loads.

/** Draws in the middle of the canvas, in canvas pixels. `fraction` is from 0 to 1. */
export function drawLoadingBar(context: CanvasRenderingContext2D, fraction: number): void {
  const { width, height } = context.canvas;
  const unit = Math.ceil(Math.min(width, height) / 240);
  const length = 100 * unit;
  const left = Math.round((width - length) / 2);
  const top = Math.round(height / 2) - 2 * unit;
  context.fillStyle = '#57506b';
  context.fillRect(left - unit, top - unit, length + 2 * unit, 6 * unit);
  context.fillStyle = '#f7cf55';
  context.fillRect(left, top, Math.round(length * fraction), 4 * unit);
}
