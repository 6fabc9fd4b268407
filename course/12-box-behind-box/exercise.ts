// Exercise 12: the relation that box order is built on.
import type { Exercise } from '../exercise.ts';

export default {
  number: 12,
  part: 2,
  folder: '12-box-behind-box',
  title: 'Which box is behind?',
  name: 'isBehind',
  task: 'With no box behind any other, the engine is left with one depth for each. Compare the boxes.',
  starter: 'return false;',
  hints: [
    'The viewer looks from large x, large y and high up. So on every axis, smaller means farther away.',
    'Take one axis. `a` ends at its max, and `b` begins at its min. Centres and corners tell you nothing about a long wall.',
    'One axis on which `a` has ended by the time `b` begins is enough. There are three axes, and a crate that rests on a table touches it.',
  ],
  questions: [
    'Can `isBehind(a, b)` and `isBehind(b, a)` both be true? If so, give two such boxes, and say why the picture does not suffer.',
    "A classmate compares the sums x + y + z of the two boxes' centres. Describe a scene with a long wall in which that is wrong.",
  ],
  show: {
    map: 'courtyard',
    off: [],
    counters: [],
    start: { near: 'brick beam', x: 14, y: 22 },
    needs: [5],
    before:
      'Look at the three beams: one lies wholly on top, though each should pass under a neighbour.',
    look: 'Crates sit on what carries them, the three beams interlock, and you can walk along both sides of a wall.',
  },
} satisfies Exercise;
