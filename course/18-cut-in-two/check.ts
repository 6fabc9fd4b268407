// Checks exercise 18 row by row, with the line inside the area, on its edges, and beyond them.
import type { cutInTwo as Wanted } from '../../src/engine/depth/cut.ts';
import type { Rect } from '../../src/engine/math/rect.ts';
import { expect, expectRect, fixedRect, showRect } from '../checking/expect.ts';
import type { Bench } from '../exercise.ts';

const CASES: [area: Rect, lines: number[]][] = [
  [fixedRect(10, 20, 64, 68), [56, 21, 87, 20, 88, 5, 100]],
  [fixedRect(-30, -12, 16, 24), [0, -5, -40]],
];

export default function check(cutInTwo: typeof Wanted, bench: Bench): void {
  for (const [area, lines] of CASES) for (const line of lines) checkCut(cutInTwo, area, line);
  bench.forAll(400, (dice) => {
    const [x, y] = [dice.anySize(-100_000, 100_000), dice.anySize(-100_000, 100_000)];
    const area = fixedRect(x, y, dice.anySize(1, 4096), dice.anySize(1, 4096));
    const near = dice.pick([y, y + area.height, y + dice.whole(0, area.height), 0]);
    checkCut(cutInTwo, area, near + dice.anySize(-5000, 5000));
  });
}

function checkCut(cutInTwo: typeof Wanted, area: Rect, line: number): void {
  const { top, bottom } = cutInTwo(area, line) ?? {};
  expectRect('`top`, in what cutInTwo returns,', top);
  expectRect('`bottom`, in what cutInTwo returns,', bottom);
  const story = `The area is ${showRect(area)}, and the line is at y=${line}. Your top is ${showRect(top)}, and your bottom is ${showRect(bottom)}.`;
  expect(top.height >= 0 && bottom.height >= 0, `${story} A height cannot be below 0.`);
  for (const { x, width, height } of [top, bottom]) {
    expect(
      height === 0 || (x === area.x && width === area.width),
      `${story} Each half is as wide as the area.`,
    );
  }
  // Between one edge and the next nothing changes, so the rows at the edges stand for all.
  const edges = [area, top, bottom].flatMap(({ y, height }) => [y, y + height]);
  for (const y of [line, ...edges]) {
    const [said, right] = [whereIs(y, top, bottom), whereIs(y, area, area)];
    const wanted = right === 'neither half' ? right : y < line ? 'the top' : 'the bottom';
    expect(
      said === wanted,
      `${story} The row at y=${y} belongs in ${wanted}, but it is in ${said}.`,
    );
  }
}

function whereIs(y: number, top: Rect, bottom: Rect): string {
  const [inTop, inBottom] = [top, bottom].map((half) => y >= half.y && y < half.y + half.height);
  if (inTop) return inBottom ? 'both halves' : 'the top';
  return inBottom ? 'the bottom' : 'neither half';
}
