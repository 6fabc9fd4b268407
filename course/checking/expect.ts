// How a check says that an answer is wrong, and how it puts values into words.
import type { Rect } from '../../src/engine/math/rect.ts';

/** The files that an exercise `reads`, by path from the project's folder. */
export type CheckFiles = ReadonlyMap<string, Uint8Array>;

export function fail(message: string): never {
  throw Object.assign(new Error(message), { name: 'WrongAnswer' });
}

export function expect(isRight: unknown, otherwise: string): asserts isRight {
  if (!isRight) fail(otherwise);
}

export function expectType(name: string, value: unknown, type: 'boolean' | 'number'): void {
  if (typeof value === type && !Number.isNaN(value)) return;
  const wanted = type === 'boolean' ? 'true or false' : 'a number';
  fail(`${name} must return ${wanted}, but it returned ${show(value)}.${adviceFor(value)}`);
}

/** `truth` is a sentence about the case, with no full stop. */
export function expectYesOrNo(name: string, said: unknown, right: boolean, truth: string): void {
  expectType(name, said, 'boolean');
  expect(said === right, `${truth}, but ${name} said ${said ? 'yes' : 'no'}.`);
}

export function expectRect(what: string, value: unknown): asserts value is Rect {
  const { x, y, width, height } = (value ?? {}) as Rect;
  expect(
    [x, y, width, height].every(Number.isInteger),
    `${what} must be a Rect with whole numbers for x, y, width and height, but it is ${show(value)}.${adviceFor(value)}`,
  );
}

function adviceFor(value: unknown): string {
  if (value === undefined) return ' Is a `return` missing?';
  return show(value).includes('NaN') ? ' Is the name of a field misspelt?' : '';
}

export function show(value: unknown): string {
  if (Array.isArray(value)) return `[${Array.from(value, show).join(', ')}]`;
  if (typeof value === 'string') return `"${value}"`;
  if (typeof value !== 'object' || value === null) return String(value);
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${show(field)}`);
  return `{ ${fields.join(', ')} }`;
}

export function showRect({ x, y, width, height }: Rect): string {
  return `${width}x${height} at x=${x}, y=${y}`;
}

/**
 * Makes two common slips plain: changing what was given, and reading a field that does not exist,
 * which would otherwise give `undefined` and quietly spoil every comparison.
 */
export function guarded<T extends object>(value: T, called: string): T {
  const fields = Object.keys(value).join(', ');
  const inherited = new Proxy(Object.create(Object.getPrototypeOf(value)), {
    get(prototype, name, self) {
      if (typeof name === 'symbol' || name === 'toJSON' || name in prototype)
        return Reflect.get(prototype, name, self);
      fail(`${called} has no field named ${name}. It has: ${fields}.`);
    },
  });
  return Object.freeze(Object.setPrototypeOf(value, inherited));
}

export function fixedRect(x: number, y: number, width: number, height: number): Rect {
  return guarded({ x, y, width, height }, 'A Rect');
}
