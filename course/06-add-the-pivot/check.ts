// Checks exercise 6: first that pictures come in the right order, then that the key is a screen y.
import type { depthKey as Wanted } from '../../src/engine/depth/sort.ts';
import { expect, expectType } from '../checking/expect.ts';
import type { Bench } from '../exercise.ts';

interface Standing {
  name: string;
  top: number;
  pivotY: number;
  ground: number;
}

/** From back to front. */
const PICTURES: Standing[] = [
  { name: 'lamp', top: -60, pivotY: 43, ground: -17 },
  { name: 'villager', top: 66, pivotY: 22, ground: 88 },
  { name: 'statue', top: 20, pivotY: 80, ground: 100 },
  { name: 'hen', top: 87, pivotY: 13.5, ground: 100.5 },
];

export default function check(depthKey: typeof Wanted, bench: Bench): void {
  function keyOf({ top, pivotY }: Standing): number {
    const key = depthKey(top, pivotY);
    expectType('depthKey', key, 'number');
    return key;
  }
  PICTURES.slice(1).forEach((front, at) => {
    const back = PICTURES[at];
    expect(
      keyOf(back) < keyOf(front),
      `A ${back.name} (top ${back.top}, pivotY ${back.pivotY}) stands behind a ${front.name} ` +
        `(top ${front.top}, pivotY ${front.pivotY}), so it needs the smaller key. ` +
        `But depthKey gave the ${back.name} ${keyOf(back)} and the ${front.name} ${keyOf(front)}.`,
    );
  });
  // The engine compares keys with the ground lines of sliced buildings, so order is not enough.
  function checkGround(picture: Standing): void {
    const { name, top, pivotY, ground } = picture;
    expect(
      keyOf(picture) === ground,
      `A ${name} (top ${top}, pivotY ${pivotY}) meets the ground at y=${ground}, but depthKey gave ${keyOf(picture)}.`,
    );
  }
  PICTURES.forEach(checkGround);
  bench.forAll(300, (dice) => {
    // What floats meets the ground below its picture, and what hangs may meet it above.
    const [ground, pivotY] = [dice.fraction(-1_000_000, 1_000_000), dice.fraction(-100, 5000)];
    checkGround({ name: 'tree', top: ground - pivotY, pivotY, ground });
  });
}
