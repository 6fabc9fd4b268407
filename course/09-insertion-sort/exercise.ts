// Exercise 9: repairing the last frame's order.
import type { Exercise } from '../exercise.ts';

export default {
  number: 9,
  part: 2,
  folder: '09-insertion-sort',
  title: 'Insertion sort',
  name: 'insertionSort',
  task: 'This gives up at once, so every frame gets a full sort. Sort `items` in place, counting the moves.',
  starter: 'return false;',
  without: {
    names: ['sort', 'toSorted'],
    why: 'It is the full sort that this function is there to save. Move the items yourself.',
  },
  hints: [
    'Think of sorting a hand of cards: everything left of your thumb is in order, and the next card slides left to its place.',
    'An item moves left only while the one before it compares as greater. Equal items stay as they are. Each step left is one move.',
    'Keep one count for the whole list. Test it after an item has been put down, not while you are holding it, or giving up would lose that item.',
  ],
  questions: [
    'About how many comparisons does your function make on 1,000 items that are sorted already? And on 1,000 in reverse order, if it never gave up?',
    'A classmate also moves an item back past those that compare as equal. The list still ends up sorted. What would a player see if ties were common, and why?',
  ],
  show: {
    map: 'meadow',
    off: [],
    counters: ['Layers sorted from scratch'],
    needs: [5],
    before: 'Layers sorted from scratch never falls to 0, even while you stand still.',
    look: 'Layers sorted from scratch stays at 0 while you walk.',
  },
} satisfies Exercise;
