// Answers to exercise 11 for the teacher, and for testing its check. The handout leaves this file out.
import type { Answers } from '../exercise.ts';

const stripByStrip = (right: string, limit: string): string => `
  const heights = [];
  for (let left = 0; left < pixels.width; left += stripWidth) {
    let lowest = -1;
    for (let x = left; x < ${right}; x++) {
      for (let y = 0; y < pixels.height; y++) {
        if (pixels.data[4 * (x + y * pixels.width) + 3] > ${limit}) lowest = Math.max(lowest, y);
      }
    }
    heights.push(lowest < 0 ? undefined : pixels.height - lowest - 1);
  }
  return heights;`;
const STRIP_END = 'Math.min(left + stripWidth, pixels.width)';

export default {
  key: [
    'The shadow counts as solid, so the heights get smaller and the strips seem to stand nearer. The player in the shadow is then sorted behind the wall, and is hidden by it.',
    'All that show at all, shadows included. The byte runs from 0 to 255 and the threshold from 0 to 1, so even an alpha of 1 is above a threshold of 0.7.',
  ],
  wrong: [
    {
      says: 'the heights [0, 1, 2], but sliceHeights gave [1, 2, 3]',
      body: stripByStrip('left + 1', 'threshold * 255'),
    },
    {
      says: 'the heights [1, 2], but sliceHeights gave [0, 0]',
      body: stripByStrip(STRIP_END, 'threshold'),
    },
    {
      says: 'the heights [0, 2], but sliceHeights gave [0, 1]',
      body: stripByStrip('left + stripWidth', 'threshold * 255'),
    },
    {
      says: 'has no pixel above the threshold at that height',
      body: stripByStrip(STRIP_END, 'threshold * 200'),
    },
  ],
  right: [stripByStrip(STRIP_END, 'threshold * 255')],
} satisfies Answers;
