// Exercise 10: changing level.
import type { Exercise } from '../exercise.ts';

export default {
  number: 10,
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
  show: {
    map: 'village',
    off: [],
    counters: ['Level of the player'],
    start: { near: 'ramp foot', x: -12, y: 18 },
    look: 'Walk right, up the ramp: your level becomes 1, and you can cross the bridge.',
  },
} satisfies Exercise;
