// Checks exercise 13 for every way in which a hole can lie on an area.
import { contains, isEmpty, type Rect } from '../../src/engine/math/rect.ts';
import type { subtractRect as Wanted } from '../../src/engine/math/subtract.ts';
import type { Dice } from '../checking/dice.ts';
import { expect, expectRect, fail, fixedRect, showRect } from '../checking/expect.ts';
import type { Bench } from '../exercise.ts';

const AREA = fixedRect(10, 20, 8, 6);
/** Start and length along one axis, from the area's own start: inside, on an edge, over it, past it. */
const spans = (size: number): [number, number][] => [
  [2, 3],
  [0, 2],
  [size - 2, 2],
  [0, size],
  [-2, 4],
  [size - 2, 4],
  [-2, size + 4],
  [-3, 3],
  [size, 2],
  [-5, 2],
  [size + 2, 2],
  [3, 0],
];

export default function check(subtractRect: typeof Wanted, bench: Bench): void {
  for (const [top, height] of spans(AREA.height)) {
    for (const [left, width] of spans(AREA.width)) {
      checkHole(subtractRect, AREA, fixedRect(AREA.x + left, AREA.y + top, width, height));
    }
  }
  bench.forAll(500, (dice) => {
    const [x, y] = [dice.anySize(-100_000, 100_000), dice.anySize(-100_000, 100_000)];
    const area = fixedRect(x, y, dice.anySize(1, 8000), dice.anySize(1, 8000));
    const [left, width] = randomSpan(dice, area.width);
    const [top, height] = randomSpan(dice, area.height);
    checkHole(subtractRect, area, fixedRect(x + left, y + top, width, height));
  });
}

/** Each end is near an end of the area, or anywhere in it. */
function randomSpan(dice: Dice, size: number): [number, number] {
  const end = (): number => dice.pick([0, size, dice.whole(0, size)]) + dice.anySize(-size, size);
  const [one, other] = [end(), end()];
  return [Math.min(one, other), Math.abs(one - other)];
}

function checkHole(subtractRect: typeof Wanted, area: Rect, hole: Rect): void {
  const earlier = fixedRect(0, 0, 1, 1);
  const out = [earlier];
  subtractRect(area, hole, out);
  expect(
    out.shift() === earlier,
    '`out` already held a rectangle, and it is gone. Only add to it.',
  );

  const story = `The area is ${showRect(area)}, and the hole is ${showRect(hole)}.`;
  expect(out.length <= 4, `${story} You added ${out.length} pieces, but four are always enough.`);
  for (const piece of out) {
    expectRect('Each piece', piece);
    expect(!isEmpty(piece), `${story} You added an empty piece, ${showRect(piece)}.`);
    const { x, y, width, height } = piece;
    expect(
      contains(area, x, y) && contains(area, x + width - 1, y + height - 1),
      `${story} Your piece of ${showRect(piece)} sticks out of the area.`,
    );
  }
  // Between one edge and the next nothing changes, so the pixels at the edges stand for all.
  const all = [area, hole, ...out];
  const xs = new Set(all.flatMap(({ x, width }) => [x, x + width]));
  for (const y of new Set(all.flatMap(({ y, height }) => [y, y + height]))) {
    for (const x of xs) {
      if (!contains(area, x, y)) continue;
      const [piece, second] = out.filter((it) => contains(it, x, y));
      const isInHole = contains(hole, x, y);
      if (isInHole ? !piece : piece && !second) continue;
      const pixel = `the pixel at x=${x}, y=${y}`;
      expect(
        !isInHole,
        `${story} Your piece of ${piece && showRect(piece)} holds ${pixel}, which is in the hole.`,
      );
      expect(piece, `${story} No piece holds ${pixel}, though it is not in the hole.`);
      fail(`${story} Two pieces overlap at ${pixel}, which would be drawn twice.`);
    }
  }
}
