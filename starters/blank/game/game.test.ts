// A play test: it runs the real game in Node. docs/play-tests.md says what else it can do.
import { playTest } from 'pivot2d/test';
import { expect, test } from 'vitest';

test('the player walks until a wall stops it', async () => {
  const play = await playTest(() => import('./index.ts'));
  await play.click('Play');
  const left = (): number | undefined => play.game.stage.player?.bodyBounds.x;
  expect(left()).toBeGreaterThan(40);
  await play.hold('left', 2);
  expect(left()).toBeCloseTo(20);
});
