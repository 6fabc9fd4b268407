// Checks exercise 14 with small pictures turned every way, then counts its steps on a larger one.
import { isEmpty } from '../../src/engine/math/rect.ts';
import type { largestOpaqueBox as Wanted } from '../../src/engine/pictures/opaque-box.ts';
import { expect, expectRect, refuse, showRect } from '../checking/expect.ts';
import { pixelsOf, showPicture } from '../checking/pictures.ts';
import type { Bench } from '../exercise.ts';

/** Each with the area of its largest box. */
const CASES: [rows: string[], area: number][] = [
  [['###', '###'], 6],
  [['...', '...'], 0],
  [['.....', '.###.', '.###.', '.....'], 6],
  [['##+##', '##+##', '##+#.'], 6],
  [['#.....', '#..##.', '#.####', '######', '#.####'], 12],
  [['...#...', '..###..', '.#####.', '#######'], 10],
  [['######', '##.###', '######', '######', '.#####'], 15],
  [['#.#.#', '.#.#.', '#.#.#'], 1],
];
const SIDE = 160;
const MOST_STEPS_A_PIXEL = 12;

const turned = (rows: string[]): string[] =>
  [...rows[0]].map((_, x) =>
    rows
      .map((row) => row[x])
      .reverse()
      .join(''),
  );

export default function check(largestOpaqueBox: typeof Wanted, bench: Bench): void {
  for (const [first, area] of CASES) {
    for (let turns = 0, rows = first; turns < 4; turns++, rows = turned(rows))
      checkPicture(largestOpaqueBox, rows, area);
  }

  const hill = Array.from({ length: SIDE }, (_, y) => '#'.repeat(y + 1).padEnd(SIDE, '.'));
  for (const rows of [hill, turned(hill)]) {
    const pixels = pixelsOf(rows);
    const box = bench.within(MOST_STEPS_A_PIXEL * SIDE ** 2, () => largestOpaqueBox(pixels));
    if (!box) {
      refuse(
        `Right, but too slow. The small pictures all get the right box, but one of ${SIDE}x${SIDE} takes more than ${MOST_STEPS_A_PIXEL} steps for each pixel. A few are enough.`,
      );
    }
    const { width, height } = box;
    const best = (SIDE / 2) * (SIDE / 2 + 1);
    expect(
      width * height === best,
      `A ${SIDE}x${SIDE} triangle holds a box of ${best} pixels, but yours is ${width}x${height}.`,
    );
  }
}

function checkPicture(largestOpaqueBox: typeof Wanted, rows: string[], area: number): void {
  const box = largestOpaqueBox(pixelsOf(rows));
  expectRect('What largestOpaqueBox returns', box);
  const { x, y, width, height } = box;
  const size = isEmpty(box) ? 0 : width * height;
  const inside = rows.slice(y, y + height).map((row) => row.slice(x, x + width));
  expect(
    size === 0 || inside.join('') === '#'.repeat(Math.min(size, SIDE)),
    `Your box, ${showRect(box)}, holds a pixel that is not opaque or not in the picture.${showPicture(rows)}`,
  );
  expect(
    size === area,
    `This picture has an opaque box of ${area} pixels, but yours is ${showRect(box)}.${showPicture(rows)}`,
  );
}
