// A layer that shows one picture, once or repeated.
import { Frame } from '../assets/frame.ts';
import { isEmpty } from '../math/rect.ts';
import { Layer, type LayerSettings } from './layer.ts';

/** A small picture is repeated beforehand up to this size, to save draw calls. */
const PATTERN_SIZE = 256;

export class ImageLayer extends Layer {
  readonly frame: Frame | undefined;
  readonly repeatX: boolean;
  readonly repeatY: boolean;
  /** What is really drawn: the frame, or a few copies of it side by side. */
  readonly pattern: Frame | undefined;

  constructor(settings: Partial<LayerSettings>, frame?: Frame, repeatX = false, repeatY = false) {
    super(settings);
    this.frame = frame;
    this.repeatX = repeatX;
    this.repeatY = repeatY;
    this.pattern = frame && !isEmpty(frame.trim) ? patternOf(frame, repeatX, repeatY) : undefined;
  }
}

function patternOf(frame: Frame, repeatX: boolean, repeatY: boolean): Frame {
  const { width, height, trim } = frame;
  const columns = repeatX ? Math.ceil(PATTERN_SIZE / width) : 1;
  const rows = repeatY ? Math.ceil(PATTERN_SIZE / height) : 1;
  if (columns * rows === 1) return frame;
  return Frame.paint(columns * width, rows * height, (context) => {
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        context.drawImage(frame.image, column * width + trim.x, row * height + trim.y);
      }
    }
  });
}
