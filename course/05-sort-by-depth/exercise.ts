// Exercise 5: the comparison for the full sort.
import { PART_ONE, type Exercise } from '../exercise.ts';

export default {
  number: 5,
  part: 1,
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
  questions: [
    'Three items have (depth, order) of (50, 3), (20, 9) and (50, 1). In which order are they drawn, and which one ends up on top?',
    'A classmate returns `a.depth > b.depth`. Why can `Array.sort` not work with that?',
  ],
  show: {
    ...PART_ONE,
    counters: ['Overlaps in the wrong order'],
    start: { near: 'statue', x: 185, y: 28 },
    before: 'Look at the trees around you: trunks stand on the crowns of nearer trees.',
    look: 'Most things overlap properly. Until depthKey adds the pivot, you can still walk over the statue from behind.',
  },
} satisfies Exercise;
