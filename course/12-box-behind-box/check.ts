// Checks exercise 12 on each axis, with boxes that touch, intersect, and are long.
import { Box, type isBehind as Wanted } from '../../src/engine/depth/box.ts';
import type { Dice } from '../checking/dice.ts';
import { expectYesOrNo, guarded } from '../checking/expect.ts';
import type { Bench } from '../exercise.ts';

type Span = [min: number, max: number];
type NamedBox = Box & { name: string };

function box(name: string, [minX, maxX]: Span, [minY, maxY]: Span, [minZ, maxZ]: Span): NamedBox {
  return guarded(Object.assign(new Box(), { name, minX, maxX, minY, maxY, minZ, maxZ }), 'A Box');
}

const ENDLESS: Span = [-Infinity, Infinity];
const CRATE = box('crate', [0, 2], [0, 2], [0, 2]);
const WALL = box('wall', [0, 12], [4, 5], [0, 4]);

/** The first of each pair is behind the second, and not the other way round. */
const PAIRS: [NamedBox, NamedBox, why: string][] = [
  [CRATE, box('barrel', [3, 5], [0, 2], [0, 2]), 'They are apart along x'],
  [CRATE, box('barrel', [0, 2], [3, 5], [0, 2]), 'They are apart along y'],
  [CRATE, box('bird', [0, 1], [0, 1], [5, 6]), 'They are apart along z'],
  [CRATE, box('barrel', [2, 4], [0, 2], [0, 2]), 'They touch along x'],
  [CRATE, box('barrel', [0, 2], [2, 4], [0, 2]), 'They touch along y'],
  [box('table', [0, 8], [0, 8], [0, 2]), box('jug', [0, 1], [0, 1], [2, 3]), 'They touch along z'],
  [WALL, box('cook', [0, 1], [6, 7], [0, 2]), 'They are apart along y'],
  [box('cook', [11, 12], [2, 3], [0, 2]), WALL, 'They are apart along y'],
  [
    box('bush', ENDLESS, [-9, -6], [0, 2]),
    box('tree', ENDLESS, [-5, -4], [0, 9]),
    'They are apart along y',
  ],
];

function describe({ name, minX, maxX, minY, maxY, minZ, maxZ }: NamedBox): string {
  return `a ${name} (x ${minX} to ${maxX}, y ${minY} to ${maxY}, z ${minZ} to ${maxZ})`;
}

export default function check(isBehind: typeof Wanted, bench: Bench): void {
  function ask(a: NamedBox, b: NamedBox, behind: boolean, why: string): void {
    const truth = `${why}, so the ${a.name} is ${behind ? '' : 'not '}behind the ${b.name}`;
    expectYesOrNo(
      'isBehind',
      isBehind(a, b),
      behind,
      () => `\`a\` is ${describe(a)} and \`b\` is ${describe(b)}. ${truth}`,
    );
  }

  for (const [back, front, why] of PAIRS) {
    ask(back, front, true, why);
    ask(front, back, false, why);
  }
  ask(CRATE, box('ghost', [1, 3], [1, 3], [1, 3]), false, 'They intersect');
  bench.forAll(600, (dice) => {
    const x = dice.oneIn(6) ? { a: ENDLESS, b: ENDLESS, gap: -Infinity } : randomAxis(dice);
    const [y, z] = [randomAxis(dice), randomAxis(dice)];
    const axis = ['x', 'y', 'z'][[x, y, z].findIndex(({ gap }) => gap >= 0)];
    const why = axis
      ? `The crate has ended along ${axis} where the barrel begins`
      : 'On no axis has the crate ended where the barrel begins';
    ask(box('crate', x.a, y.a, z.a), box('barrel', x.b, y.b, z.b), axis !== undefined, why);
  });
}

/** Two spans, and the gap from the first to the second. It is mostly below 0. A span may be flat. */
function randomAxis(dice: Dice): { a: Span; b: Span; gap: number } {
  const end = dice.fraction(-100_000, 100_000);
  const size = (): number => 2 + dice.fraction(-2, 5000);
  const distance = Math.abs(dice.nudge(dice.pick([2, 5000])));
  const gap = dice.oneIn(4) ? distance : -distance || -1;
  return { a: [end - size(), end], b: [end + gap, end + gap + size()], gap };
}
