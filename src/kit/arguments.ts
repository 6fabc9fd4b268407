// Checks of what a game passes to the kit. They throw at once, so the error names the game's line.
import { check, checkFunction, checkOptions, Entity, Stage, type Point } from '../engine/index.ts';

export { check, checkFunction, checkOptions };

export function checkGame(given: unknown, caller: string): void {
  const isGame = Object(given).stage instanceof Stage;
  check(isGame, `${caller} needs the game first, as in ${caller}(game, …)`, given);
}

export function checkEntity(given: unknown, caller: string): void {
  check(given instanceof Entity, `${caller} needs an entity`, given);
}

export function checkSeconds(given: number, caller: string): void {
  check(Number.isFinite(given) && given >= 0, `${caller} needs a number of seconds`, given);
}

export function isPoint(given: unknown): given is Point {
  const { x, y } = Object(given) as Partial<Point>;
  return Number.isFinite(x) && Number.isFinite(y);
}
