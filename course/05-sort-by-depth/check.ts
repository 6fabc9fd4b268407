// Checks exercise 5 pair by pair, both ways round. Only the sign of the answer matters.
import type { DrawItem } from '../../src/engine/depth/draw-list.ts';
import type { byDepth as Wanted } from '../../src/engine/depth/sort.ts';
import type { Dice } from '../checking/dice.ts';
import { expectType, fail } from '../checking/expect.ts';
import type { Bench } from '../exercise.ts';

/** The engine rounds depths to this. */
const LEAST_GAP = 1 / 1024;

/** Its place on the screen is there to mislead an answer that sorts by it. */
function sprite(name: string, depth: number, order: number, top: number): DrawItem {
  const place = { x: top, y: top, width: 16, height: 16, left: top, top };
  return Object.freeze({ source: { name }, depth, order, ...place }) as DrawItem;
}

/** The first of each pair is drawn first. */
const PAIRS = [
  [sprite('bush', 90, 1, 74), sprite('sheep', 120, 2, 104)],
  [sprite('hen', 40, 7, 24), sprite('rock', 60, 3, 44)],
  [sprite('bush', 90, 2, 74), sprite('tree', 100, 1, 4)],
  [sprite('tree', -32, 2, -128), sprite('lamp', 16, 1, -32)],
  [sprite('hen', 50, 900_000, 34), sprite('sheep', 50.125, 1, 34)],
  [sprite('hen', 50, 1, 34), sprite('lamp', 50, 2, 2)],
  [sprite('lamp', 50, 3, 2), sprite('hen', 50, 8, 34)],
];

const describe = ({ source, depth, order }: DrawItem): string =>
  `a ${source.name} (depth ${depth}, order ${order})`;

export default function check(byDepth: typeof Wanted, bench: Bench): void {
  for (const pair of PAIRS) checkPair(byDepth, pair);
  bench.forAll(400, (dice) => checkPair(byDepth, randomPair(dice)));
}

function randomPair(dice: Dice): DrawItem[] {
  const depth = dice.fraction(-1_000_000, 1_000_000);
  const gap = dice.oneIn(3) ? 0 : dice.anySize(1, 100_000) * dice.pick([1, LEAST_GAP, LEAST_GAP]);
  const order = dice.anySize(0, 2 ** 40);
  const later = gap > 0 ? dice.anySize(0, 2 ** 40) : order + dice.anySize(1, 2 ** 40);
  return [
    sprite('hen', depth, order, dice.whole(-99, 99)),
    sprite('sheep', depth + gap, later, dice.whole(-99, 99)),
  ];
}

function checkPair(byDepth: typeof Wanted, [first, second]: DrawItem[]): void {
  for (const [a, b] of [
    [first, second],
    [second, first],
  ]) {
    const said = byDepth(a, b);
    expectType('byDepth', said, 'number');
    if (a === first ? said < 0 : said > 0) continue;
    const tie = a.depth === b.depth ? 'Their depths are equal, so the order decides: the' : 'The';
    fail(
      `\`a\` is ${describe(a)} and \`b\` is ${describe(b)}. ${tie} ${first.source.name} is drawn first. ` +
        `That takes a number ${a === first ? 'below' : 'above'} 0, but byDepth returned ${said}.`,
    );
  }
}
