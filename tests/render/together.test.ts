import fc from 'fast-check';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { loadScene } from '../../src/engine/index.ts';
import { sheets } from '../../tools/plugin/sheets.ts';
import { readFiles, tempFolder, writeFiles } from '../assets/fixtures.ts';
import { memoryLocator } from '../support/files.ts';
import { firstDifference } from '../support/play-world.ts';
import { randomWorld } from '../support/random-world.ts';

const RUNS = Number(process.env.RUNS ?? 30);

const open = (locator) => loadScene('maps/map.tmj', { locator });
const seeds = fc.noShrink(fc.noBias(fc.nat()));

/** The same files as a build leaves them: with sheets in place of the pictures. */
async function packed(files) {
  const root = tempFolder({ 'index.html': '' });
  writeFiles(join(root, 'public'), files);
  const cacheDir = join(root, '.cache');
  await build({ root, cacheDir, logLevel: 'silent', configFile: false, plugins: [sheets()] });
  return readFiles(join(root, 'dist'));
}

test.each([
  ['the default renderer', false],
  ['any mix of speed-ups', true],
])(
  '%s draws what the plain one does, in random scenes that change',
  async (_, mix) => {
    const property = fc.asyncProperty(seeds, async (seed) => {
      const scene = await open(memoryLocator(randomWorld(seed)));
      expect(firstDifference(scene, seed, { mix })).toBeUndefined();
    });
    await fc.assert(property, { seed: mix ? 2 : 1, numRuns: RUNS });
  },
  600_000,
);

test('strips that move each other come out the same whatever order they arrive in', async () => {
  const seed = 1954883854;
  expect(firstDifference(await open(memoryLocator(randomWorld(seed))), seed)).toBeUndefined();
});

test('the default renderer draws from packed art what the plain one does from loose', async () => {
  const property = fc.asyncProperty(seeds, async (seed) => {
    const files = randomWorld(seed);
    const locator = memoryLocator(await packed(files));
    const [scene, twin] = [await open(locator), await open(memoryLocator(files))];
    const images = locator.requests.filter((path) => path.endsWith('.png'));
    expect(new Set(images.map(dirname))).toEqual(new Set(['maps/packed']));
    expect(firstDifference(scene, seed, { twin })).toBeUndefined();
  });
  await fc.assert(property, { seed: 3, numRuns: Math.ceil(RUNS / 2) });
}, 600_000);
