import fc from 'fast-check';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { Frame, intersect, loadScene, overlaps, SpeedUps } from '../../src/engine/index.ts';
import { sheets } from '../../tools/plugin/sheets.ts';
import { readFiles, tempFolder, writeFiles } from '../assets/fixtures.ts';
import { memoryLocator } from '../support/files.ts';
import { createTally } from '../support/play-kit.ts';
import { firstDifference } from '../support/play-world.ts';
import { randomLevel } from '../support/random-level.ts';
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

const areaOf = (areas) => areas.reduce((sum, { width, height }) => sum + width * height, 0);
const fewer = (count) => (fast, plain) => fast.stats[count] < plain.stats[count];
const isCanvas = ({ picture }) => !(picture instanceof Frame);
const isComposed = ({ source }) => /by hand/.test(source.name);
const hidesSomething = ({ gaps, screen }) => areaOf(gaps) < areaOf([screen]);

/** How to tell from a pair of frames that a speed-up did its work. */
const SIGNS = {
  cullTiles: fewer('tiles'),
  cellRange: fewer('cellsVisited'),
  cullEntities: fewer('entities'),
  grid: fewer('entitiesVisited'),
  insertionSort: fewer('fullSorts'),
  chunks: ({ list }) => list.items.some(isCanvas),
  occlusion: hidesSomething,
  opaqueBoxes: ({ painted, gaps, screen }) =>
    painted.some((item) => {
      const hidden = areaOf([intersect(item.opaqueArea(), screen)]);
      const isPartlyOpaque = areaOf([item.opaqueArea()]) < areaOf([item]);
      return (
        isPartlyOpaque && hidden > 2000 && !gaps.some((gap) => overlaps(gap, item.opaqueArea()))
      );
    }),
  spans: ({ painted }) => painted.some(isComposed),
  reuse: ({ patches, screen }) => patches !== undefined && areaOf(patches) < areaOf([screen]),
};

/** Plays random worlds, and counts the frames in which each speed-up was seen to act. */
async function play(options, seed, numRuns) {
  const acted = Object.fromEntries(
    [...Object.keys(SIGNS), 'whole', 'clear'].map((name) => [name, 0]),
  );
  const watch = (fast, plain) => {
    for (const name in SIGNS) acted[name] += fast.speedUps[name] && SIGNS[name](fast, plain);
    // The composer has two ways: a whole frame, ground and all, and a transparent picture.
    for (const { picture } of fast.painted.filter(isComposed))
      acted[picture instanceof Frame ? 'whole' : 'clear']++;
  };
  const property = fc.asyncProperty(seeds, async (seed) => {
    const scene = options.fromCode
      ? randomLevel(seed)
      : await open(memoryLocator(randomWorld(seed, options)));
    expect(firstDifference(scene, seed, { ...options, watch })).toBeUndefined();
  });
  await fc.assert(property, { seed, numRuns });
  return acted;
}

test('every speed-up has a sign by which these tests see it act', () => {
  expect(Object.keys(SIGNS).sort()).toEqual(Object.keys(new SpeedUps()).sort());
});

test.each([
  ['the default renderer', false],
  ['any mix of speed-ups', true],
])(
  '%s draws what the plain one does, in busy, calm and crowded random scenes',
  async (_, mix) => {
    const ran = createTally();
    const busy = await play({ mix, ran }, mix ? 2 : 1, RUNS);
    const calm = await play({ mix, ran, calm: true }, mix ? 5 : 4, Math.ceil(RUNS * 0.7));
    const crowded = await play({ mix, crowded: true }, mix ? 8 : 7, Math.ceil(RUNS / 2));
    for (const name in SIGNS) expect(busy[name] + calm[name], name).toBeGreaterThan(mix ? 5 : 20);
    for (const way of ['whole', 'clear']) expect(crowded[way], way).toBeGreaterThan(mix ? 5 : 20);
    for (const name in ran) expect(ran[name], name).toBeGreaterThan(RUNS);
  },
  600_000,
);

test('the default renderer draws what the plain one does, in scenes from code', async () => {
  const runs = Math.ceil(RUNS / 3);
  const busy = await play({ fromCode: true, crowded: true }, 9, runs);
  const calm = await play({ fromCode: true, calm: true }, 10, 2 * runs);
  for (const name of ['cullTiles', 'grid', 'chunks', 'occlusion', 'spans', 'whole', 'reuse'])
    expect(busy[name] + calm[name], name).toBeGreaterThan(5);
}, 600_000);

// Together, one speed-up can leave the sign of another. Alone, it cannot.
test.each(['cullTiles', 'cellRange', 'cullEntities', 'grid', 'insertionSort'])(
  '%s acts by itself, and keeps the picture',
  async (name) => expect((await play({ only: [name] }, 6, 2))[name]).toBeGreaterThan(10),
);

test('strips that move each other come out the same whatever order they arrive in', async () => {
  const seed = 1954883854;
  const scene = await open(memoryLocator(randomWorld(seed)));
  expect(firstDifference(scene, seed, { kit: false })).toBeUndefined();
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
