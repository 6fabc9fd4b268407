// Does a graphics card draw the canvas? No browser says, so this times some large draws. A card takes
// them without keeping the page waiting. A wrong guess costs time, and never changes the picture.
import { drawBitmap } from '../../pictures/canvas.ts';

const SIDE = 512;
const DRAWS = 24;
/** No processor blends that many pixels in less. */
const LEAST_SOFTWARE_MS = 0.7;

export function isCanvasAccelerated(): boolean {
  const context = new OffscreenCanvas(SIDE, SIDE).getContext('2d');
  if (!context) return false;
  const veil = drawBitmap(context.canvas, (own) => {
    own.fillStyle = '#80808080';
    own.fillRect(0, 0, SIDE, SIDE);
  });
  const isQuick = (): boolean => {
    const start = performance.now();
    for (let draw = 0; draw < DRAWS; draw++) context.drawImage(veil, 0, 0);
    context.canvas.transferToImageBitmap().close();
    return performance.now() - start < LEAST_SOFTWARE_MS;
  };
  // The first tries also pay for setting the card up.
  const isAccelerated = isQuick() || isQuick() || isQuick();
  veil.close();
  return isAccelerated;
}
