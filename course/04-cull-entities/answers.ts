// Answers to exercise 4 for the teacher, and for testing its check. The handout leaves this file out.
import type { Answers } from '../exercise.ts';

export default {
  key: [
    'Yes, because its bounds reach up into the view. Testing the foot would drop it, and its whole crown would pop into view when the foot came on screen.',
    'It assumes that the entities on camera are next to each other in the list. They are in the order in which they were added, and no one order keeps every view of a 2D map together. So most entities in view are missing, and they come and go as the camera moves.',
  ],
  earlierKey: {
    b: [
      'That only points the local name `out` at a new array. The caller still holds the old one, which stays empty. The entities must be pushed onto the array that was passed in.',
    ],
  },
  wrong: [
    {
      says: '`out` is still empty',
      body: 'out = entities.filter((entity) => isOnCamera(entity.bounds, camera));',
    },
    {
      says: 'Push the entity itself',
      body: 'for (const it of entities) if (isOnCamera(it.bounds, camera)) out.push({ ...it });',
    },
    {
      says: "is not assignable to parameter of type 'Rect'",
      body: 'for (const entity of entities) if (isOnCamera(entity, camera)) out.push(entity);',
    },
    {
      says: 'half on screen, but it was left out',
      body: `for (const entity of entities) {
          if (!isOnCamera(entity.bounds, camera)) return;
          out.push(entity);
        }`,
    },
    {
      says: 'Expected 2 arguments, but got 1',
      body: 'for (const e of entities) if (isOnCamera(e.bounds)) out.push(e);',
    },
    {
      says: 'Only add to it',
      body: 'out.length = 0; for (const e of entities) if (isOnCamera(e.bounds, camera)) out.push(e);',
    },
  ],
  right: [
    'out.push(...entities.filter(({ bounds }) => isOnCamera({ ...bounds }, camera)).reverse());',
  ],
} satisfies Answers;
