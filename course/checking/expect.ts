// How a check says that an answer is wrong, and how it puts values into words.
import type { Rect } from '../../src/engine/math/rect.ts';

/** The names of a check's errors. The game can run a wrong answer, but not one of the wrong kind. */
export const WRONG_ANSWER = 'WrongAnswer';
export const WRONG_KIND = 'WrongKind';

const MOST_SHOWN = 24;

export function fail(message: string): never {
  throw Object.assign(new Error(message), { name: WRONG_ANSWER });
}

/** For an answer that would stop the game or stall it. */
export function refuse(message: string): never {
  throw Object.assign(new Error(message), { name: WRONG_KIND });
}

export function expect(isRight: unknown, otherwise: string): asserts isRight {
  if (!isRight) fail(otherwise);
}

export function expectType(name: string, value: unknown, type: 'boolean' | 'number'): void {
  if (typeof value === type && !Number.isNaN(value)) return;
  const wanted = type === 'boolean' ? 'true or false' : 'a number';
  refuse(`${name} must return ${wanted}, but it returned ${show(value)}.${adviceFor(value)}`);
}

/** `truth` gives a sentence about the case, with no full stop. */
export function expectYesOrNo(
  name: string,
  said: unknown,
  right: boolean,
  truth: () => string,
): void {
  expectType(name, said, 'boolean');
  if (said !== right) fail(`${truth()}, but ${name} said ${said ? 'yes' : 'no'}.`);
}

export function expectRect(what: string, value: unknown): asserts value is Rect {
  const { x, y, width, height } = (value ?? {}) as Rect;
  if ([x, y, width, height].every(Number.isInteger)) return;
  refuse(
    `${what} must be a Rect with whole numbers for x, y, width and height, but it is ${show(value)}.${adviceFor(value)}`,
  );
}

function adviceFor(value: unknown): string {
  if (value === undefined) return ' Is a `return` missing?';
  return show(value).includes('NaN') ? ' Is the name of a field misspelt?' : '';
}

export function show(value: unknown, depth = 0): string {
  if (typeof value === 'string') return `"${value}"`;
  if (typeof value !== 'object' || value === null) return String(value);
  // An object may hold itself, and a picture holds a great many numbers.
  if (depth > 2) return '...';
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  const parts = isList
    ? Array.from((value as unknown[]).slice(0, MOST_SHOWN + 1), (item) => show(item, depth + 1))
    : Object.entries(value).map(([name, field]) => `${name}: ${show(field, depth + 1)}`);
  const text = (parts.length > MOST_SHOWN ? [...parts.slice(0, MOST_SHOWN), '...'] : parts).join(
    ', ',
  );
  return isList ? `[${text}]` : `{ ${text} }`;
}

/** What `console.log` shows for these. */
export function printedLine(values: unknown[]): string {
  const words = values.map((value) => (typeof value === 'string' ? value : show(value)));
  return words.join(' ').slice(0, 400);
}

export function showRect({ x, y, width, height }: Rect): string {
  return `${width}x${height} at x=${x}, y=${y}`;
}

/**
 * Makes two common slips plain: changing what was given, and reading a field that does not exist,
 * which would otherwise give `undefined` and quietly spoil every comparison.
 */
export function guarded<T extends object>(value: T, called: string): T {
  return Object.freeze(Object.setPrototypeOf(value, guardFor(value, called)));
}

const guards = new Map<string, object>();

/** A prototype that fails when it is asked for a field that it lacks. There is one for each name. */
function guardFor(value: object, called: string): object {
  const guard =
    guards.get(called) ??
    new Proxy(Object.create(Object.getPrototypeOf(value)), {
      get(prototype, name, self) {
        const isKnown = typeof name === 'symbol' || name === 'toJSON' || name in prototype;
        if (isKnown) return Reflect.get(prototype, name, self);
        fail(`${called} has no field named ${name}. It has: ${Object.keys(self).join(', ')}.`);
      },
    });
  guards.set(called, guard);
  return guard;
}

const RECT_GUARD = guardFor({}, 'A Rect');

export function fixedRect(x: number, y: number, width: number, height: number): Rect {
  // This is `guarded`, but several times quicker, which counts in a crowd.
  return Object.freeze({ __proto__: RECT_GUARD, x, y, width, height });
}
