import * as pivot2d from 'pivot2d';
import { expect, test } from 'vitest';
import * as engine from '../../src/engine/index.ts';
import * as kit from '../../src/kit/index.ts';

test("'pivot2d' has every name of the engine and of the kit, and no name is in both", () => {
  const names = [...Object.keys(engine), ...Object.keys(kit)];
  expect(Object.keys(pivot2d).sort()).toEqual(names.sort());
  expect(pivot2d.Scene).toBe(engine.Scene);
});
