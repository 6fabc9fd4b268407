// Checks exercise 17 with borders, faint pixels, islands, and nothing at all.
import type { visibleBounds as Wanted } from '../../src/engine/pictures/trim.ts';
import { expectRect, fail, showRect } from '../checking/expect.ts';
import { Drawing, forAllDrawings, LONGEST } from '../checking/pictures.ts';
import type { Bench } from '../exercise.ts';

const CASES = [
  ['......', '..###.', '..###.', '......', '......'],
  ['###', '###'],
  ['....', '...#', '....'],
  ['#...', '....'],
  ['...#...', '.#####.', '...#...', '..##...'],
  ['.....#', '......', '......', '.#....', '......'],
  ['......', '..##..', '.----:', '......'],
  ['...', '...'],
];
/** Only a speck shows: where the numbers get another digit, and further in than a byte can count. */
const SPECKS = [
  new Drawing(['...', '.#.', '...'], [8, 4, 1], [8, 4, 1]),
  new Drawing(['...', '.#.', '...'], [300, 2, 1], [270, 3, 1]),
];

export default function check(visibleBounds: typeof Wanted, bench: Bench): void {
  for (const rows of CASES) checkPicture(visibleBounds, new Drawing(rows));
  forAllDrawings(bench, ['...#', '.........#', '............#+-:'], (drawing) => {
    checkPicture(visibleBounds, drawing);
  });
  for (const drawing of [...SPECKS, ...LONGEST]) checkPicture(visibleBounds, drawing);
}

/** A box is right if nothing shows outside it, and something shows at each of its edges. */
function checkPicture(visibleBounds: typeof Wanted, drawing: Drawing): void {
  const box = drawing.giveTo(visibleBounds);
  const rows = drawing.alphaRows();
  if (!drawing.rows.some((row) => /[^.]/.test(row))) {
    expectRect('For a picture in which nothing shows, what visibleBounds returns', box);
    if (box.width === 0 && box.height === 0) return;
    fail(
      `Nothing shows in this picture, so its box is 0x0, but yours is ${showRect(box)}.${drawing}`,
    );
  }

  expectRect('What visibleBounds returns', box);
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  const isOutside = (x: number, y: number): boolean =>
    x < box.x || x >= right || y < box.y || y >= bottom;
  for (const [y, row] of rows.entries()) {
    // Of rows that are alike, the first and the last stand for all.
    if (row === rows[y - 1] && row === rows[y + 1]) continue;
    const x = row.findIndex((alpha, x) => alpha > 0 && isOutside(x, y));
    if (x >= 0)
      fail(
        `Your box, ${showRect(box)}, leaves out the pixel at x=${x}, y=${y}, which shows.${drawing}`,
      );
  }
  const edges = {
    'top row': rows[box.y]?.some(Boolean),
    'bottom row': rows[bottom - 1]?.some(Boolean),
    'left column': rows.some((row) => row[box.x]),
    'right column': rows.some((row) => row[right - 1]),
  };
  for (const [edge, shows] of Object.entries(edges)) {
    if (!shows)
      fail(
        `Your box, ${showRect(box)}, is bigger than it need be: nothing shows in its ${edge}.${drawing}`,
      );
  }
}
