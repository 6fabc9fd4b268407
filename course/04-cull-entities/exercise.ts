// Exercise 4: culling entities.
import { PART_ONE, type Exercise } from '../exercise.ts';

export default {
  number: 4,
  folder: '04-cull-entities',
  title: 'Collect the entities on camera',
  name: 'collectOnCamera',
  task: 'This adds every entity. Add only those whose `bounds` are on camera.',
  starter: 'for (const entity of entities) out.push(entity);',
  calls: 1,
  hints: [
    'The loop is there already. It needs a condition.',
    'Each entity has `bounds`, the Rect round its picture. That is just what isOnCamera takes.',
    'Push the entity itself, not its bounds, onto the `out` that you were given. The caller holds on to that array, so a new one would never reach it.',
  ],
  show: {
    ...PART_ONE,
    look: 'Entities drawn falls to a few dozen. Press V and drag the camera off the map: it is 0.',
  },
} satisfies Exercise;
