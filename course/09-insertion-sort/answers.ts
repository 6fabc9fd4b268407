// Answers to exercise 9 that its check must tell apart. The handout leaves this file out.
import type { Answers } from '../exercise.ts';

const bySwaps = (test: string, giveUp: string): string => `
  let swaps = 0;
  for (let end = 0; end < items.length; end++) {
    for (let at = end; at > 0 && compare(items[at], items[at - 1]) ${test} 0; at--) {
      [items[at], items[at - 1]] = [items[at - 1], items[at]];
      ${giveUp}
    }
  }
  return true;`;

export default {
  wrong: [
    { says: 'did not give up', body: bySwaps('<', '') },
    { says: 'nearly sorted items took', body: 'items.sort(compare); return true;' },
    {
      says: 'equal items changed places',
      body: bySwaps('<=', 'if (++swaps > maxMoves) return false;'),
    },
    {
      says: 'need 1 move and maxMoves is 1',
      body: bySwaps('<', 'if (++swaps >= maxMoves) return false;'),
    },
    {
      says: 'an item was lost on giving up',
      body: `for (let end = 1; end < items.length; end++) {
          const held = items[end];
          let at = end;
          for (; at > 0 && compare(items[at - 1], held) > 0; at--) {
            items[at] = items[at - 1];
            if (--maxMoves < 0) return false;
          }
          items[at] = held;
        }
        return true;`,
    },
  ],
  right: [bySwaps('<', 'if (++swaps > maxMoves) return false;')],
} satisfies Answers;
