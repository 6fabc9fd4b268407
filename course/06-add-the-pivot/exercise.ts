// Exercise 6: the depth key.
import { PART_ONE, type Exercise } from '../exercise.ts';

export default {
  number: 6,
  folder: '06-add-the-pivot',
  title: 'Add the pivot',
  name: 'depthKey',
  task: 'This sorts by the top of each picture. Sort by where it meets the ground.',
  starter: 'return top;',
  hints: [
    'Stand just behind the statue. Whose top edge is higher on the screen? Whose feet are?',
    'On a screen, y grows downward. `pivotY` is not a place on the screen but a distance.',
    'Start at the top edge, and go down by that distance.',
  ],
  show: { ...PART_ONE, look: 'The statue and the trees hide you when you walk behind them.' },
} satisfies Exercise;
