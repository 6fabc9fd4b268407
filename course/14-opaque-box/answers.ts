// Answers to exercise 14 for the teacher, and for testing its check. The handout leaves this file out.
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

const everyRectangle = (upTo: string): string => `
  let best = rect();
  const isOpaque = (box) => {
    for (let y = box.y; y < box.y + box.height; y++)
      for (let x = box.x; x < box.x + box.width; x++)
        if (pixels.data[4 * (y * pixels.width + x) + 3] < 255) return false;
    return true;
  };
  for (let y = 0; y < pixels.height; y++)
    for (let x = 0; x < pixels.width; x++)
      for (let height = 1; y + height ${upTo} pixels.height; height++)
        for (let width = 1; x + width ${upTo} pixels.width; width++) {
          const box = rect(x, y, width, height);
          if (isOpaque(box) && width * height > best.width * best.height) best = box;
        }
  return best;`;

export default {
  key: [
    '5,000 pixels: the 50 columns left of the clear pixel, or the 50 rows above it. One pixel costs half of the picture.',
    'What lies behind the box is not drawn, so glass or a soft edge shows the background or stale pixels instead of the scene. A box that is too small only leaves some hidden pixels to be drawn, which costs time alone.',
  ],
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
    { says: 'Right, but too slow', body: everyRectangle('<=') },
    { says: 'has an opaque box of 6 pixels', body: everyRectangle('<') },
    {
      says: 'has an opaque box of',
      body: byBars('=== 255', BY_JUMPS).replace('new Array', 'new Uint8Array'),
    },
  ],
  right: [byBars('=== 255', BY_JUMPS)],
} satisfies Answers;
