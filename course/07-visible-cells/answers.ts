// Answers to exercise 7 for the teacher, and for testing its check. The handout leaves this file out.
import type { Answers } from '../exercise.ts';

const between = (spare: number): string => `
  const first = projection.worldToCell(area.x, area.y);
  const last = projection.worldToCell(area.x + area.width, area.y + area.height);
  const range = rect(first.x, first.y, last.x - first.x + ${spare}, last.y - first.y + ${spare});`;

export default {
  key: [
    'With the starter it grows a hundred times, with the area of the map. With the function it stays the same, because it depends only on the size of the view.',
    "A gap at the right edge, up to a tile wide, that opens and closes as the camera moves. Unless the view starts exactly on a cell's edge, it covers part of a cell at each end, and so touches one more column than its width holds.",
  ],
  earlierKey: {
    b: [
      'On a square grid those two corners have the least and greatest column and row. On an isometric one the axes run at a slant, so the other two corners hold the extremes of one axis, and two corners of the screen go missing.',
    ],
  },
  wrong: [
    { says: 'is in view too', body: `${between(0)} return intersect(range, allCells);` },
    { says: 'but the map has only columns 0 to 199', body: `${between(1)} return range;` },
    { says: 'The map is isometric', body: `${between(1)} return intersect(range, allCells);` },
    {
      says: 'whole numbers',
      body: 'return rect(area.x / 32, area.y / 16, area.width / 32, area.height / 16);',
    },
    {
      says: '`allCells` is columns -64 to 63',
      body: `${between(1)} return intersect(intersect(range, allCells), rect(0, 0, 999, 999));`,
    },
  ],
  right: [
    `const columns = [], rows = [];
      for (const x of [area.x, area.x + area.width]) {
        for (const y of [area.y, area.y + area.height]) {
          const cell = projection.worldToCell(x, y);
          columns.push(cell.x);
          rows.push(cell.y);
        }
      }
      const x = Math.max(Math.min(...columns) - 2, allCells.x);
      const y = Math.max(Math.min(...rows) - 2, allCells.y);
      const right = Math.min(Math.max(...columns) + 3, allCells.x + allCells.width);
      const bottom = Math.min(Math.max(...rows) + 3, allCells.y + allCells.height);
      return { x, y, width: right - x, height: bottom - y };`,
  ],
} satisfies Answers;
