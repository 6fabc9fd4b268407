// The heat map's counts, against a count made pixel by pixel.
import { expect, test } from 'vitest';
import { measureOverdraw } from '../../src/debug/overdraw.ts';
import { contains, loadScene } from '../../src/engine/index.ts';
import { memoryLocator } from '../support/files.ts';
import { randomWorld } from '../support/random-world.ts';
import { objects, RED, sceneOf, viewOf } from '../support/scenes.ts';

test('three opaque pictures on a background are 4 writes a pixel, and 1 with occlusion', async () => {
  const cover = { gid: 1, x: 0, y: 128 };
  const pictures = [{ size: [128, 128], color: RED }];
  const scene = await sceneOf({ pictures, layers: [objects([cover, cover, cover])] });
  for (const [plain, writes] of [
    [true, 4],
    [false, 1],
  ]) {
    const view = { scene, ...viewOf(scene, { plain }) };
    view.draw();
    expect(measureOverdraw(view)).toMatchObject({ mean: writes, max: writes });
  }
});

test.each([1, 2, 3, 4])('each pixel counts the draws that cover it (world %d)', async (seed) => {
  const scene = await loadScene('maps/map.tmj', { locator: memoryLocator(randomWorld(seed)) });
  const view = {
    scene,
    ...viewOf(scene, { width: 60, height: 40, x: 150, y: 90, plain: seed % 2 === 0 }),
  };
  view.draw();
  const areas = [...view.renderer.gaps, ...view.renderer.painted];
  const counted = Int32Array.from(
    { length: 60 * 40 },
    (_, at) => areas.filter((area) => contains(area, at % 60, Math.floor(at / 60))).length,
  );
  expect(measureOverdraw(view).writes).toEqual(counted);
});
