// Opens every map under public/ with the engine alone. The game's own test is in src/game.
import { playTest } from 'pivot2d/test';
import { expect, test } from 'vitest';
import { isDraft, listMaps } from '../tools/plugin/map-files.ts';

const maps = listMaps('public').filter((map) => !isDraft(map));
if (maps.length === 0) test.skip('there are no maps yet');

test.each(maps)('%s loads and shows something, and its doors lead somewhere', async (map) => {
  const play = await playTest(async () => {
    const { Game, loadScene } = await import('pivot2d');
    new Game({ controls: {} }).start(map);
    return { loadScene };
  });
  await play.until(() => play.game.stage.scene);
  // A frame in which nothing has moved would otherwise not be drawn again.
  play.game.renderer.speedUps.reuse = false;
  play.picture();
  expect(play.game.renderer.stats.drawCalls).toBeGreaterThan(0);

  const doors = play.game.stage.scene?.areas.filter((area) => area.className === 'door') ?? [];
  for (const { id, properties } of doors) {
    expect(properties.map, `the "map" of door ${id}`).toBeTruthy();
    const beyond = await play.module.loadScene(String(properties.map));
    if (!properties.arrival) continue;
    const arrival = beyond.findObject({ name: String(properties.arrival) });
    expect(arrival, `"${properties.arrival}", where door ${id} leads`).toBeDefined();
  }
});
