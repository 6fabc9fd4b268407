// Checks exercise 11 with small walls, shadows and gaps.
import type { sliceHeights as Wanted } from '../../src/engine/pictures/slice-heights.ts';
import { expect, show } from '../checking/expect.ts';
import { pixelsOf, showPicture } from '../checking/pictures.ts';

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

export default function check(sliceHeights: typeof Wanted): void {
  for (const [rows, stripWidth, threshold, heights] of CASES) {
    const said = show(sliceHeights(pixelsOf(rows), stripWidth, threshold));
    expect(
      said === show(heights),
      `With strips ${stripWidth} wide and threshold ${threshold}, this picture has the heights ` +
        `${show(heights)}, but sliceHeights gave ${said}.${showPicture(rows)}`,
    );
  }
}
