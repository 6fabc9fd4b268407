// Exercise 8: the spatial grid's search.
import type { Exercise } from '../exercise.ts';

export default {
  number: 8,
  part: 2,
  folder: '08-query-the-grid',
  title: 'Query the grid',
  name: 'queryGrid',
  task: 'This adds everything. Add only what is in the cells near `area`; tier.thingsAt gives one cell.',
  starter: 'tier.everything(out);',
  hints: [
    'A coordinate divided by tier.cellSize, and rounded down, is a column or a row. Mind negative ones.',
    'A thing is filed under its top-left corner alone. From how far to the left, and from how far above, can one still reach into the area?',
    'Move the left and top edges out by tier.largest. Turn the four edges into a first and last column and row, loop over those, ends included, and push the things of each cell.',
  ],
  questions: [
    'What happens to the work of one query if the cells are made very large? And if they are made very small?',
    'A classmate avoids `tier.largest` by filing each thing in every cell that it covers. What can now be wrong with the list that a query gives, and what becomes more work when a thing moves?',
  ],
  earlierQuestions: {
    b: [
      'A classmate looks only in the cells that `area` touches. At which edges of the screen do things pop into view, and why not at the others?',
    ],
  },
  show: {
    map: 'meadow',
    off: [],
    counters: ['Entities visited', 'Entities drawn'],
    needs: [1],
    before: 'Entities visited counts every one on the map, though few are drawn.',
    look: 'Entities visited falls from every one on the map to those near the screen.',
  },
} satisfies Exercise;
