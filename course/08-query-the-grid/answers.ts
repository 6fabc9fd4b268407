// Answers to exercise 8 for the teacher, and for testing its check. The handout leaves this file out.
import type { Answers } from '../exercise.ts';

const search = (round: string, reach: string, add: string): string => `
  const cell = (pixels) => Math.${round}(pixels / tier.cellSize);
  for (let x = cell(area.x - ${reach}); x <= cell(area.x + area.width); x++) {
    for (let y = cell(area.y - ${reach}); y <= cell(area.y + area.height); y++) {
      out.push(${add}tier.thingsAt(x, y));
    }
  }`;

export default {
  key: [
    'Very large cells return nearly everything, so the grid saves nothing. Very small ones mean looking up a great many cells, most of them empty. The best size is near that of the things or the query.',
    'A thing that covers several of the cells is added once for each, so it is drawn or hit several times unless the repeats are removed. A move must now take it out of, and put it into, every cell that it covers, and not just one.',
  ],
  earlierKey: {
    b: [
      'At the left and top. A thing is filed under its top-left corner, so it can reach into the area only from a cell to the left or above. One filed to the right or below starts beyond the area.',
    ],
  },
  wrong: [
    { says: 'reaches into it, but was not found', body: search('floor', '0', '...') },
    { says: 'It is filed in column -', body: search('trunc', 'tier.largest', '...') },
    { says: "'readonly T[]' is not assignable", body: search('floor', 'tier.largest', '') },
    {
      says: 'only a few are near the area',
      body: `for (const cell of tier.cells.values()) {
          out.push(...cell.things.filter(({ x, y }: any) => Math.hypot(x - area.x, y - area.y) < 400));
        }`,
    },
    {
      says: 'but was not found',
      body: search('floor', 'tier.largest', '...').replace('tier.cellSize', '64'),
    },
  ],
  right: [search('floor', 'tier.cellSize', '...')],
} satisfies Answers;
