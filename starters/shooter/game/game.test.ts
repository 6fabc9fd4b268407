// A play test: it runs the real game in Node. docs/play-tests.md says what else it can do.
import { playTest } from 'pivot2d/test';
import { expect, test } from 'vitest';

test('a spark wins points, and "Start again" keeps the record', async () => {
  const play = await playTest(() => import('./index.ts'));
  const { record } = await import('./farm.ts');
  await play.click('Play');
  await play.hold('castAtNearest', () => record.data.score > 0, 20);

  await play.press('pause');
  await play.click('Start again');
  await play.until('0 Wave 1/5 Enemies 0');
  expect(record.data.score).toBeGreaterThan(0);
});

test('random play breaks nothing', async () => {
  const play = await playTest(() => import('./index.ts'), { seed: 1 });
  await play.mash(10);
  expect(play.game.stage.player).toBeDefined();
});
