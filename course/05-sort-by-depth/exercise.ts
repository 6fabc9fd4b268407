// Exercise 5: the comparison for the full sort.
import { PART_ONE, type Exercise } from '../exercise.ts';

export default {
  number: 5,
  folder: '05-sort-by-depth',
  title: 'Sort by depth',
  name: 'byDepth',
  task: 'Compare by `depth` first. The order in the file should only settle ties.',
  starter: 'return byOrder(a, b);',
  hints: [
    'Array.sort calls this with two items. It wants a number, not true or false: below 0 puts `a` first, and above 0 puts `b` first.',
    'Look at byOrder, just below. How does it get a number with the right sign?',
    'Do the same with `depth`. Only when the two depths are equal, fall back on `order`.',
  ],
  show: {
    ...PART_ONE,
    look: 'Most things overlap properly. Until exercise 6, you can still walk over the statue from behind.',
  },
} satisfies Exercise;
