// A play test: it runs the real game in Node. docs/play-tests.md says what else it can do.
import { playTest } from 'pivot2d/test';
import { expect, test } from 'vitest';

test('an acorn is gathered, and the record outlives the page', async () => {
  const play = await playTest(() => import('./index.ts'));
  await play.click('Play');
  await play.hold('right', () => play.text().startsWith('1/'));

  await play.reload();
  const { record } = await import('./trail.ts');
  expect(record.data.acorns).toBe(1);
});

test('random play breaks nothing', async () => {
  const play = await playTest(() => import('./index.ts'), { seed: 1 });
  await play.mash(10);
  expect(play.game.stage.player).toBeDefined();
});
