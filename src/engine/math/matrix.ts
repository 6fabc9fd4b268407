// Affine transforms, laid out as a canvas takes them: x' = a x + c y + e, y' = b x + d y + f.
import type { Point } from './rect.ts';

export interface Matrix {
  a: number;
  b: number;
  c: number;
  d: number;
  e: number;
  f: number;
}

export function matrix(a = 1, b = 0, c = 0, d = 1, e = 0, f = 0): Matrix {
  return { a, b, c, d, e, f };
}

export function copyMatrix(from: Matrix, to: Matrix): Matrix {
  to.a = from.a;
  to.b = from.b;
  to.c = from.c;
  to.d = from.d;
  to.e = from.e;
  to.f = from.f;
  return to;
}

export function translation(x: number, y: number): Matrix {
  return matrix(1, 0, 0, 1, x, y);
}

export function scaling(x: number, y: number): Matrix {
  return matrix(x, 0, 0, y);
}

/** Clockwise on screen. Quarter turns are exact. */
export function rotation(degrees: number): Matrix {
  const radians = (degrees * Math.PI) / 180;
  const isQuarter = Number.isInteger(degrees / 90);
  const cos = isQuarter ? Math.round(Math.cos(radians)) : Math.cos(radians);
  const sin = isQuarter ? Math.round(Math.sin(radians)) : Math.sin(radians);
  return matrix(cos, sin, -sin, cos);
}

/** One transform that does `first` and `then`. */
export function multiply(first: Matrix, then: Matrix): Matrix {
  return matrix(
    then.a * first.a + then.c * first.b,
    then.b * first.a + then.d * first.b,
    then.a * first.c + then.c * first.d,
    then.b * first.c + then.d * first.d,
    then.a * first.e + then.c * first.f + then.e,
    then.b * first.e + then.d * first.f + then.f,
  );
}

/** One transform that does each of `steps` in turn. */
export function chain(...steps: Matrix[]): Matrix {
  return steps.reduce(multiply);
}

/** Does it keep the sides of a rectangle level and upright? */
export function isUpright({ a, b, c, d }: Matrix): boolean {
  return (b === 0 && c === 0) || (a === 0 && d === 0);
}

export function invert({ a, b, c, d, e, f }: Matrix): Matrix {
  const area = a * d - b * c;
  return chain(translation(-e, -f), matrix(d / area, -b / area, -c / area, a / area));
}

/** The same transform for directions and offsets, which no translation moves. */
export function withoutTranslation({ a, b, c, d }: Matrix): Matrix {
  return matrix(a, b, c, d);
}

export function apply(by: Matrix, x: number, y: number, out: Point = { x: 0, y: 0 }): Point {
  out.x = by.a * x + by.c * y + by.e;
  out.y = by.b * x + by.d * y + by.f;
  return out;
}

export function applyToAll(by: Matrix, points: readonly Point[]): Point[] {
  return points.map(({ x, y }) => apply(by, x, y));
}

/** How many times as long it makes things, on average. */
export function scaleOf({ a, b, c, d }: Matrix): number {
  return Math.sqrt(Math.abs(a * d - b * c));
}
