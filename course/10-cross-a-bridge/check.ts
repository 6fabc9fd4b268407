// Checks exercise 10 along a road with ramps and stairs.
import { contains, type Point, type Rect } from '../../src/engine/math/rect.ts';
import type { levelAfter as Wanted, LevelChange } from '../../src/engine/scene/levels.ts';
import { SIXTEENTH, type Dice } from '../checking/dice.ts';
import { expect, expectType, fail, fixedRect, showRect } from '../checking/expect.ts';
import type { Bench } from '../exercise.ts';

type Ramp = LevelChange & { place: Rect };

function rampOn(place: Rect, toLevel: number, fromLevel?: number): Ramp {
  const shape = { contains: (x: number, y: number) => contains(place, x, y) };
  return Object.freeze({ place, shape, toLevel, fromLevel });
}

const area = (left: number, toLevel: number, fromLevel?: number): Ramp =>
  rampOn(fixedRect(left, 500, 10, 10), toLevel, fromLevel);

const AREAS = Object.freeze([
  area(0, 0),
  area(10, 1),
  area(40, 2, 1),
  area(60, 3, 0),
  area(80, 5, 4),
  area(80, 6),
  area(80, 7),
]);

const CASES: [level: number, x: number, after: number, where: string][] = [
  [0, 15, 1, 'steps into an area with toLevel 1'],
  [1, 15, 1, 'is still in an area with toLevel 1'],
  [1, 25, 1, 'is on the deck, in no area'],
  [0, 25, 0, 'is under the deck, in no area'],
  [1, 5, 0, 'steps into an area with toLevel 0'],
  [1, 45, 2, 'steps into an area with fromLevel 1 and toLevel 2'],
  [0, 45, 0, 'walks under an area with fromLevel 1 and toLevel 2'],
  [0, 65, 3, 'steps into an area with fromLevel 0 and toLevel 3'],
  [1, 65, 1, 'walks over an area with fromLevel 0 and toLevel 3'],
  [
    0,
    85,
    6,
    'is in three areas: one with fromLevel 4, then one with toLevel 6, then one with toLevel 7',
  ],
];

export default function check(levelAfter: typeof Wanted, bench: Bench): void {
  for (const [level, x, after, where] of CASES) {
    const said = levelAfter(level, Object.freeze({ x, y: 505 }), AREAS);
    expectType('levelAfter', said, 'number');
    expect(
      said === after,
      `Someone on level ${level} ${where}. They should be on level ${after}, but levelAfter said ${said}.`,
    );
  }
  bench.forAll(400, (dice) => checkWalk(levelAfter, dice, dice.oneIn(40) ? 300 : 3));
}

/** The areas are some that do nothing, perhaps one that acts, and then any. */
function checkWalk(levelAfter: typeof Wanted, dice: Dice, mostAreas: number): void {
  const anyLevel = (): number => dice.anySize(-3, 300);
  const level = anyLevel();
  const foot = Object.freeze({
    x: dice.fraction(-100_000, 100_000),
    y: dice.fraction(-100_000, 100_000),
  });
  const target = (): number => (dice.oneIn(4) ? level : anyLevel());
  const ramp = (holdsFeet: boolean, fromLevel: number | undefined): Ramp =>
    rampOn(placeNear(dice, foot, holdsFeet), target(), fromLevel);
  const acting = (): number | undefined => dice.pick([undefined, level]);

  const areas = dice.list(0, mostAreas, () =>
    dice.oneIn(2)
      ? ramp(false, acting())
      : ramp(true, level + (dice.anySize(-5, 5) || -level || 1)),
  );
  const [first, ...later] = dice.list(0, 3, () => ramp(true, acting()));
  const after = first?.toLevel ?? level;
  if (first) areas.push(first, ...later);

  const said = levelAfter(level, foot, Object.freeze(areas));
  expectType('levelAfter', said, 'number');
  if (said === after) return;
  const list = areas
    .slice(-6)
    .map(
      ({ place, toLevel, fromLevel }) =>
        `\n  ${showRect(place)}, with toLevel ${toLevel} and fromLevel ${fromLevel}, ${contains(place, foot.x, foot.y) ? 'holds' : 'misses'} the feet`,
    );
  fail(
    `Someone on level ${level} has their feet at x=${foot.x}, y=${foot.y}. They should be on level ${after}, but levelAfter said ${said}. ` +
      (areas.length > 0
        ? `The ${areas.length > list.length ? 'last areas' : 'areas'}, in order:${list.join('')}`
        : 'There are no areas.'),
  );
}

/** The feet are often just inside one of its edges, or just outside. */
function placeNear(dice: Dice, foot: Point, holdsFeet: boolean): Rect {
  const before = (): number => dice.pick([0, 16 - SIXTEENTH, 8]);
  const [x, y] = [foot.x - before(), foot.y - before()];
  if (holdsFeet) return fixedRect(x, y, 16, 16);
  const miss = dice.pick([-16, SIXTEENTH, 100]);
  return dice.oneIn(2) ? fixedRect(foot.x + miss, y, 16, 16) : fixedRect(x, foot.y + miss, 16, 16);
}
