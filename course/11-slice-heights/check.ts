// Checks exercise 11 with small walls, shadows and gaps, and then with random pictures.
import type { sliceHeights as Wanted } from '../../src/engine/pictures/slice-heights.ts';
import { expect, fail, refuse, show } from '../checking/expect.ts';
import { Drawing, forAllDrawings, LONGEST } from '../checking/pictures.ts';
import type { Bench } from '../exercise.ts';

const SHADED = ['####', '##--', '----'];
const CASES: [rows: string[], stripWidth: number, threshold: number, heights: unknown[]][] = [
  [['######', '######', '####..', '##....'], 2, 0.7, [0, 1, 2]],
  [['#########', '#..#....#', '#...#....', '..#......'], 3, 0.7, [0, 1, 2]],
  [SHADED, 2, 0.7, [1, 2]],
  [SHADED, 2, 0.2, [0, 0]],
  [['##..##', '....##', '......'], 2, 0.7, [2, undefined, 1]],
  [['#####', '###..', '#....'], 3, 0.7, [0, 2]],
  [['#-', '.-', '..'], 1, 0, [2, 1]],
  [['..#', '...'], 10, 0.7, [1]],
];

/** Its heights and its number of strips do not fit in a byte, nor its pixels in two. */
const LARGE = new Drawing(['#.-.', '.#..', '...#'], [300, 1, 40, 1], [1, 280, 1]);

export default function check(sliceHeights: typeof Wanted, bench: Bench): void {
  for (const [rows, stripWidth, threshold, heights] of CASES) {
    const drawing = new Drawing(rows);
    const said = show(drawing.giveTo((pixels) => sliceHeights(pixels, stripWidth, threshold)));
    expect(
      said === show(heights),
      `With strips ${stripWidth} wide and threshold ${threshold}, this picture has the heights ` +
        `${show(heights)}, but sliceHeights gave ${said}.${drawing}`,
    );
  }
  forAllDrawings(bench, ['..#', '...--#', '.....-', '....:+#'], (drawing, dice) => {
    const alpha = (drawing.alphas['-'] = 100 + dice.whole(-98, 153));
    // Half a step of alpha away, rounding cannot put a pixel on the wrong side.
    const near = Number(((alpha + dice.pick([0.5, -0.5])) / 255).toFixed(3));
    const threshold = dice.pick([near, near, near, 0, 1, 0.998]);
    checkStrips(sliceHeights, drawing, dice.anySize(1, drawing.width + 2), threshold);
  });
  for (const drawing of [LARGE, ...LONGEST]) checkStrips(sliceHeights, drawing, 1, 0.5);
}

/** A height is right if its row has a solid pixel in the strip, and no row below it has. */
function checkStrips(
  sliceHeights: typeof Wanted,
  drawing: Drawing,
  stripWidth: number,
  threshold: number,
): void {
  const said = drawing.giveTo((pixels) => sliceHeights(pixels, stripWidth, threshold));
  if (!Array.isArray(said))
    refuse(`sliceHeights must return an array, but it returned ${show(said)}.`);
  const failWith = (problem: string): never =>
    fail(
      `With strips ${stripWidth} wide and threshold ${threshold}, sliceHeights gave ${show(said)}. ${problem}${drawing}`,
    );
  const strips = Math.ceil(drawing.width / stripWidth);
  if (said.length !== strips) failWith(`But the number of strips is ${strips}.`);

  const upward = drawing.alphaRows().reverse();
  for (const [strip, height] of said.entries()) {
    const hasSolid = (row: number[] = []): boolean =>
      row.slice(strip * stripWidth, (strip + 1) * stripWidth).some((it) => it > threshold * 255);
    const name = `The strip that starts at x=${strip * stripWidth} got ${show(height)}`;
    if (height !== undefined && !(typeof height === 'number' && hasSolid(upward[height]))) {
      failWith(`${name}, but it has no pixel above the threshold at that height.`);
    }
    // A row that is the same as the one below it needs no second look.
    const isMissed = (row: number[], at: number): boolean =>
      row !== upward[at - 1] && hasSolid(row);
    if (upward.slice(0, height).some(isMissed)) {
      failWith(`${name}, but it has a pixel above the threshold${height ? ' lower down' : ''}.`);
    }
  }
}
