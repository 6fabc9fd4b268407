// A sprite at some size, flip and turn: everything about its picture but where it stands.
import { Frame, type Warp } from '../pictures/frame.ts';
import type { BoxSize } from '../depth/box.ts';
import type { Picture } from '../depth/draw-list.ts';
import { GroundLine } from '../depth/ground-line.ts';
import { apply, applyToAll, chain, translation, type Matrix } from '../math/matrix.ts';
import { boundsOf, cornersOf, rect, type Point, type Rect } from '../math/rect.ts';
import { Shape, transformOutline } from '../collision/shape.ts';
import type { Sprite } from './sprite.ts';

/** In pixels. The canvas scales and turns a larger picture, and cannot slice a far larger one. */
const LARGEST_COPY = 512 * 512;
const LARGEST_SLICED = 4096 * 4096;
/** A pixel's centre that falls exactly between two of the art's takes the first, as in Tiled. */
const TIE = 1 / 512;

/** The colours that an entity can be given. */
interface Colors {
  tint: string | undefined;
  fill: string | undefined;
  fillAmount: number;
}

/** Offsets are in world pixels from the anchor. Poses never change, so they can be shared. */
export class Pose {
  readonly sprite: Sprite;
  /** From the picture's pixels to offsets. */
  readonly matrix: Matrix;
  /** The rectangle that holds the whole untrimmed picture, and the same in whole screen pixels. */
  readonly bounds: Rect;
  readonly area: Rect;
  readonly canBeSliced: boolean;
  /** Whether it is drawn from a turned and scaled copy. If not, the canvas does that at each draw. */
  isCopied: boolean;
  /** At most flipped or turned by quarters, so that every pixel stays one pixel. */
  readonly #keepsPixels: boolean;
  readonly #isUnchanged: boolean;
  readonly #warp: Warp;
  #smoothWarp: Warp | undefined;
  #uncopied: WeakMap<Frame, Picture> | undefined;
  #shape: Shape | undefined;
  #shapeFor: Matrix | undefined;
  #ground: { frame: Frame; width: number; threshold: number; line: GroundLine } | undefined;

  /** `grid` is an offset that falls on the corner of a screen pixel; by default, the picture's does. */
  constructor(sprite: Sprite, matrix: Matrix, grid?: Point) {
    const { a, b, c, d } = matrix;
    const from = rect(0, 0, sprite.frame.width, sprite.frame.height);
    const bounds = boundsOf(applyToAll(matrix, cornersOf(from)));
    const area = nearestPixels(bounds, grid ?? bounds);
    const isUpright = (b === 0 && c === 0) || (a === 0 && d === 0);
    this.sprite = sprite;
    this.matrix = matrix;
    this.bounds = bounds;
    this.area = area;
    this.#keepsPixels = isUpright && Math.abs(a + b) === 1 && Math.abs(c + d) === 1;
    this.#isUnchanged = this.#keepsPixels && a === 1 && d === 1;
    this.isCopied = area.width * area.height <= LARGEST_COPY;
    this.canBeSliced = isUpright && area.width * area.height <= LARGEST_SLICED;
    const intoArea = chain(matrix, translation(TIE - area.x, TIE - area.y));
    this.#warp = { from, matrix: intoArea, width: area.width, height: area.height };
  }

  /** One frame of the sprite, ready to draw on `area` of a surface. */
  show(
    frame: Frame,
    colors: Colors | undefined,
    layerTint: string | undefined,
    surface: { scale: number; smooth: boolean },
  ): Picture {
    const isReady =
      this.#isUnchanged && frame.width === this.area.width && frame.height === this.area.height;
    // A tint needs a copy anyway. Zoomed out, thousands of things in view might each need one.
    const isWorthIt =
      this.isCopied || (Boolean(colors?.tint) && this.area.width * this.area.height < 64 * 64);
    const copies = !isReady && (this.#keepsPixels || (isWorthIt && surface.scale === 1));
    const isSmooth = surface.smooth && !this.#keepsPixels;
    let shown = isReady || copies ? frame : Frame.padded(frame);
    if (copies)
      shown = frame.transformed(
        isSmooth ? (this.#smoothWarp ??= { ...this.#warp, smooth: true }) : this.#warp,
      );
    if (colors?.tint) shown = shown.tinted(colors.tint);
    if (colors?.fill) shown = shown.filled(colors.fill, colors.fillAmount);
    if (layerTint) shown = shown.tinted(layerTint);
    return isReady || copies ? shown : (this.#uncopied?.get(shown) ?? this.#withMatrix(shown));
  }

  #withMatrix(frame: Frame): Picture {
    const { width, height } = this.area;
    const picture = {
      ...{ width, height, trim: rect(0, 0, width, height), opaque: rect() },
      matrix: Frame.matrixOf(frame, this.#warp),
      get image() {
        return frame.image;
      },
    };
    (this.#uncopied ??= new WeakMap()).set(frame, picture);
    return picture;
  }

  /** Where one frame of the sprite meets the ground, from the top-left of `area`. */
  groundLine(frame: Frame, width: number, threshold: number): GroundLine {
    const last = this.#ground;
    if (last?.frame === frame && last.width === width && last.threshold === threshold) {
      return last.line;
    }
    const toArea = chain(this.matrix, translation(-this.area.x, -this.area.y));
    const baseline = this.sprite.baseline && applyToAll(toArea, this.sprite.baseline);
    const line = GroundLine.of(frame.transformed(this.#warp), width, threshold, baseline);
    this.#ground = { frame, width, threshold, line };
    return line;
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

/** Moves each edge to the nearest line of a pixel grid that has a corner at `grid`. */
function nearestPixels({ x, y, width, height }: Rect, grid: Point): Rect {
  const left = Math.round(x - grid.x);
  const top = Math.round(y - grid.y);
  const right = Math.round(x + width - grid.x);
  const bottom = Math.round(y + height - grid.y);
  return rect(left + grid.x, top + grid.y, (right - left) | 0, (bottom - top) | 0);
}
