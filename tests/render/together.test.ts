import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadScene } from '../../src/engine/index.ts';
import { memoryLocator } from '../support/files.ts';
import { firstDifference } from '../support/play-world.ts';
import { randomWorld } from '../support/random-world.ts';

const RUNS = Number(process.env.RUNS ?? 30);

async function play(seed, options) {
  const scene = await loadScene('maps/map.tmj', { locator: memoryLocator(randomWorld(seed)) });
  return firstDifference(scene, seed, options);
}

test.each([
  ['the default renderer', false],
  ['any mix of speed-ups', true],
])(
  '%s draws what the plain one does, in random scenes that change',
  async (_, mix) => {
    const property = fc.asyncProperty(fc.noShrink(fc.noBias(fc.nat())), async (seed) => {
      expect(await play(seed, { mix })).toBeUndefined();
    });
    await fc.assert(property, { seed: mix ? 2 : 1, numRuns: RUNS });
  },
  600_000,
);

test('strips that move each other come out the same whatever order they arrive in', async () => {
  expect(await play(1954883854, {})).toBeUndefined();
});
