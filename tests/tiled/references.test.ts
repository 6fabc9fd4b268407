// Each reference was drawn by Tiled 1.8.2: tmxrasterizer --no-smoothing NAME.tmx references/NAME.png
import { expect, test } from 'vitest';
import { Locator } from '../../src/engine/index.ts';
import { compareMap } from '../../tools/compare/picture.ts';
import { filesOf, fixture, SITE } from './support.ts';

async function shareOff(entry) {
  const reference = await createImageBitmap(new Blob([fixture(entry.reference)]));
  const locator = new Locator({ readFile: filesOf() });
  return (await compareMap(entry, SITE + entry.map, reference, locator)).off;
}

test.each(JSON.parse(fixture('index.json')))('$map looks as it does in Tiled', async (entry) => {
  expect(await shareOff(entry)).toBeLessThanOrEqual(0.001);
});

test("another map's picture does not pass", async () => {
  const entry = { map: 'order-left-up.tmx', reference: 'references/order-right-up.png' };
  expect(await shareOff(entry)).toBeGreaterThan(0.1);
});
