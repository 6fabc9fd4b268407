import { expect, test } from 'vitest';
import { startLoop } from '../../src/engine/host/loop.ts';
import { useFakePage } from '../support/page.ts';

const page = useFakePage();

/** Something that moves at 37 pixels a second, and every place where it was drawn. */
function startWalker() {
  const walker = { before: 0, x: 0, steps: 0, drawnAt: [] };
  walker.stop = startLoop({
    update(seconds) {
      walker.before = walker.x;
      walker.x += 37 * seconds;
      walker.steps++;
    },
    draw: (alpha) => walker.drawnAt.push(walker.before + (walker.x - walker.before) * alpha),
  });
  return walker;
}

function run(hertz, seconds, startMs = 5000) {
  for (let frame = 0; frame <= hertz * seconds; frame++) {
    page.frame(startMs + (frame * 1000) / hertz);
  }
}

test.each([30, 60, 144, 240])('two seconds at %i Hz are 120 steps, within one', (hertz) => {
  const walker = startWalker();
  run(hertz, 2);
  expect(Math.abs(walker.steps - 120)).toBeLessThanOrEqual(1);
});

test.each([60, 165])(
  'at %i Hz, steady motion is drawn the same amount further each frame',
  (hz) => {
    const { drawnAt } = startWalker();
    run(hz, 2);
    for (let frame = 5; frame < drawnAt.length; frame++) {
      expect(drawnAt[frame] - drawnAt[frame - 1]).toBeCloseTo(37 / hz, 6);
    }
  },
);

test('a gap of ten seconds moves the game on by a quarter of a second at most', () => {
  const walker = startWalker();
  page.frame(0);
  page.frame(10_000);
  expect(walker.steps).toBeGreaterThan(0);
  expect(walker.steps).toBeLessThanOrEqual(15);
});

test('no time passes while the page is hidden', () => {
  const walker = startWalker();
  page.frame(0);
  page.setHidden(true);
  run(60, 1);
  page.setHidden(false);
  page.frame(9000);
  expect(walker.steps).toBe(0);
  page.frame(9020);
  expect(walker.steps).toBe(1);
});

test('an exception comes once and stops the loop', () => {
  startLoop({
    update() {},
    draw() {
      throw new Error('oops');
    },
  });
  expect(() => page.frame(0)).toThrow('oops');
  expect(() => page.frame(20)).not.toThrow();
});

test('a stopped loop neither updates nor draws', () => {
  const walker = startWalker();
  walker.stop();
  run(60, 1);
  expect([walker.steps, walker.drawnAt]).toEqual([0, []]);
});
