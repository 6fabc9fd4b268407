// Answers to exercise 14 that its check must tell apart. The handout leaves this file out.
import type { Answers } from '../exercise.ts';

/** `widen` sets `left` and `right` for the bar at `x`. */
const byBars = (isOpaque: string, widen: string): string => `
  const bars = new Array(pixels.width).fill(0);
  const lefts = [], rights = [];
  let best = rect();
  for (let y = 0; y < pixels.height; y++) {
    bars.forEach((bar, x) => (bars[x] = pixels.data[4 * (y * pixels.width + x) + 3] ${isOpaque} ? bar + 1 : 0));
    ${widen}
    bars.forEach((bar, x) => {
      const box = rect(lefts[x], y - bar + 1, rights[x] - lefts[x] + 1, bar);
      if (box.width * box.height > best.width * best.height) best = box;
    });
  }
  return best;`;

const widen = (stepLeft: string, stepRight: string): string => `
  for (let x = 0; x < bars.length; x++) {
    for (lefts[x] = x; bars[lefts[x] - 1] >= bars[x]; ) lefts[x] = ${stepLeft};
  }
  for (let x = bars.length - 1; x >= 0; x--) {
    for (rights[x] = x; bars[rights[x] + 1] >= bars[x]; ) rights[x] = ${stepRight};
  }`;
const BY_JUMPS = widen('lefts[lefts[x] - 1]', 'rights[rights[x] + 1]');

export default {
  wrong: [
    { says: 'holds a pixel that is not opaque', body: byBars('> 0', BY_JUMPS) },
    {
      says: 'steps for each pixel',
      body: byBars('=== 255', widen('lefts[x] - 1', 'rights[x] + 1')),
    },
    {
      says: 'has an opaque box of 6 pixels',
      body: byBars('=== 255', 'bars.forEach((_, x) => (lefts[x] = rights[x] = x));'),
    },
  ],
  right: [byBars('=== 255', BY_JUMPS)],
} satisfies Answers;
