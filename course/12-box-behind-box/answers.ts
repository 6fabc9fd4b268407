// Answers to exercise 12 that its check must tell apart. The handout leaves this file out.
import type { Answers } from '../exercise.ts';

export default {
  wrong: [
    {
      says: 'They touch along x',
      body: 'return a.maxX < b.minX || a.maxY < b.minY || a.maxZ < b.minZ;',
    },
    { says: 'They are apart along z', body: 'return a.maxX <= b.minX || a.maxY <= b.minY;' },
    {
      says: 'the table is behind the jug',
      body: 'return a.maxX + a.maxY + a.maxZ < b.maxX + b.maxY + b.maxZ;',
    },
  ],
  right: ["return ['X', 'Y', 'Z'].some((axis) => b['min' + axis] >= a['max' + axis]);"],
} satisfies Answers;
