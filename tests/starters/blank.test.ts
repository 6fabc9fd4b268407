import { playTest } from 'pivot2d/test';
import { expect, test } from 'vitest';

test("the blank game's player also walks on a map from Tiled", async () => {
  const files = {
    'cave.tmx': `<map orientation="orthogonal" width="20" height="20" tilewidth="16" tileheight="16">
      <tileset firstgid="1" name="icon" tilewidth="16" tileheight="16"><image source="icon.png"/></tileset>
      <objectgroup><object id="1" type="player" gid="1" x="40" y="80"/></objectgroup>
    </map>`,
  };
  const play = await playTest(() => import('../../starters/blank/game/index.ts'), { files });
  await play.click('Play');
  await play.game.stage.goTo('cave.tmx');
  await play.hold('right', 1);
  expect(play.game.stage.url).toBe('cave.tmx');
  expect(play.game.stage.player.x).toBeGreaterThan(100);
});
