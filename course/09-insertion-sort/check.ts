// Checks exercise 9: it sorts, it counts comparisons, and it gives up without losing anything.
import type { insertionSort as Wanted } from '../../src/engine/depth/sort.ts';
import { expect, expectType, fail, show } from '../checking/expect.ts';
import type { Bench } from '../exercise.ts';

const LISTS = [[1, 3, 2, 4], [2, 3, 4, 1], [30, 4, 200, -1, 10], [5, 5, 2, 5, 2], [7], []];
const LONG = 400;
/** In a random list, no item is further than this from its place. */
const REACH = 12;

/** Sorts items with these depths, and checks what must hold whether or not it gives up. */
function attempt(
  insertionSort: typeof Wanted,
  depths: number[],
  maxMoves: number,
): { finished: boolean; comparisons: number } {
  // An item is only its first place in the list, so that nothing but `compare` knows the order.
  const before = depths.map((_, place) => place);
  const items = [...before];
  const story = `With ${describe(depths)} and maxMoves ${maxMoves},`;
  let comparisons = 0;
  const compare = (a: number, b: number): number => {
    if (depths[a] === undefined || depths[b] === undefined) {
      fail(`${story} compare was given undefined. Does an index run off the end of the list?`);
    }
    comparisons++;
    return depths[a] - depths[b];
  };
  const finished = insertionSort(items, compare, maxMoves);

  expectType('insertionSort', finished, 'boolean');
  const held = new Set(items);
  expect(
    items.length === before.length && before.every((item) => held.has(item)),
    `${story} an item was lost${finished ? '' : ' on giving up'}. The list must still hold each of them once.`,
  );
  if (finished) {
    const sorted = before.toSorted((a, b) => depths[a] - depths[b]);
    const advice =
      comparisons > 0 ? '' : ' Items can be anything, so only `compare` knows their order.';
    expect(
      items.every((item, at) => depths[item] === depths[sorted[at]]),
      `${story} insertionSort returned true, but the list is not sorted: it starts ${show(items.slice(0, REACH).map((item) => depths[item]))}.${advice}`,
    );
    expect(
      items.every((item, at) => item === sorted[at]),
      `${story} equal items changed places. They would flicker.`,
    );
  }
  return { finished, comparisons };
}

function describe(depths: number[]): string {
  return depths.length <= REACH ? `the depths ${show(depths)}` : `${depths.length} items`;
}

/** One move is needed for each pair that is the wrong way round. */
function movesFor(depths: number[]): number {
  let moves = 0;
  depths.forEach((depth, at) => {
    for (let back = Math.max(0, at - REACH); back < at; back++) if (depths[back] > depth) moves++;
  });
  return moves;
}

function checkList(insertionSort: typeof Wanted, depths: number[], maxMoves: number): void {
  const moves = movesFor(depths);
  const { finished, comparisons } = attempt(insertionSort, depths, maxMoves);
  const story = `To sort ${describe(depths)}, you need ${moves} ${moves === 1 ? 'move' : 'moves'} and maxMoves is ${maxMoves}`;
  expect(finished || moves > maxMoves, `${story}, but insertionSort gave up.`);
  // If only the last item goes over the limit, the list is sorted by then, and either answer will do.
  expect(
    !finished || movesFor(depths.slice(0, -1)) <= maxMoves,
    `${story}, but insertionSort did not give up.`,
  );
  if (depths.length <= REACH) return;
  expect(
    comparisons <= 2 * (moves + depths.length),
    `${story}. That took ${comparisons} comparisons. Stop moving an item as soon as it is in place.`,
  );
}

export default function check(insertionSort: typeof Wanted, bench: Bench): void {
  for (const depths of LISTS) {
    for (const maxMoves of [100, movesFor(depths)]) checkList(insertionSort, depths, maxMoves);
  }
  checkLongLists(insertionSort);
  bench.forAll(400, (dice) => {
    const scale = dice.pick([1, 1 / 16, 1000]);
    const depths = dice.list(0, REACH, () => scale * dice.anySize(-20, 20));
    checkList(insertionSort, depths, Math.max(0, movesFor(depths) + dice.anySize(-30, 30)));
  });
  bench.forAll(2, (dice) => {
    const shifts = dice.list(20, 40, () => dice.anySize(0, REACH - 1));
    const length = 1000 * dice.whole(2, 4);
    const depths = Array.from({ length }, (_, at) => at + shifts[at % shifts.length]);
    for (const spare of [0, -REACH]) {
      checkList(insertionSort, depths, Math.max(0, movesFor(depths) + spare));
    }
  });
}

function checkLongLists(insertionSort: typeof Wanted): void {
  const swappedInPairs = Array.from({ length: LONG }, (_, at) => (at % 2 === 0 ? at + 1 : at - 1));
  const { comparisons } = attempt(insertionSort, swappedInPairs, LONG);
  expect(
    comparisons <= 3 * LONG,
    `${LONG} nearly sorted items took ${comparisons} comparisons. Stop moving an item as soon as it is in place.`,
  );
  expect(
    !attempt(insertionSort, swappedInPairs, 50).finished,
    `${LONG} items need ${LONG / 2} moves in all and maxMoves is 50, but insertionSort did not give up.`,
  );

  // Bubble sort needs a whole pass for each place that the last item has to move.
  const lastIsFirst = Array.from({ length: LONG }, (_, at) => (at + 1) % LONG);
  const straggler = attempt(insertionSort, lastIsFirst, LONG);
  expect(
    straggler.finished && straggler.comparisons <= 3 * LONG,
    `In ${LONG} items, only the last is out of place: it needs ${LONG - 1} moves, and maxMoves is ${LONG}. ` +
      `insertionSort returned ${straggler.finished} after ${straggler.comparisons} comparisons. ` +
      'Take each item all the way back in one go. Passing over the list again and again is bubble sort.',
  );

  const reversed = attempt(
    insertionSort,
    Array.from({ length: LONG }, (_, at) => -at),
    LONG,
  );
  expect(
    !reversed.finished && reversed.comparisons <= 3 * LONG,
    `${LONG} items in reverse need far more than maxMoves, ${LONG}. insertionSort should soon give up, ` +
      `but it returned ${reversed.finished} after ${reversed.comparisons} comparisons.`,
  );
}
