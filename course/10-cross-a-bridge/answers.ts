// Answers to exercise 10 for the teacher, and for testing its check. The handout leaves this file out.
import type { Answers } from '../exercise.ts';

const firstThat = (acts: string, otherwise: string): string => `
  const under = areas.filter((area) => area.shape.contains(foot.x, foot.y));
  return under.find((area) => ${acts})?.toLevel ${otherwise};`;

export default {
  key: [
    'The feet are tested only where each step ends, so they can jump over the top area. The player then reaches the deck on level 0, and is stopped by the bridge or drawn under it. Make the areas wider than the longest step.',
    'Those whose fromLevel is 0, because `!0` is true, as `!undefined` is. Such an area then acts on every level, so somebody on the deck who passes over it changes level too.',
  ],
  earlierKey: {
    a: [
      'From what happened before. Each entity keeps its level, which changed when it last crossed an area on a ramp. Position alone cannot tell, so the function returns the old level outside all areas.',
    ],
  },
  wrong: [
    { says: 'walks under an area with fromLevel 1', body: firstThat('true', '?? level') },
    {
      says: 'walks over an area with fromLevel 0',
      body: firstThat('!area.fromLevel || area.fromLevel === level', '?? level'),
    },
    {
      says: 'is on the deck, in no area',
      body: firstThat('(area.fromLevel ?? level) === level', '?? 0'),
    },
    {
      says: 'steps into an area with toLevel 0',
      body: firstThat('(area.fromLevel ?? level) === level', '|| level'),
    },
    {
      says: 'The areas, in order',
      body: firstThat('(area.fromLevel ?? level) === level && area.toLevel !== level', '?? level'),
    },
  ],
  right: [firstThat('(area.fromLevel ?? level) === level', '?? level')],
} satisfies Answers;
