import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Animation } from '../../src/engine/assets/animation.ts';
import { Frame } from '../../src/engine/pictures/frame.ts';
import { flipped } from '../../src/engine/pictures/copies.ts';
import { matrix } from '../../src/engine/math/matrix.ts';
import { rect } from '../../src/engine/math/rect.ts';
import { largestOpaqueBox } from '../../src/engine/pictures/opaque-box.ts';
import { crop } from '../../src/engine/pictures/trim.ts';
import { memoryLocator, pixels, png, untrimmed } from '../support/files.ts';
import { CLEAR, collectionOf, colorAt, gradient, mapWith, openTiles } from './fixtures.ts';

async function frameOf(width, height, colors) {
  const locator = memoryLocator({
    'maps/a.tmj': mapWith(collectionOf('a.png')),
    'maps/a.png': png(width, height, colors),
  });
  return (await openTiles(locator)).tiles.get(0);
}

const island = (x, y) => (x >= 1 && x < 4 && y >= 2 && y < 4 ? gradient(x, y) : CLEAR);

describe('a frame', () => {
  test('is trimmed, and remembers where its pixels belong', async () => {
    const frame = await frameOf(6, 4, island);
    expect([frame.width, frame.height]).toEqual([6, 4]);
    expect(frame.trim).toEqual(rect(1, 2, 3, 2));
    expect(frame.opaque).toEqual(rect(0, 0, 3, 2));
    expect(frame.image).toMatchObject({ width: 3, height: 2 });
    expect(colorAt(frame.pixels, 0, 0)).toEqual(gradient(1, 2));
  });

  test('with nothing to show has no trim, and neither have its copies', async () => {
    const frame = await frameOf(4, 4, () => CLEAR);
    for (const empty of [frame, frame.tinted('red'), flipped(frame, matrix(-1))]) {
      expect(empty.trim).toMatchObject({ width: 0, height: 0 });
      expect(empty.pixels.data).toHaveLength(0);
    }
  });

  test('can be painted by code', () => {
    const frame = Frame.paint(9.5, 8, (context) => context.fillRect(2, 3, 4, 1));
    expect(frame).toMatchObject({ width: 10, trim: rect(2, 3, 4, 1) });
  });

  test('is tinted by multiplying, alpha too, in any notation', async () => {
    const frame = await frameOf(3, 1, (x) => (x === 1 ? [200, 100, 50, 255] : CLEAR));
    expect(colorAt(untrimmed(frame.tinted('#80ff00')), 1, 0)).toEqual([100, 100, 0, 255]);
    expect(colorAt(frame.tinted('lime').pixels, 0, 0)).toEqual([0, 100, 0, 255]);
    expect(frame.tinted('#ffffff80').pixels.data[3]).toBe(128);
    expect(frame.tinted('#ffffff80').opaque.width).toBe(0);
    expect(frame.tinted('lime')).toBe(frame.tinted('lime'));
  });

  test.each([
    ['mirrored', [-1, 0, 0, 1], 6, 4, (x, y) => island(5 - x, y)],
    ['turned clockwise', [0, 1, -1, 0], 4, 6, (x, y) => island(y, 3 - x)],
    ['flipped diagonally', [0, 1, 1, 0], 4, 6, (x, y) => island(y, x)],
  ])('can be %s', async (_, by, width, height, expected) => {
    const frame = await frameOf(6, 4, island);
    expect(untrimmed(flipped(frame, matrix(...by)))).toEqual(pixels(width, height, expected));
  });

  test('is mixed with a fill, and keeps its shape', async () => {
    const frame = await frameOf(2, 1, (x) => [200, 100, 0, x === 0 ? 255 : 51]);
    expect([...frame.filled('white').pixels.data]).toEqual([255, 255, 255, 255, 255, 255, 255, 51]);
    expect(colorAt(frame.filled('#0000ff', 0.5).pixels, 0, 0)).toEqual([100, 50, 128, 255]);
    expect(frame.filled('white', 0.51)).toBe(frame.filled('white', 0.5));
    for (const amount of [0, -1, NaN]) expect(frame.filled('white', amount)).toBe(frame);
  });
});

test('the largest opaque box is opaque, and no opaque box is larger', () => {
  const alphas = fc.array(fc.constantFrom(255, 255, 255, 254, 0), { minLength: 36, maxLength: 36 });
  const side = fc.integer({ min: 0, max: 6 });
  const property = fc.property(side, side, alphas, (width, height, alpha) => {
    const picture = pixels(width, height, (x, y) => [0, 0, 0, alpha[y * 6 + x]]);
    const isOpaque = (box) => crop(picture, box).data.every((at, i) => i % 4 < 3 || at === 255);
    let best = 0;
    for (let code = 0; code < 6 ** 4; code++) {
      const [x, y, wide, tall] = [...code.toString(6).padStart(4, '0')].map(Number);
      const area = (wide + 1) * (tall + 1);
      if (area > best && isOpaque(rect(x, y, wide + 1, tall + 1))) best = area;
    }
    const box = largestOpaqueBox(picture);
    expect([isOpaque(box), box.width * box.height]).toEqual([true, best]);
  });
  fc.assert(property, { seed: 14, numRuns: 60 });
});

describe('an animation', () => {
  const [one, two, three] = [1, 2, 3].map((width) => Frame.paint(width, 1, () => {}));

  test('shows each frame for its time, and loops both ways', () => {
    const walk = new Animation([one, two], [100, 50]);
    const widths = [0, 99, 100, 149, 150, 260, -1].map((ms) => walk.frameAt(ms).width);
    expect(widths).toEqual([1, 1, 2, 2, 1, 2, 2]);
  });

  test('says when it next looks different', () => {
    const blink = new Animation([one, three, one, two, one], [100, 0, 100, 50, 10]);
    expect([0, 200, 250].map((ms) => blink.nextChange(ms))).toEqual([200, 250, 460]);
    expect(new Animation([one, one], [5, 5]).nextChange(0)).toBe(Infinity);
    expect(new Animation([one, two], [0, 0]).nextChange(7)).toBe(Infinity);
  });
});
