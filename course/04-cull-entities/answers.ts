// Answers to exercise 4 that its check must tell apart. The handout leaves this file out.
import type { Answers } from '../exercise.ts';

export default {
  wrong: [
    {
      says: '`out` is still empty',
      body: 'out = entities.filter((entity) => isOnCamera(entity.bounds, camera));',
    },
    {
      says: 'Push the entity itself',
      body: 'for (const { bounds } of entities) if (isOnCamera(bounds, camera)) out.push(bounds);',
    },
    {
      says: 'takes a Rect',
      body: 'for (const entity of entities) if (isOnCamera(entity, camera)) out.push(entity);',
    },
    {
      says: 'half on screen, but it was left out',
      body: `for (const entity of entities) {
          if (!isOnCamera(entity.bounds, camera)) return;
          out.push(entity);
        }`,
    },
  ],
  right: [
    'out.push(...entities.filter(({ bounds }) => isOnCamera({ ...bounds }, camera)).reverse());',
  ],
} satisfies Answers;
