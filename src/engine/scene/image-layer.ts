// Layers that show a few big pictures, such as Tiled's image layers.
import { Frame } from '../pictures/frame.ts';
import type { Picture } from '../depth/draw-list.ts';
import { isEmpty, type Point, type Rect } from '../math/rect.ts';
import { Layer, type LayerSettings } from './layer.ts';

/** In a layer's own pixels. x and y are the picture's top-left corner. */
export interface PlacedPicture extends Point {
  picture: Picture;
  /** If set, only what lies in this area is drawn. */
  part?: Rect;
}

export abstract class PictureLayer extends Layer {
  /** The pictures that show in `view`, back to front. */
  abstract picturesIn(view: Rect): readonly PlacedPicture[];
}

/** A small picture is repeated beforehand up to this size, to save draw calls. */
const PATTERN_SIZE = 256;

/** One picture, once or repeated. */
export class ImageLayer extends PictureLayer {
  readonly frame: Frame | undefined;
  readonly repeatX: boolean;
  readonly repeatY: boolean;
  /** What is really drawn: the frame, or a few copies of it side by side. */
  readonly #pattern: Frame | undefined;

  constructor(settings: Partial<LayerSettings>, frame?: Frame, repeatX = false, repeatY = false) {
    super(settings);
    this.frame = frame;
    this.repeatX = repeatX;
    this.repeatY = repeatY;
    if (frame && !isEmpty(frame.trim)) this.#pattern = patternOf(frame, repeatX, repeatY);
  }

  override picturesIn(view: Rect): PlacedPicture[] {
    const picture = this.#pattern;
    if (!picture) return [];
    const columns = copiesAlong(view.x, view.width, picture.width, this.repeatX);
    const rows = copiesAlong(view.y, view.height, picture.height, this.repeatY);
    return rows.flatMap((y) => columns.map((x) => ({ picture, x, y })));
  }
}

/** Where the copies that touch the view start, along one axis. */
function copiesAlong(start: number, length: number, size: number, repeat: boolean): number[] {
  const first = Math.floor(start / size);
  const count = Math.ceil((start + length) / size) - first;
  if (!repeat) return first <= 0 && first + count > 0 ? [0] : [];
  return Array.from({ length: count }, (_, copy) => (first + copy) * size);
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
