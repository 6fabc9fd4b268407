// Answers to exercise 9 for the teacher, and for testing its check. The handout leaves this file out.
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
  key: [
    'About 1,000 (999): one for each item. In reverse, about 500,000, because each item passes all those before it. That is why it gives up after maxMoves.',
    "Flicker. Equal items change places at every sort, and each frame starts from the last one's order, so they swap on every frame. The sort is no longer stable, and it also makes needless moves.",
  ],
  wrong: [
    { says: 'did not give up', body: bySwaps('<', '') },
    { says: 'Do not use `sort`', body: 'items.sort(compare); return true;' },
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
    {
      says: 'is bubble sort',
      body: `for (let swapped = true; swapped; ) {
          swapped = false;
          for (let at = 1; at < items.length; at++) {
            if (compare(items[at - 1], items[at]) <= 0) continue;
            [items[at], items[at - 1]] = [items[at - 1], items[at]];
            swapped = true;
            if (--maxMoves < 0) return false;
          }
        }
        return true;`,
    },
    {
      says: 'only `compare` knows',
      body: bySwaps('<', 'if (++swaps > maxMoves) return false;').replace(
        'compare(items[at], items[at - 1])',
        '(items[at] as any).depth - (items[at - 1] as any).depth',
      ),
    },
  ],
  right: [bySwaps('<', 'if (++swaps > maxMoves) return false;')],
} satisfies Answers;
