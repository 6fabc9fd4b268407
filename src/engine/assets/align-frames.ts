// An entity stretches each frame to its sprite's size, and flips it about its middle. So frames of
// several sizes get transparent borders, until all have one size with the pivot on its middle line.
import type { Point, Size } from '../math/rect.ts';
import type { Draw } from '../pictures/canvas.ts';
import { cutoutOfDrawing } from '../pictures/cutout.ts';
import type { Frame } from '../pictures/frame.ts';
import { sheetAnchors } from './region.ts';

/** The common size, and where the pivot is in it as fractions. */
export interface Alignment extends Size {
  anchor: Point;
  /** Where the top-left corner of one of the frames goes. */
  cornerOf(frame: Frame): Point;
  /** One of the frames, with its borders added. */
  align(frame: Frame): Frame;
}

/** `pivot` is in the pixels of the first frame. Without one, each frame has its own anchor. */
export function alignFrames(frames: readonly Frame[], pivot?: Point): Alignment {
  const [first] = frames;
  const pivotOf = (frame: Frame): Point => {
    const { width, height } = frame;
    // Frames of other sizes share the bottom middle of the first one.
    if (pivot) {
      return { x: pivot.x + (width - first.width) / 2, y: pivot.y + height - first.height };
    }
    const { x, y } = sheetAnchors.get(frame) ?? { x: 0.5, y: 1 };
    return { x: Math.round(2 * x * width) / 2, y: Math.round(y * height) };
  };
  // How far any frame reaches from the pivot.
  let [side, above, below] = [0, 0, 0];
  for (const frame of frames) {
    const { x, y } = pivotOf(frame);
    side = Math.max(side, x, frame.width - x);
    above = Math.max(above, y);
    below = Math.max(below, frame.height - y);
  }
  const size = { width: Math.ceil(2 * side), height: Math.ceil(above + below) };
  const cornerOf = (frame: Frame): Point => {
    const { x, y } = pivotOf(frame);
    return { x: Math.floor(side - x), y: Math.floor(above - y) };
  };
  const align = (frame: Frame): Frame => {
    if (frame.width === size.width && frame.height === size.height) return frame;
    const { x, y } = cornerOf(frame);
    const draw: Draw = (context) =>
      context.drawImage(frame.image, x + frame.trim.x, y + frame.trim.y);
    return frame.copy(`at ${[x, y, size.width, size.height]}`, size, () =>
      cutoutOfDrawing(size, draw),
    );
  };
  return { ...size, anchor: { x: 0.5, y: above / size.height }, cornerOf, align };
}
