// "Measure this computer" runs the benchmark's own scenes, and does not overstate its figures.
import { expect, test } from 'vitest';
import { createActionSim } from '../../bench/lib/action-sim.js';
import { WORKLOADS } from '../../bench/workloads/index.js';
import { cellsOf, isHeldBack, verdictOn } from '../../src/lab/measure/results.ts';
import { Action, SCENES } from '../../src/lab/measure/scenes.ts';

test.each(Object.entries(SCENES))("%s has the benchmark's sizes and counts", (name, scene) => {
  const spec = { ...WORKLOADS[name], seed: 0 };
  expect([scene.sprite, scene.zoom]).toEqual([spec.mover, spec.zoom]);
  const [ours, theirs] = [new Action(scene), createActionSim(spec)];
  for (let frame = 0; frame < 130; frame++) for (const one of [ours, theirs]) one.step();
  const places = ({ actors }) => actors.map(({ x, y }) => [x, y]);
  expect(places(ours)).toEqual(places(theirs));
  expect(ours.camera).toEqual({ x: theirs.camX, y: theirs.camY });
});

test.each([
  [20, 40, '2.0', false],
  [20, 59, 'at least 3.0', true],
  [60, 30, 'at most 0.5', true],
  [59, 60, 'both at the limit', true],
])('%d and %d frames a second on a display of 60 read "%s"', (loop, fast, ratio, isRunAgain) => {
  const row = { scene: 'calm', sprites: 1, rates: { loop, plain: 1, fast } };
  expect([cellsOf(row, 60).at(-1), isHeldBack(row, 60)]).toEqual([ratio, isRunAgain]);
});

test('the sentence gives the worst scene as well as the best, and leaves out a draw', () => {
  const row = (scene, loop, fast) => ({ scene, sprites: 1, rates: { loop, plain: 1, fast } });
  const rows = [row('calm', 60, 60), row('rocks', 40, 20), row('sparks', 20, 59), row('x', 9, 9)];
  expect(verdictOn(rows, 60)).toMatch(
    /at least 3.0 .* sparks, its best .* 0.5 .* rocks, its worst/,
  );
  expect(verdictOn(rows.slice(0, 1), 60)).toContain('neither won');
});
