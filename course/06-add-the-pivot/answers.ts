// Answers to exercise 6 that its check must tell apart. The handout leaves this file out.
import type { Answers } from '../exercise.ts';

export default {
  wrong: [
    { says: 'stands behind a statue', body: 'return top - pivotY;' },
    { says: 'needs the smaller key', body: 'return pivotY;' },
    { says: 'meets the ground at y=-17', body: 'return (top + pivotY) / 2;' },
  ],
  right: ['let ground = pivotY; ground += top; return ground;'],
} satisfies Answers;
