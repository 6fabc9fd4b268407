// Draws an image cache: a square for each image, and a bar of its memory against the budget.
import { INK, Pen } from '../../debug/pen.ts';
import { rect, type Locator } from '../../engine/index.ts';

const STATES = {
  pinned: { label: 'pinned', color: INK.yellow },
  decoded: { label: 'kept', color: INK.blue },
  compressed: { label: 'evicted', color: '#37304a' },
};
/** As fractions of the width. */
const LEGEND_PLACES = [0, 0.37, 0.66];
/** Bytes at the bar's far end. */
const FULL_SCALE = 8 * 2 ** 20;
/** CSS pixels. */
const MARGIN = 12;
const HEIGHT = 170;
const SQUARES_HEIGHT = 84;

export function drawCache(context: CanvasRenderingContext2D, stats: Locator['stats']): void {
  const unit = devicePixelRatio;
  const width = context.canvas.width / unit - 2 * MARGIN;
  const top = context.canvas.height / unit - HEIGHT;
  const pen = new Pen(context, unit, { x: -MARGIN, y: -top });
  const fill = (color: string, x: number, y: number, across: number, down: number): void => {
    context.fillStyle = color;
    context.fillRect((MARGIN + x) * unit, (top + y) * unit, across * unit, down * unit);
  };
  fill(`${INK.dark}ee`, -MARGIN, 0, width + 2 * MARGIN, HEIGHT);

  Object.entries(STATES).forEach(([state, { label, color }], at) => {
    const count = stats.images.filter((image) => image.state === state).length;
    const x = width * LEGEND_PLACES[at];
    fill(color, x, 10, 16, 16);
    pen.label(`${count} ${label}`, { x: x + 20, y: 19 }, INK.white, 'left');
  });

  const side = Math.min(
    26,
    Math.floor(Math.sqrt((width * SQUARES_HEIGHT * 0.8) / stats.images.length)),
  );
  const columns = Math.floor(width / side);
  stats.images.forEach(({ state }, at) => {
    fill(
      STATES[state].color,
      (at % columns) * side,
      36 + Math.floor(at / columns) * side,
      side - 2,
      side - 2,
    );
  });

  const along = (bytes: number): number => Math.min(bytes / FULL_SCALE, 1) * width;
  const bar = rect(0, HEIGHT - 40, width, 28);
  fill(STATES.compressed.color, 0, bar.y, width, bar.height);
  fill(STATES.decoded.color, 0, bar.y, along(stats.decodedBytes), bar.height);
  fill(STATES.pinned.color, 0, bar.y, along(stats.pinnedBytes), bar.height);
  if (stats.budget > FULL_SCALE) return;
  const x = along(stats.budget);
  fill(INK.white, x - 2, bar.y - 5, 4, bar.height + 10);
  pen.label(
    ' budget ',
    { x, y: bar.y + bar.height / 2 },
    INK.white,
    x > width / 2 ? 'right' : 'left',
  );
}
