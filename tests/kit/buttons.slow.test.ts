// The controls that are drawn for a thumb.
import { expect, test } from 'vitest';
import { smallGame } from './small-game.ts';

test('a round button stands out from any ground, on every side', async () => {
  const { play, game, addButton, THEME } = await smallGame();
  let ground;
  game.onHud((context, { width, height }) => {
    context.fillStyle = ground;
    context.fillRect(0, 0, width, height);
  });
  addButton(game, { action: 'jump', x: 40, y: 40, radius: 18, always: true });
  const { zoom } = game.display;
  const greenAt = (x, y) =>
    game.renderer.context.getImageData((40 + x) * zoom, (40 + y) * zoom, 1, 1).data[1];
  for (ground of [THEME.ink, THEME.paper, 'black', 'gray', 'white']) {
    await play.wait();
    play.picture();
    for (const [x, y] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]) {
      const edge = [15, 16, 17, 18].map((far) => greenAt(x * far, y * far));
      const contrast = Math.max(...edge.map((it) => Math.abs(it - greenAt(30, 30))));
      expect(contrast, ground).toBeGreaterThan(40);
    }
  }
});
