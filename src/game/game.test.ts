// A play test: it runs the real game in Node. docs/play-tests.md says what else it can do.
import { playTest } from 'pivot2d/test';
import { expect, test } from 'vitest';

test('the elder asks for help, and the search begins', async () => {
  const play = await playTest(() => import('./index.ts'));
  const { quest } = await import('./quest.ts');
  await play.click('Play');
  await play.hold('right', () => play.text().includes('Space to talk'));
  await play.press('talk');
  await play.click("I'll find them!");
  await play.until('0/3');
  expect(quest.phase).toBe('searching');
});

test('random play breaks nothing', async () => {
  const play = await playTest(() => import('./index.ts'), { seed: 1 });
  await play.mash(10);
  expect(play.game.stage.player).toBeDefined();
});
