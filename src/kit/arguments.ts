// Checks of what a game passes to the kit. They throw at once, so the error names the game's line.
import { Entity, type Point } from '../engine/index.ts';

/** `need` completes the sentence, as in 'say needs a text'. */
export function check(isRight: boolean, need: string, given: unknown): void {
  if (!isRight) throw new TypeError(`${need}, but it was given ${describe(given)}.`);
}

export function checkEntity(given: unknown, caller: string): void {
  check(given instanceof Entity, `${caller} needs an entity`, given);
}

export function checkFunction(given: unknown, caller: string): void {
  check(typeof given === 'function', `${caller} needs a function`, given);
}

export function checkSeconds(given: number, caller: string): void {
  check(Number.isFinite(given) && given >= 0, `${caller} needs a number of seconds`, given);
}

export function isPoint(given: unknown): given is Point {
  const { x, y } = Object(given) as Partial<Point>;
  return Number.isFinite(x) && Number.isFinite(y);
}

function describe(given: unknown): string {
  if (given instanceof Promise) return 'a promise. Put await before it';
  if (Array.isArray(given)) return `the list [${given.slice(0, 4).map(describe).join(', ')}]`;
  if (typeof given === 'function') return 'a function';
  if (typeof given === 'string') return `'${given}'`;
  if (typeof given !== 'object' || !given) return String(given);
  const fields = Object.entries(given).slice(0, 4);
  const shown = fields.map(([key, it]) => `${key}: ${Object(it) === it ? '…' : describe(it)}`);
  return `{ ${shown.join(', ')} }`;
}
