// Exercise 10: changing level.
import type { Exercise } from '../exercise.ts';

export default {
  number: 10,
  part: 2,
  folder: '10-cross-a-bridge',
  title: 'Cross a bridge',
  name: 'levelAfter',
  task: 'Nobody ever changes level. Look for an area that holds the feet and acts on this level.',
  starter: 'return level;',
  hints: [
    'Each area can tell you whether a point is inside it: see `shape` in LevelChange, just above.',
    'An area acts on everyone if its fromLevel is undefined, and otherwise only on those at that level. Level 0 is a level like any other.',
    'Go through the areas in order, and return at the first that both acts on this level and holds the feet. If none does, the walker is on the deck or under it, and stays there.',
  ],
  questions: [
    'A ramp has an area with toLevel 0 at its foot and one with toLevel 1 at its top, each 4 pixels wide. A dash moves the player 12 pixels in one step. What can happen on the way up, and how would you change the map to prevent it?',
    'A classmate writes `!fromLevel` to find the areas that act on everyone. Which areas does that get wrong, and what happens to the walker?',
  ],
  earlierQuestions: {
    a: [
      'You stand in the middle of the deck, and a hen stands right under you with the same x and y. Neither is in any area. How does the engine know which of you is on the bridge?',
    ],
  },
  show: {
    map: 'village',
    off: [],
    counters: ['Level of the player'],
    start: { near: 'ramp foot', x: -12, y: 18 },
    needs: [5, 6],
    before: 'Walk right, up the ramp: you stay on level 0, and the bridge stops you.',
    look: 'Walk right, up the ramp: your level becomes 1, and you can cross the bridge.',
  },
} satisfies Exercise;
