// A sprite at some size, flip and turn: all of its geometry but where it stands.
import { Shape, transformOutline } from '../collision/shape.ts';
import type { BoxSize } from '../depth/box.ts';
import { TIE_BREAK } from '../depth/draw-list.ts';
import { apply, applyToAll, chain, copyMatrix, isUpright, matrix } from '../math/matrix.ts';
import type { Matrix } from '../math/matrix.ts';
import { boundsOf, cornersOf, grown, rect, setRect } from '../math/rect.ts';
import type { Point, Rect, Size } from '../math/rect.ts';
import type { Sprite } from './sprite.ts';

/** Offsets are in world pixels from the anchor. */
export class Pose {
  readonly sprite: Sprite;
  /** From the picture's pixels to offsets. */
  readonly matrix = matrix();
  /** The whole screen pixels that hold the untrimmed picture, as offsets. */
  readonly area = rect();
  /** Does every pixel stay one pixel? So it does at rest, flipped, or turned by quarters. */
  isPixelForPixel = true;
  readonly #grid: Point;
  #shape: Shape | undefined;
  #shapeFor: Matrix | undefined;

  /** `grid` is an offset that lies on the corner of a screen pixel. */
  constructor(sprite: Sprite, grid: Point) {
    this.sprite = sprite;
    this.#grid = grid;
  }

  /** Takes on a matrix. Each edge of the area goes to the nearest line between pixels. */
  set(by: Matrix): this {
    const { a, b, c, d } = copyMatrix(by, this.matrix);
    const { x, y, width, height } = boundsUnder(by, this.sprite.frame);
    const grid = this.#grid;
    const left = Math.round(x - grid.x + TIE_BREAK.x);
    const top = Math.round(y - grid.y + TIE_BREAK.y);
    const right = Math.round(x + width - grid.x + TIE_BREAK.x);
    const bottom = Math.round(y + height - grid.y + TIE_BREAK.y);
    setRect(this.area, left + grid.x, top + grid.y, (right - left) | 0, (bottom - top) | 0);
    this.isPixelForPixel = isUpright(by) && Math.abs(a + b) === 1 && Math.abs(c + d) === 1;
    this.#shape = undefined;
    return this;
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
  pivotOffset(pivot: Point | undefined): Point {
    return pivot ? apply(this.matrix, pivot.x, pivot.y) : { x: 0, y: 0 };
  }

  /** The rectangle that holds the picture and its solid shapes, plus 1 px for rounding. */
  extent(): Rect {
    const solid = this.sprite.outlines.flatMap(({ points }) => applyToAll(this.matrix, points));
    return grown(boundsOf([...cornersOf(this.bounds), ...solid]), 1);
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
