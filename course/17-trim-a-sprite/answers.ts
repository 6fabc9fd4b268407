// Answers to exercise 17 for the teacher, and for testing its check. The handout leaves this file out.
import type { Answers } from '../exercise.ts';

const byExtremes = (shows: string, extra: number, ifEmpty: string): string => `
  const xs = [], ys = [];
  for (let at = 0; at < pixels.width * pixels.height; at++) {
    if (!(pixels.data[4 * at + 3] ${shows})) continue;
    xs.push(at % pixels.width);
    ys.push(Math.floor(at / pixels.width));
  }
  ${ifEmpty}
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + ${extra}, height: Math.max(...ys) - y + ${extra} };`;
const EMPTY = 'if (xs.length === 0) return { x: 0, y: 0, width: 0, height: 0 };';

export default {
  key: [
    '16 times fewer: 256 instead of 4,096. With the specks nothing is saved, because the box has to hold every pixel that shows at all.',
    'The engine keeps the wrong part of the picture: some empty border from the top-left, while the right and bottom of the sprite are cut off. A small sprite in the middle may vanish altogether.',
  ],
  wrong: [
    { says: 'leaves out', body: byExtremes('> 0', 0, EMPTY) },
    { says: 'leaves out', body: byExtremes('=== 255', 1, EMPTY) },
    { says: 'whole numbers', body: byExtremes('> 0', 1, '') },
    {
      says: 'leaves out',
      body: byExtremes('> 0', 1, EMPTY).replace('Math.min(...xs)', 'xs.sort()[0]'),
    },
    {
      says: 'bigger than it need be',
      body: byExtremes('> 0', 1, EMPTY).replace('Math.min(...xs)', 'Math.min(100, ...xs)'),
    },
  ],
  right: [byExtremes('> 0', 1, EMPTY)],
} satisfies Answers;
