// Garbage that is made in every frame comes back as a pause, so a sprite should make none.
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { mapFiles, objects, tiles } from '../support/scenes.ts';

const browser = useBrowser({ flags: ['--disable-gpu'] });

const SPRITES = 3000;
const FRAMES = 100;
const files = mapFiles({
  pictures: [{ size: [16, 16], color: [20, 99, 9, 255] }],
  layers: [tiles(Array(20).fill(Array(20).fill(1))), objects([])],
});

/** Runs in the page. The sprites go through the same looks over and over, as those of a game do. */
async function start({ count, isWasteful }) {
  const { Camera, Frame, loadScene, Renderer, Sprite } = await eval(
    "import('/src/engine/index.ts')",
  );
  const scene = await loadScene('maps/map.tmj');
  const sprite = new Sprite(Frame.paint(6, 6, (context) => context.fillRect(0, 0, 6, 6)));
  const entities = Array.from({ length: count }, () => scene.spawn(sprite));
  const canvas = Object.assign(document.createElement('canvas'), { width: 320, height: 320 });
  const [renderer, camera] = [new Renderer(canvas), new Camera()];
  let frame = 0;
  entities.forEach((entity, at) => {
    entity.onUpdate(() => {
      const share = ((frame + at) % 50) / 50;
      entity.x = 20.5 + (at % 250) + 20 * Math.abs(share - 0.5);
      entity.y = 20.5 + at / 12;
      entity.rotation = share * 359.5;
      entity.scaleX = entity.scaleY = 0.5 + share;
      entity.opacity = 1 - share / 2;
      if (isWasteful) entity.properties.last = { frame };
    });
  });
  window.play = (frames) => {
    for (const end = frame + frames; frame < end; frame++) {
      scene.update(1 / 60);
      scene.interpolate(0.5);
      renderer.draw(scene, camera);
    }
    return renderer.stats.entities;
  };
}

async function bytesPerSprite(isWasteful) {
  const { page } = await browser.open('LICENSE');
  await page.route(/\/maps\/(\d\.png|map\.tmj)/, (route) => {
    const file = files[new URL(route.request().url()).pathname.slice(1)];
    return route.fulfill(ArrayBuffer.isView(file) ? { body: Buffer.from(file) } : { json: file });
  });
  await page.evaluate(start, { count: SPRITES, isWasteful });
  const session = await page.context().newCDPSession(page);
  const total = ({ selfSize, children }) => children.reduce((sum, it) => sum + total(it), selfSize);
  // Code allocates until it has been compiled, which takes longer on a busy computer.
  let least = Infinity;
  for (let round = 0; round < 10 && (round < 4 || (!isWasteful && least > 4)); round++) {
    await page.evaluate(`play(${FRAMES})`);
    await session.send('HeapProfiler.startSampling', {
      includeObjectsCollectedByMinorGC: true,
      includeObjectsCollectedByMajorGC: true,
    });
    expect(await page.evaluate(`play(${FRAMES})`)).toBe(SPRITES);
    const { profile } = await session.send('HeapProfiler.stopSampling');
    least = Math.min(least, total(profile.head) / FRAMES / SPRITES);
  }
  return least;
}

// The smallest thing that can be allocated, a number, has 12 bytes. The frame's own few objects count too.
test('a sprite that only moves, turns, scales and fades allocates nothing', async () => {
  expect(await bytesPerSprite(false)).toBeLessThan(6);
});

test('one small object for each sprite would be noticed', async () => {
  expect(await bytesPerSprite(true)).toBeGreaterThan(12);
});
