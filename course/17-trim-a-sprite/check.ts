// Checks exercise 17 with small pictures: borders, faint pixels, islands, and nothing at all.
import type { visibleBounds as Wanted } from '../../src/engine/pictures/trim.ts';
import { expect, expectRect, fixedRect, showRect } from '../checking/expect.ts';
import { pixelsOf, showPicture } from '../checking/pictures.ts';

const CASES: [rows: string[], x: number, y: number, width: number, height: number][] = [
  [['......', '..###.', '..###.', '......', '......'], 2, 1, 3, 2],
  [['###', '###'], 0, 0, 3, 2],
  [['....', '...#', '....'], 3, 1, 1, 1],
  [['#...', '....'], 0, 0, 1, 1],
  [['...#...', '.#####.', '...#...', '..##...'], 1, 0, 5, 4],
  [['.....#', '......', '......', '.#....', '......'], 1, 0, 5, 4],
  [['......', '..##..', '.----:', '......'], 1, 1, 5, 2],
];
const BLANK = ['...', '...'];

export default function check(visibleBounds: typeof Wanted): void {
  for (const [rows, ...numbers] of CASES) {
    const [said, right] = [visibleBounds(pixelsOf(rows)), fixedRect(...numbers)];
    expectRect('What visibleBounds returns', said);
    const holdsAll =
      said.x <= right.x &&
      said.y <= right.y &&
      said.x + said.width >= right.x + right.width &&
      said.y + said.height >= right.y + right.height;
    expect(
      showRect(said) === showRect(right),
      `Your box, ${showRect(said)}, ${holdsAll ? 'is bigger than it need be' : 'leaves out a pixel that shows'}. ` +
        `It should be ${showRect(right)}.${showPicture(rows)}`,
    );
  }
  const said = visibleBounds(pixelsOf(BLANK));
  expectRect('For a picture in which nothing shows, what visibleBounds returns', said);
  expect(
    said.width === 0 && said.height === 0,
    `Nothing shows in this picture, so its box is 0x0, but yours is ${showRect(said)}.${showPicture(BLANK)}`,
  );
}
