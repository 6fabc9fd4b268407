// Shapes, and the convex parts that collision breaks them into.
import { apply, applyToAll, rotation, type Matrix } from '../math/matrix.ts';
import { boundsOf, cornersOf, type Point, type Rect } from '../math/rect.ts';

/** The side of a one-way shape that is solid. A ledge is `up`. */
export type Side = 'up' | 'down' | 'left' | 'right';

export const SIDES: Record<Side, Point> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/** Reads the Tiled property `oneWay`. Any other value is the game's own. */
export function sideIn(value: unknown): Side | undefined {
  if (!value) return undefined;
  const word = value === true ? 'up' : String(value).trim().toLowerCase();
  return Object.hasOwn(SIDES, word) ? (word as Side) : undefined;
}

/** A polygon, or if it is not closed, a line of several segments. */
export interface Outline {
  points: readonly Point[];
  closed: boolean;
  oneWay?: Side;
}

export function transformOutline(by: Matrix, outline: Outline): Outline {
  return { ...outline, points: applyToAll(by, outline.points) };
}

export interface Circle extends Point {
  radius: number;
}

export type Region = Rect | Circle;

/** A circle is a polygon with this many corners. */
const CORNERS = 16;

/** A crowd that shares one shape keeps it in the processor's cache, and so moves faster. */
const recent: (Partial<Rect & Circle> & { shape: Shape })[] = [];
const MOST_RECENT = 32;

export function shapeOf(region: Region): Shape {
  const { x, y } = region;
  const { width, height, radius } = region as Partial<Rect & Circle>;
  for (const it of recent) {
    const isSameSize = it.width === width && it.height === height && it.radius === radius;
    if (isSameSize && it.x === x && it.y === y) return it.shape;
  }
  const sizes = 'radius' in region ? [region.radius] : [region.width, region.height];
  if (![x, y, ...sizes].every(Number.isFinite) || Math.min(...sizes) < 0) {
    throw new RangeError(
      `A shape is { x, y, width, height } or { x, y, radius }, with no size below 0. ` +
        `This one is at ${x}, ${y} and measures ${sizes.map(String).join(' by ')}.`,
    );
  }
  const corner = (_: unknown, at: number): Point =>
    apply({ ...rotation((at * 360) / CORNERS), e: x, f: y }, sizes[0], 0);
  const points = 'radius' in region ? Array.from({ length: CORNERS }, corner) : cornersOf(region);
  const shape = new Shape([{ points, closed: true }]);
  if (recent.unshift({ x, y, width, height, radius, shape }) > MOST_RECENT) recent.pop();
  return shape;
}

/** A box, or a circle, that lies wholly inside a shape. x and y are its middle. */
export interface Core extends Point {
  halfWidth: number;
  halfHeight: number;
  radius: number;
}

/** Some outlines that move together, such as those of one tile. */
export class Shape {
  readonly outlines: readonly Outline[];
  readonly bounds: Rect;
  #parts: Part[] | undefined;
  #middles: Point[] | undefined;
  #isFlat: boolean | undefined;
  #core: Core | null | undefined;

  constructor(outlines: readonly Outline[]) {
    this.outlines = outlines;
    this.bounds = boundsOf(outlines.flatMap((outline) => outline.points));
  }

  get parts(): readonly Part[] {
    return (this.#parts ??= this.outlines.flatMap(partsOf));
  }

  /** Is it only lines or points, or scaled down to nothing? */
  get isFlat(): boolean {
    return (this.#isFlat ??= this.parts.every(({ area }) => area < 1e-5));
  }

  /** Null unless the shape is one convex part with some area. */
  get core(): Core | null {
    if (this.#core !== undefined) return this.#core;
    return (this.#core = this.parts.length === 1 && !this.isFlat ? coreOf(this.parts[0]) : null);
  }

  /** A point well inside each outline: the middle of its largest part. */
  get middles(): readonly Point[] {
    return (this.#middles ??= this.outlines.map((outline) => {
      const { points } = partsOf(outline).sort((a, b) => b.area - a.area)[0] ?? outline;
      const mean = (axis: keyof Point): number =>
        points.reduce((sum, point) => sum + point[axis], 0) / points.length;
      return { x: mean('x'), y: mean('y') };
    }));
  }

  /** Counts the edges that a ray from the point crosses: an odd number means inside. */
  contains(x: number, y: number): boolean {
    return this.outlines.some(({ points, closed }) => {
      const above = edgesOver(points, x).filter((edge) => heightOf(edge, x) <= y);
      return closed && above.length % 2 === 1;
    });
  }
}

/** A convex polygon, a segment or a point. */
export class Part {
  readonly points: readonly Point[];
  readonly oneWay: Side | undefined;
  readonly bounds: Rect;
  readonly area: number = 0;
  /** A normal for each direction in which an edge slants. A box has none. */
  readonly slants: Point[] = [];

  constructor(points: readonly Point[], oneWay: Side | undefined) {
    this.points = points;
    this.oneWay = oneWay;
    this.bounds = boundsOf(points);
    for (const [from, to] of edgesOf(points)) {
      this.area += turnOf(points[0], from, to) / 2;
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      const normal = { x: (from.y - to.y) / length, y: (to.x - from.x) / length };
      const isParallel = ({ x, y }: Point): boolean =>
        Math.abs(x * normal.y - y * normal.x) < 1e-12;
      const known = [SIDES.up, SIDES.left, ...this.slants];
      if (length > 1e-9 && !known.some(isParallel)) this.slants.push(normal);
    }
    this.area = Math.abs(this.area);
  }
}

type Edge = [Point, Point];

function partsOf({ points, closed, oneWay }: Outline): Part[] {
  const edges = edgesOf(points);
  const turns = edges.map(([from, to], at) => turnOf(from, to, edges[(at + 1) % edges.length][1]));
  const isConvex = turns.every((turn) => turn > -1e-9) || turns.every((turn) => turn < 1e-9);
  const pieces = !closed ? edges.slice(0, -1) : isConvex ? [points] : trapezoidsOf(points);
  return pieces.map((piece) => new Part(piece, oneWay));
}

/** A box is its own core. Any other part gets the largest circle around its middle that fits. */
function coreOf({ points, bounds, slants }: Part): Core {
  const [halfWidth, halfHeight] = [bounds.width / 2, bounds.height / 2];
  const middle = { x: bounds.x + halfWidth, y: bounds.y + halfHeight };
  if (slants.length === 0) return { x: middle.x, y: middle.y, halfWidth, halfHeight, radius: 0 };
  let radius = Infinity;
  for (const [from, to] of edgesOf(points)) {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (length > 0) radius = Math.min(radius, Math.abs(turnOf(from, to, middle)) / length);
  }
  return { x: middle.x, y: middle.y, halfWidth: 0, halfHeight: 0, radius };
}

/** Cuts a concave polygon into upright strips, with a cut at each corner. */
function trapezoidsOf(points: readonly Point[]): Point[][] {
  const cuts = [...new Set(points.map(({ x }) => x))].sort((a, b) => a - b);
  return cuts.slice(1).flatMap((right, at) => {
    const left = cuts[at];
    const sides = edgesOver(points, left)
      .map((edge) => [left, right].map((x) => ({ x, y: heightOf(edge, x) })))
      .sort((a, b) => a[0].y + a[1].y - b[0].y - b[1].y);
    // From the top down, the edges lead into the polygon and out of it by turns.
    return sides.flatMap((top, at) => (at % 2 ? [] : [[...top, ...sides[at + 1].toReversed()]]));
  });
}

function edgesOf(points: readonly Point[]): Edge[] {
  return points.map((point, at) => [point, points[(at + 1) % points.length]]);
}

function edgesOver(points: readonly Point[], x: number): Edge[] {
  return edgesOf(points).filter(([from, to]) => from.x > x !== to.x > x);
}

function heightOf([from, to]: Edge, x: number): number {
  return from.y + ((x - from.x) * (to.y - from.y)) / (to.x - from.x);
}

/** Positive if the way from a by b to c turns clockwise on screen. */
function turnOf(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}
