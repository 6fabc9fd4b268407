import { expect, test } from 'vitest';
import { Random } from '../../src/engine/math/random.ts';

const rolls = (random, count = 20) => Array.from({ length: count }, () => random.int(1, 6));

test('a seed always gives the same numbers, and close seeds give others', () => {
  expect(rolls(new Random(7))).toEqual(rolls(new Random(7)));
  const seeds = [0, 1, 2, 0.5, -1, 2 ** 32, '', 'ab', 'ba', undefined, undefined];
  expect(new Set(seeds.map((seed) => rolls(new Random(seed)).join())).size).toBe(seeds.length);
});

test('a saved state goes on from the same place', () => {
  const [first, second] = [new Random('cave'), new Random()];
  rolls(first);
  second.state = first.state;
  expect(rolls(second)).toEqual(rolls(first));
});

test('each side of a die, and each order of three cards, comes up equally often', () => {
  const random = new Random(1);
  const orders = Array.from({ length: 6000 }, () => random.shuffled([1, 2, 3]).join());
  for (const results of [rolls(random, 6000), orders]) {
    const counts = [...new Set(results)].map((one) => results.filter((it) => it === one).length);
    expect(counts.map((count) => Math.abs(count - 1000) < 100)).toEqual(Array(6).fill(true));
  }
});

test('a range with nothing in it is refused', () => {
  const random = new Random(1);
  expect(() => random.int(6, 1)).toThrow(/6 and 1/);
  expect(() => random.between(5)).toThrow(/5 and undefined/);
  expect(() => random.pick([])).toThrow(/not empty/);
});
