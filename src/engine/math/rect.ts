// Points and axis-aligned rectangles. y grows downward, as in Tiled and on a canvas.

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** x and y are the top-left corner. */
export interface Rect extends Point, Size {}

export function rect(x = 0, y = 0, width = 0, height = 0): Rect {
  return { x, y, width, height };
}

export function setRect(out: Rect, x: number, y: number, width: number, height: number): Rect {
  out.x = x;
  out.y = y;
  out.width = width;
  out.height = height;
  return out;
}

export function isEmpty(area: Size): boolean {
  return !(area.width > 0 && area.height > 0);
}

export function areaOf({ width, height }: Size): number {
  return width * height;
}

export function isSame(a: Rect, b: Rect): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

/** Each side moved outwards. A negative distance shrinks it. */
export function grown({ x, y, width, height }: Rect, by: number): Rect {
  return rect(x - by, y - by, width + 2 * by, height + 2 * by);
}

/** The smallest rectangle around `area` whose edges are multiples of `step`. */
export function roundOut({ x, y, width, height }: Rect, step: number): Rect {
  const left = Math.floor(x / step) * step;
  const top = Math.floor(y / step) * step;
  const right = Math.ceil((x + width) / step) * step;
  const bottom = Math.ceil((y + height) / step) * step;
  return rect(left, top, right - left, bottom - top);
}

/** Rectangles that only touch do not overlap. */
export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Is all of `inner` in `outer`? An empty rectangle is in nothing. */
export function isInside(inner: Rect, outer: Rect): boolean {
  const fitsAcross = inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width;
  const fitsDown = inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
  return fitsAcross && fitsDown && !isEmpty(inner);
}

export function contains(area: Rect, x: number, y: number): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/** What `a` and `b` share, which may be empty. `out` may be one of them. */
export function intersect(a: Rect, b: Rect, out: Rect = rect()): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const right = Math.min(a.x + a.width, b.x + b.width);
  const bottom = Math.min(a.y + a.height, b.y + b.height);
  return setRect(out, x, y, Math.max(0, right - x), Math.max(0, bottom - y));
}

/** The smallest rectangle around both; an empty one adds nothing. `out` may be one of them. */
export function union(a: Rect, b: Rect, out: Rect = rect()): Rect {
  if (isEmpty(a)) a = b;
  if (isEmpty(b)) b = a;
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const right = Math.max(a.x + a.width, b.x + b.width);
  const bottom = Math.max(a.y + a.height, b.y + b.height);
  return setRect(out, x, y, right - x, bottom - y);
}

export function cornersOf({ x, y, width, height }: Rect): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function boundsOf(points: readonly Point[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return points.length > 0 ? rect(left, top, right - left, bottom - top) : rect();
}
