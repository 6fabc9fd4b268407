// Answers to exercise 7 that its check must tell apart. The handout leaves this file out.
import type { Answers } from '../exercise.ts';

const between = (spare: number): string => `
  const first = projection.worldToCell(area.x, area.y);
  const last = projection.worldToCell(area.x + area.width, area.y + area.height);
  const range = rect(first.x, first.y, last.x - first.x + ${spare}, last.y - first.y + ${spare});`;

export default {
  wrong: [
    { says: 'is in view too', body: `${between(0)} return intersect(range, allCells);` },
    { says: 'but the map has only columns 0 to 199', body: `${between(1)} return range;` },
    { says: 'The map is isometric', body: `${between(1)} return intersect(range, allCells);` },
    {
      says: 'whole numbers',
      body: 'return rect(area.x / 32, area.y / 16, area.width / 32, area.height / 16);',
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
