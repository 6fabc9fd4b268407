// A frame is a draw list: pictures, back to front.
import { empty } from '../math/arrays.ts';
import { copyMatrix, matrix, type Matrix } from '../math/matrix.ts';
import { intersect, isEmpty, overlaps, rect, type Rect, type Size } from '../math/rect.ts';
import type { Coloring } from '../pictures/color.ts';
import type { Picture } from '../pictures/frame.ts';
import { Box } from './box.ts';
import type { GroundLine } from './ground-line.ts';

export type { Picture };

/** An entity or a layer. */
export interface Named {
  readonly name: string;
}

/** Drawing by game code. The context's origin is the entity's anchor; units are world pixels. */
export type CustomDraw = (context: CanvasRenderingContext2D) => void;

export interface CustomDrawing {
  draw: CustomDraw;
  /** From the space that it draws in to the screen. */
  matrix: Matrix;
}

/**
 * A turned or scaled picture is drawn this far to the right and down, in pixels. So a screen pixel
 * whose centre falls exactly between two of the art's takes the first, as in Tiled. The two differ,
 * or the move would be along the lines of a picture that is turned by 45 degrees.
 */
export const TIE_BREAK = { x: 1 / 512, y: 1 / 1024 };

const NO_BOX = new Box();

/** One picture to draw. Positions are on the screen: world pixels from the camera's top-left corner. */
export class DrawItem implements Rect {
  picture: Picture;
  /** The entity or layer that it came from. */
  source: Named;
  /** Its place and size: the rectangle around the whole picture, after any turn. */
  left: number;
  top: number;
  size: Size;
  /** Its clip: it draws only in here. That holds all that shows, unless a special sort has cut it up. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** Set if it is turned or scaled: from the picture's pixels to the screen. */
  matrix: Matrix | undefined;

  opacity = 1;
  blend: GlobalCompositeOperation = 'source-over';
  /** Its tint and fill, if it has any. */
  coloring: Coloring | undefined;
  /** What game code draws after the picture. */
  custom: CustomDrawing | undefined;

  /** The greater depth is in front. Equal depths go by `order`: the entity made first is behind. */
  depth = 0;
  order: number;
  /** The layer that it is sorted in. */
  layer: Named;

  // The rest is for cuts, slices, boxes and speed-ups. A plain frame uses none of it.

  /** Where it stands, across the screen, and how far it is lifted off the ground. */
  footX = 0;
  lift = 0;
  /** Set on each strip of a sliced picture. */
  ground: GroundLine | undefined;
  /** How many rows at the picture's bottom go under the layer's other sprites. */
  cut = 0;
  part: 'whole' | 'bottom' | 'top' = 'whole';
  /** Filled in only where the layer sorts by box. */
  box: Readonly<Box> = NO_BOX;
  #pooledMatrix: Matrix | undefined;

  constructor(picture: Picture, source: Named) {
    this.picture = this.size = picture;
    this.source = this.layer = source;
    // Set here rather than above, V8 keeps whole numbers in the item instead of boxing each one.
    this.x = this.y = this.width = this.height = this.left = this.top = this.order = 0;
  }

  /** `by` turns or scales the picture into `area`. The item's matrix also moves that to `left`, `top`. */
  setMatrix(by: Matrix, area: Rect): void {
    const onScreen = (this.matrix = copyMatrix(by, (this.#pooledMatrix ??= matrix())));
    onScreen.e += this.left - area.x + TIE_BREAK.x;
    onScreen.f += this.top - area.y + TIE_BREAK.y;
    this.size = area;
    this.x = this.left;
    this.y = this.top;
    this.width = area.width | 0;
    this.height = area.height | 0;
  }

  /** Do the picture's opaque pixels replace what is behind them? */
  get hides(): boolean {
    return !this.custom && this.opacity === 1 && this.blend === 'source-over';
  }

  /** A part of the screen where nothing behind this item shows. */
  opaqueArea(): Rect {
    if (!this.hides || this.matrix) return rect();
    const { trim, opaque } = this.picture;
    const x = this.left + trim.x + opaque.x;
    const y = this.top + trim.y + opaque.y;
    return intersect(rect(x, y, opaque.width, opaque.height), this);
  }
}

/** Trimmed in every frame, the pool would have to make new items whenever a list grew again. */
const FRAMES_TO_TRIM = 16;

/** Items come from a pool, and are used again in the next frame: copy what you want to keep. */
export class DrawList {
  /** The finished list, back to front. */
  readonly items: DrawItem[] = [];
  /** How many frames it has held. */
  frame = 0;
  readonly #pool: DrawItem[] = [];
  #used = 0;

  clear(): void {
    this.frame++;
    empty(this.items);
    // Spare items would keep the entities and scenes of earlier frames alive.
    if (this.frame % FRAMES_TO_TRIM === 0) this.#pool.length = this.#used;
    this.#used = 0;
  }

  /** Puts items in front of those that it has. */
  add(items: readonly DrawItem[]): void {
    for (const item of items) this.items.push(item);
  }

  /** An item that shows a whole picture with its top-left corner here. It is in no list yet. */
  create(picture: Picture, source: Named, left: number, top: number): DrawItem {
    const item = (this.#pool[this.#used++] ??= new DrawItem(picture, source));
    const { trim } = picture;
    item.picture = item.size = picture;
    item.source = item.layer = source;
    // `| 0` lets V8 store these as small integers. In a crowd, that shows in the benchmark.
    item.left = left | 0;
    item.top = top | 0;
    item.x = (left + trim.x) | 0;
    item.y = (top + trim.y) | 0;
    item.width = trim.width | 0;
    item.height = trim.height | 0;
    item.matrix = item.coloring = item.custom = item.ground = undefined;
    item.opacity = 1;
    item.blend = 'source-over';
    item.depth = item.order = item.lift = item.cut = 0;
    item.part = 'whole';
    return item;
  }

  /**
   * Adds to `out` a copy of the part of `item` that lies in `area`, if any does. Cuts, slices, box
   * cycles and occlusion are all made this way.
   */
  addPart(item: DrawItem, area: Rect, out: DrawItem[]): DrawItem | undefined {
    if (!overlaps(item, area) || isEmpty(item) || isEmpty(area)) return undefined;
    const part = Object.assign(this.create(item.picture, item.source, 0, 0), item);
    intersect(item, area, part);
    out.push(part);
    return part;
  }
}
