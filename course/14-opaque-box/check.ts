// Checks exercise 14 with small pictures turned every way, then counts its steps on larger ones.
import { isEmpty } from '../../src/engine/math/rect.ts';
import type { largestOpaqueBox as Wanted } from '../../src/engine/pictures/opaque-box.ts';
import { expectRect, fail, showRect } from '../checking/expect.ts';
import { Drawing, forAllDrawings, LONGEST, transposed } from '../checking/pictures.ts';
import type { Bench } from '../exercise.ts';

const CASES = [
  ['###', '###'],
  ['...', '...'],
  ['.....', '.###.', '.###.', '.....'],
  ['##+##', '##+##', '##+#.'],
  ['#.....', '#..##.', '#.####', '######', '#.####'],
  ['...#...', '..###..', '.#####.', '#######'],
  ['######', '##.###', '######', '######', '.#####'],
  ['#.#.#', '.#.#.', '#.#.#'],
];
/** Its best box is wider and taller than a byte can count, and has more pixels than two can. */
const LARGE = new Drawing(['#..', '.##'], [1, 259, 1], [1, 260]);
const SIDE = 160;
const MOST_STEPS_A_PIXEL = 12;

const turned = (rows: string[]): string[] => transposed(rows.toReversed());

export default function check(largestOpaqueBox: typeof Wanted, bench: Bench): void {
  for (const first of CASES) {
    for (let turns = 0, rows = first; turns < 4; turns++, rows = turned(rows)) {
      checkPicture(largestOpaqueBox, new Drawing(rows));
    }
  }

  // On a tiny picture, a method may spend more steps on getting ready than on the pixels.
  const linear: typeof Wanted = (pixels) =>
    bench.within(
      MOST_STEPS_A_PIXEL * Math.max(pixels.width * pixels.height, SIDE ** 2),
      () => largestOpaqueBox(pixels),
      `Right, but too slow. The small pictures all get the right box, but one of ${pixels.width}x${pixels.height} takes more than ${MOST_STEPS_A_PIXEL} steps for each pixel. A few are enough.`,
    );
  const hill = Array.from({ length: SIDE }, (_, y) => '#'.repeat(y + 1).padEnd(SIDE, '.'));
  for (const rows of [hill, turned(hill)]) {
    checkPicture(linear, new Drawing(rows), (SIDE / 2) * (SIDE / 2 + 1));
  }
  forAllDrawings(bench, ['##.', '######.', '#########.+-:'], (it) => checkPicture(linear, it));
  for (const drawing of [LARGE, ...LONGEST]) checkPicture(linear, drawing);
}

function checkPicture(
  largestOpaqueBox: typeof Wanted,
  drawing: Drawing,
  best = largestArea(drawing),
): void {
  const box = drawing.giveTo(largestOpaqueBox);
  expectRect('What largestOpaqueBox returns', box);
  const { x, y, width, height } = box;
  const size = isEmpty(box) ? 0 : width * height;
  const isInside = x >= 0 && y >= 0 && x + width <= drawing.width && y + height <= drawing.height;
  const rows = [...new Set(drawing.alphaRows().slice(y, y + height))];
  const isOpaque = rows.every((row) => row.slice(x, x + width).every((alpha) => alpha === 255));
  if (size > 0 && !(isInside && isOpaque)) {
    fail(
      `Your box, ${showRect(box)}, holds a pixel that is not opaque or not in the picture.${drawing}`,
    );
  }
  if (size !== best) {
    fail(
      `This picture has an opaque box of ${best} pixels, but yours is ${showRect(box)}.${drawing}`,
    );
  }
}

/** Tries every run of rows. That will do for a few signs, but is far too slow for an answer. */
function largestArea({ rows, widths, heights }: Drawing): number {
  let best = 0;
  for (let top = 0; top < rows.length; top++) {
    const isOpaque = widths.map(() => true);
    for (let bottom = top, height = 0; bottom < rows.length; bottom++) {
      height += heights[bottom];
      for (let x = 0, run = 0; x < widths.length; x++) {
        isOpaque[x] &&= rows[bottom][x] === '#';
        run = isOpaque[x] ? run + widths[x] : 0;
        best = Math.max(best, run * height);
      }
    }
  }
  return best;
}
