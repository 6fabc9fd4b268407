// A sprite at some size, flip and turn: all of its geometry but where it stands.
import { Shape, transformOutline } from '../collision/shape.ts';
import type { BoxSize } from '../depth/box.ts';
import { apply, applyToAll, chain, isUpright, matrix, type Matrix } from '../math/matrix.ts';
import { boundsOf, cornersOf, rect, type Point, type Rect, type Size } from '../math/rect.ts';
import type { Sprite } from './sprite.ts';

/**
 * A picture is drawn this far to the right and down, in pixels. So a screen pixel whose centre
 * falls exactly between two of the art's takes the first, as in Tiled. The two
 * differ, or the move would be along the lines of a picture that is turned by 45 degrees.
 */
const TIE_BREAK = { x: 1 / 512, y: 1 / 1024 };

/** Offsets are in world pixels from the anchor. Poses never change, so they can be shared. */
export class Pose {
  readonly sprite: Sprite;
  /** The whole screen pixels that hold the untrimmed picture, as offsets. */
  readonly area: Rect;
  /** From the picture's pixels to the area's, which count from its top-left corner. */
  readonly intoArea: Matrix;
  /** Is it at most flipped or turned by quarters, so that every pixel stays one pixel? */
  readonly isOnlyFlipped: boolean;
  /** The offset of the picture's own top-left corner. */
  readonly #originX: number;
  readonly #originY: number;
  #shape: Shape | undefined;
  #shapeFor: Matrix | undefined;

  /** `by` takes the picture's pixels to offsets. `grid` is an offset on the corner of a screen pixel. */
  constructor(sprite: Sprite, by: Matrix, grid: Point) {
    const { a, b, c, d, e, f } = by;
    const area = nearestPixels(boundsUnder(by, sprite.frame), grid);
    this.sprite = sprite;
    this.area = area;
    this.intoArea = matrix(a, b, c, d, e - area.x + TIE_BREAK.x, f - area.y + TIE_BREAK.y);
    this.isOnlyFlipped = isUpright(by) && Math.abs(a + b) === 1 && Math.abs(c + d) === 1;
    this.#originX = e;
    this.#originY = f;
  }

  /** From the picture's pixels to offsets. A frame seldom needs it, so it is not kept. */
  get matrix(): Matrix {
    const { a, b, c, d } = this.intoArea;
    return matrix(a, b, c, d, this.#originX, this.#originY);
  }

  /** The exact rectangle that holds the untrimmed picture. */
  get bounds(): Rect {
    return boundsUnder(this.matrix, this.sprite.frame);
  }

  /** A side of `box`, 0 if unset. Sides that came with the sprite follow its scale and flip. */
  boxSide(box: BoxSize | undefined, axis: keyof BoxSize, isometric: boolean): number {
    const given = this.sprite.box;
    if (!box || box[axis] !== given?.[axis]) return box?.[axis] ?? 0;
    const { a, b, c, d } = this.matrix;
    if (axis === 'z') return given.z * Math.hypot(c, d);
    // In a mirror, the two ground axes of an isometric map change places.
    const mirrored = axis === 'x' ? given.y : given.x;
    return (isometric && a < 0 ? mirrored : given[axis]) * Math.hypot(a, b);
  }

  /** The whole pixels that the picture covers when its anchor is at `anchor`. */
  place(anchor: Point, out: Rect): void {
    const { area } = this;
    out.x = Math.round(anchor.x + area.x) | 0;
    out.y = Math.round(anchor.y + area.y) | 0;
    out.width = area.width;
    out.height = area.height;
  }

  /** From the anchor to a pivot; without one, the anchor is the pivot. */
  pivotOffset(pivot: Point | undefined, out: Point = { x: 0, y: 0 }): Point {
    if (pivot) return apply(this.matrix, pivot.x, pivot.y, out);
    out.x = out.y = 0;
    return out;
  }

  /** The rectangle that holds the picture and its solid shapes, plus 1 px for rounding. */
  extent(): Rect {
    const solid = this.sprite.outlines.flatMap(({ points }) => applyToAll(this.matrix, points));
    const { x, y, width, height } = boundsOf([...cornersOf(this.bounds), ...solid]);
    return rect(x - 1, y - 1, width + 2, height + 2);
  }

  /** What is solid, or else the whole picture, as offsets in object space. */
  shape(offsetToObject: Matrix): Shape {
    if (this.#shape && this.#shapeFor === offsetToObject) return this.#shape;
    this.#shapeFor = offsetToObject;
    const { outlines, frame } = this.sprite;
    const picture = { points: cornersOf(rect(0, 0, frame.width, frame.height)), closed: true };
    const toObject = chain(this.matrix, offsetToObject);
    const own = outlines.length > 0 ? outlines : [picture];
    return (this.#shape = new Shape(own.map((outline) => transformOutline(toObject, outline))));
  }
}

/** The rectangle that holds a picture of this size, once it is transformed. */
function boundsUnder({ a, b, c, d, e, f }: Matrix, { width, height }: Size): Rect {
  const across = Math.abs(a) * width + Math.abs(c) * height;
  const down = Math.abs(b) * width + Math.abs(d) * height;
  const x = e + (a * width + c * height - across) / 2;
  const y = f + (b * width + d * height - down) / 2;
  return rect(x, y, across, down);
}

/** Moves each edge to the nearest line of a pixel grid that has a corner at `grid`. */
function nearestPixels({ x, y, width, height }: Rect, grid: Point): Rect {
  const left = Math.round(x - grid.x + TIE_BREAK.x);
  const top = Math.round(y - grid.y + TIE_BREAK.y);
  const right = Math.round(x + width - grid.x + TIE_BREAK.x);
  const bottom = Math.round(y + height - grid.y + TIE_BREAK.y);
  return rect(left + grid.x, top + grid.y, (right - left) | 0, (bottom - top) | 0);
}
