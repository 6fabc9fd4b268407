// Answers to exercise 8 that its check must tell apart. The handout leaves this file out.
import type { Answers } from '../exercise.ts';

const search = (round: string, reach: string, add: string): string => `
  const cell = (pixels) => Math.${round}(pixels / tier.cellSize);
  for (let x = cell(area.x - ${reach}); x <= cell(area.x + area.width); x++) {
    for (let y = cell(area.y - ${reach}); y <= cell(area.y + area.height); y++) {
      out.push(${add}tier.thingsAt(x, y));
    }
  }`;

export default {
  wrong: [
    { says: 'reaches into it, but was not found', body: search('floor', '0', '...') },
    { says: 'It is filed in column -', body: search('trunc', 'tier.largest', '...') },
    { says: 'not their array', body: search('floor', 'tier.largest', '') },
    {
      says: 'only a few are near the area',
      body: `for (const cell of tier.cells.values()) {
          out.push(...cell.things.filter(({ x, y }) => Math.hypot(x - area.x, y - area.y) < 400));
        }`,
    },
  ],
  right: [search('floor', 'tier.cellSize', '...')],
} satisfies Answers;
