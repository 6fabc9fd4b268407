import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { noteState, putBack, putBackDuring } from '../../src/debug/kept-state.ts';
import { keepOnReload, kept } from '../../src/kit/keep.ts';

beforeEach(() => kept.byName.clear());

test('any plain data comes back as it was', () => {
  const data = fc.anything({
    withMap: true,
    withSet: true,
    withTypedArray: true,
    key: fc.constantFrom('a', 'b'),
  });
  const property = fc.property(data, (value) => {
    keepOnReload('state', { value });
    const noted = noteState();
    const state = keepOnReload('state', { value: undefined });
    putBack(noted);
    expect(state.value).toEqual(value);
  });
  fc.assert(property, { seed: 29, numRuns: 100 });
});

test('what a copy would spoil stays as the new code made it, and so does a changed field', () => {
  class Enemy {
    health = 3;
  }
  const old = { boss: new Enemy(), crowd: [new Enemy()], act() {}, gone: 1, bag: [1], score: 7 };
  keepOnReload('state', old);
  const noted = noteState();
  const fresh = { boss: undefined, crowd: [], act: undefined, bag: new Set(), score: 0, added: 2 };
  const state = keepOnReload('state', { ...fresh });
  putBack(noted);
  expect(state).toStrictEqual({ ...fresh, score: 7 });
});

test('state that is named as the scene loads gets its listed fields, and a later scene starts anew', async () => {
  const make = (hearts) => keepOnReload('level', { hearts, speed: hearts }, ['hearts']);
  make(1);
  let level;
  await putBackDuring(noteState(), async () => void (level = make(3)));
  expect(level).toEqual({ hearts: 1, speed: 3 });
  expect(make(3).hearts).toBe(3);
});

test.each([
  [[1], [7, 8]],
  [new Set([1]), new Set([7])],
  [new Map([[1, 2]]), new Map([[7, 8]])],
  [Int8Array.of(1, 2), Int8Array.of(0, 0)],
])('a collection that is named by itself is filled in place: %o', (old, fresh) => {
  keepOnReload('all', old);
  const noted = noteState();
  keepOnReload('all', fresh);
  putBack(noted);
  expect(fresh).toEqual(old);
});
