// Exercise 6: the depth key.
import { PART_ONE, type Exercise } from '../exercise.ts';

export default {
  number: 6,
  part: 1,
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
  questions: [
    'A statue has top 20 and pivotY 80. A hen has top 70 and pivotY 13. Which is drawn last when they are sorted by top, and which when they are sorted by pivot?',
    'A classmate sorts by the bottom edge of each picture. That looks right for most things. For what kind of picture is it wrong, and why?',
  ],
  show: {
    ...PART_ONE,
    needs: [5],
    before: 'Walk just behind the statue: you are drawn on top of it.',
    look: 'The statue and the trees hide you when you walk behind them.',
  },
} satisfies Exercise;
