// Answers to exercise 5 that its check must tell apart. The handout leaves this file out.
import type { Answers } from '../exercise.ts';

export default {
  wrong: [
    { says: 'must return a number', body: 'return a.depth > b.depth;' },
    { says: 'That takes a number below 0', body: 'return b.depth - a.depth;' },
    { says: 'depths are equal, so the order decides', body: 'return a.depth - b.depth;' },
    { says: 'The bush is drawn first', body: 'return a.y - b.y;' },
  ],
  right: ['if (a.depth === b.depth) return byOrder(a, b); return a.depth < b.depth ? -1 : 1;'],
} satisfies Answers;
