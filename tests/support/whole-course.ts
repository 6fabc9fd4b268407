// A teacher edits course/settings.ts. The tests see the whole course, whatever that file says.
import { vi } from 'vitest';

vi.mock('../../course/settings.ts', () => {
  const weights = Object.fromEntries(Array.from({ length: 99 }, (_, at) => [at + 1, 1]));
  return {
    default: { title: 'The whole course', weights, questions: 'all', pointsPerQuestion: 0.5 },
  };
});
