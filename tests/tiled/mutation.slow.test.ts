// However a file is damaged, loading it gives a scene that draws, or one of our own errors.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MapError } from '../../src/engine/index.ts';
import { draw, sceneOf } from './scenes.ts';
import { fixture } from './support.ts';

const RUNS = 60;
const NUMBERS = [
  '0',
  '-1',
  '1',
  '0.001',
  '2.5',
  '99',
  '16384',
  '999999999',
  '-999999999',
  '4294967295',
  '1e999',
];
const WORDS = [
  '',
  'x',
  '__proto__',
  'null',
  '%',
  '//',
  'post.tx',
  'square.tsx',
  'isometric',
  'oblique',
  'list',
  'class',
  'group',
];
const JSON_VALUES = ['null', 'true', '[]', '{}', '[null]', '[{}]', '[[1]]', '{"toString":0}'];

/** Replaces one of the matches of `pattern`; `pick` says which. */
const swap = (pattern, replacement) => (text, pick) => {
  const matches = [...text.matchAll(pattern)];
  if (matches.length === 0) return text;
  const { index, 0: found } = matches[pick % matches.length];
  return (
    text.slice(0, index) + replacement.replaceAll('$&', found) + text.slice(index + found.length)
  );
};
const damage = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.constantFrom(...NUMBERS).map((value) => swap(/-?\b[\d.]+\b/g, value)),
  },
  fc.constantFrom(...WORDS).map((value) => swap(/(?<=[=:]")[^"]*/g, value)),
  fc.constantFrom(...JSON_VALUES).map((value) => swap(/(?<=":)([^,[{\n]+|\[[^[\]]*\])/g, value)),
  fc.constantFrom('', '$&$&').map((value) => swap(/.*\n/g, value)),
  fc.constantFrom('', 'A', '<', '"').map((value) => swap(/\S/g, value)),
  fc.constant(swap(/ \w+="[^"]*"/g, '')),
);
const damages = fc.array(fc.tuple(damage, fc.noBias(fc.nat())), { minLength: 1, maxLength: 2 });

test.each([
  ['everything.tmx', 'everything.tmx'],
  ['everything.tmj', 'everything.tmj'],
  ['everything.tmx', 'collection.tsx'],
  ['everything.tmx', 'square.tsx'],
  ['everything.tmx', 'post.tx'],
  ['encodings.tmx', 'encodings.tmx'],
  ['objects.tmx', 'objects.tmx'],
  ['hexagonal-x-odd.tmx', 'hexagonal-x-odd.tmx'],
])('%s with a damaged %s', async (map, victim) => {
  const outcomes = new Set();
  const survives = async (steps) => {
    const text = steps.reduce((text, [harm, pick]) => harm(text, pick), fixture(victim).toString());
    try {
      const scene = await sceneOf({ [map]: fixture(map), [victim]: text });
      scene.update(0.25);
      draw(scene, { width: 64, height: 64 });
      outcomes.add('scene');
    } catch (error) {
      if (!(error instanceof MapError)) throw new Error(text, { cause: error });
      outcomes.add('error');
    }
  };
  await fc.assert(fc.asyncProperty(damages, survives), {
    seed: 4,
    numRuns: RUNS,
    endOnFailure: true,
  });
  expect([...outcomes].sort()).toEqual(['error', 'scene']);
});
