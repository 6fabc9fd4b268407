// Exercise 4: culling entities.
import { PART_ONE, type Exercise } from '../exercise.ts';

export default {
  number: 4,
  part: 1,
  folder: '04-cull-entities',
  title: 'Collect the entities on camera',
  name: 'collectOnCamera',
  task: 'This adds every entity. Add only those whose `bounds` are on camera.',
  starter: 'for (const entity of entities) out.push(entity);',
  hints: [
    'The loop is there already. It needs a condition.',
    'Each entity has `bounds`, the Rect around its picture. That is just what isOnCamera takes.',
    'Push the entity itself, not its bounds, onto the `out` that you were given. The caller holds on to that array, so a new one would never reach it.',
  ],
  questions: [
    'A tall tree stands just below the bottom edge of the screen, so its foot is out of sight. Is it collected? What would happen if the engine tested its foot and not its `bounds`?',
    'A classmate leaves the loop at the first entity that is off camera once one has been on camera, to save time. It works in their test, a row of trees placed from left to right. What does it assume, and what will the player see in the meadow?',
  ],
  earlierQuestions: {
    b: [
      'A classmate writes `out = entities.filter(...)` with the right test, and no entity is drawn at all. Why?',
    ],
  },
  show: {
    ...PART_ONE,
    needs: [1],
    before: 'Entities drawn is in the thousands, though only a few dozen are in sight.',
    look: 'Entities drawn falls to a few dozen. Press V and drag the camera off the map: it is 0.',
  },
} satisfies Exercise;
