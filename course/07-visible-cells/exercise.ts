// Exercise 7: going straight to the cells in view.
import type { Exercise } from '../exercise.ts';

export default {
  number: 7,
  part: 2,
  folder: '07-visible-cells',
  title: 'Visit only the visible cells',
  name: 'visibleCells',
  task: 'This returns the whole map. Return just the cells under `area`, with a spare one on each side.',
  starter: 'return allCells;',
  hints: [
    'No loop over the map is needed. projection.worldToCell(x, y) gives the column (x) and row (y) under any point.',
    'Find the cells under all four corners of the area. The range runs from their least column and row to their greatest, both ends included.',
    'Widen that by one cell on each side, for maps whose rows zigzag, and cut it down to allCells. The helpers imported at the top of the file each do one of these steps.',
  ],
  questions: [
    'The map grows from 100x100 cells to 1000x1000. What happens to Cells visited with the starter, and with your function?',
    'A classmate always returns as many columns as the width of the view divided by the width of a tile, starting at the cell under its left edge, with no spare cells. It looks right until the camera moves. What does the player see then, and why?',
  ],
  earlierQuestions: {
    b: [
      'A classmate uses only the top-left and bottom-right corners of the area. Why is that enough on a square grid, but not on an isometric one?',
    ],
  },
  show: {
    map: 'meadow',
    off: ['chunks'],
    counters: ['Cells visited', 'Tiles drawn'],
    needs: [1],
    before: 'Cells visited counts the whole map, though few tiles are drawn.',
    look: 'Cells visited falls from the whole map to about a screenful for each layer.',
  },
} satisfies Exercise;
