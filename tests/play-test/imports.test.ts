import * as pivot2d from 'pivot2d';
import { playTest } from 'pivot2d/test';
import { expect, test } from 'vitest';
import start, { game as imported } from './counting-game.ts';
import { tally } from './tally.ts';

test('a module that needs no page is there before any game is played', () => {
  expect(tally).toEqual({ presses: 0 });
});

test.each([1, 2])('imports at the top name the copy that is played, in run %i', async () => {
  const play = await playTest(() => start());
  await play.press('count');
  expect(tally.presses).toBe(1);
  expect(imported).toBe(play.game);

  await play.reload();
  expect(tally.presses).toBe(0);
  expect(imported).toBe(play.game);
  expect(imported).toBeInstanceOf(pivot2d.Game);
  await play.press('count');
});
