// Answers to exercise 11 that its check must tell apart. The handout leaves this file out.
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
  ],
  right: [stripByStrip(STRIP_END, 'threshold * 255')],
} satisfies Answers;
