// Checks exercise 16 on sheets with a margin, with spacing, and with both, and that it has no loop.
import type { SheetLayout, tileRect as Wanted } from '../../src/engine/tiled/tile-rects.ts';
import { expect, expectRect, fixedRect, guarded, showRect } from '../checking/expect.ts';
import type { Bench } from '../exercise.ts';

function sheet(
  tileWidth: number,
  tileHeight: number,
  margin: number,
  spacing: number,
): SheetLayout {
  return guarded({ tileWidth, tileHeight, margin, spacing }, 'The sheet');
}

const GAPS = 'The spacing is the gap between two neighbours.';
const EDGE = 'The margin is the border around all the tiles.';
type Case = [SheetLayout, columns: number, id: number, x: number, y: number, advice: string];
const CASES: Case[] = [
  [sheet(16, 16, 0, 0), 8, 0, 0, 0, ''],
  [sheet(16, 16, 0, 0), 8, 7, 112, 0, 'Ids count from 0.'],
  [sheet(16, 16, 0, 0), 8, 8, 0, 16, 'It is the first of the second row.'],
  [sheet(16, 24, 0, 0), 5, 13, 48, 48, ''],
  [sheet(16, 16, 3, 0), 8, 0, 3, 3, EDGE],
  [sheet(16, 16, 3, 0), 8, 18, 35, 35, EDGE],
  [sheet(16, 16, 0, 2), 8, 0, 0, 0, GAPS],
  [sheet(16, 16, 0, 2), 8, 11, 54, 18, GAPS],
  [sheet(32, 16, 1, 4), 3, 14, 73, 81, ''],
  [sheet(10, 12, 5, 1), 1, 6, 5, 83, ''],
];

/** A sum takes a few steps. A loop takes one for each tile, row or column that it passes. */
const MOST_STEPS = 20;

export default function check(tileRect: typeof Wanted, bench: Bench): void {
  for (const each of CASES) checkTile(tileRect, each);

  const loopless: typeof Wanted = (id, ...rest) =>
    bench.within(
      MOST_STEPS,
      () => tileRect(id, ...rest),
      `tileRect counts its way to tile ${id}, which is slow in a large sheet. Work the place out with no loop.`,
    );
  bench.forAll(300, (dice) => {
    const [width, height] = [16 + dice.anySize(-15, 500), 16 + dice.anySize(-15, 500)];
    const layout = sheet(width, height, dice.anySize(0, 64), dice.anySize(0, 64));
    const columns = dice.anySize(1, 4096);
    const [column, row] = [dice.whole(0, columns - 1), dice.anySize(0, 4096)];
    const [x, y] = [startAfter(column, width, layout), startAfter(row, height, layout)];
    const advice = `The tiles are ${width}x${height}, and this one is in column ${column}, row ${row}.`;
    checkTile(loopless, [layout, columns, row * columns + column, x, y, advice]);
  });
}

/** Lays tiles down one by one, as the artist did. */
function startAfter(tiles: number, size: number, { margin, spacing }: SheetLayout): number {
  let start = margin;
  for (let laid = 0; laid < tiles; laid++) start += size + spacing;
  return start;
}

function checkTile(tileRect: typeof Wanted, [layout, columns, id, x, y, advice]: Case): void {
  const { tileWidth, tileHeight, margin, spacing } = layout;
  const said = tileRect(id, columns, layout);
  expectRect('What tileRect returns', said);
  const right = showRect(fixedRect(x, y, tileWidth, tileHeight));
  expect(
    showRect(said) === right,
    `With ${columns} columns, margin ${margin} and spacing ${spacing}, tile ${id} is ${right}, ` +
      `but tileRect gave ${showRect(said)}. ${advice}`.trimEnd(),
  );
}
