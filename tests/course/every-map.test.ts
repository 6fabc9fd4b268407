// Every map loads and draws. Students' copies keep this test, so it must pass whichever exercises
// are solved: `npm run check` is what judges those.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MANIFEST_PATH } from '../../src/engine/assets/manifest.ts';
import {
  Camera,
  loadScene,
  Locator,
  MapError,
  placeProps,
  Renderer,
} from '../../src/engine/index.ts';
import { namedProps } from '../../src/game/props.ts';

async function readFile(url) {
  const path = decodeURIComponent(new URL(url).pathname.slice(1));
  if (path === MANIFEST_PATH) throw new MapError(url, `not found at ${path}.`);
  return readFileSync(`public/${path}`);
}

const maps = readdirSync('public/maps').filter((name) => name.endsWith('.tmx'));

test.each(maps)('%s loads and draws', async (name) => {
  const scene = await loadScene(`maps/${name}`, { locator: new Locator({ readFile }) });
  await placeProps(scene, namedProps());
  const renderer = new Renderer(document.createElement('canvas'));
  const { width, height } = renderer.context.canvas;
  const camera = Object.assign(new Camera(), { width, height });
  camera.follow((scene.findEntity({ className: 'player' }) ?? scene).bounds, scene.bounds);
  scene.update(1 / 60);
  renderer.draw(scene, camera);

  const { data } = renderer.context.getImageData(0, 0, width, height);
  const colors = new Set(new Uint32Array(data.buffer));
  expect(colors.size).toBeGreaterThan(1);
  scene.dispose();
});
