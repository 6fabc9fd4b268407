// What only a real browser can show: that frames are exact, whatever kind of file they come from.
import { crc32 } from 'node:zlib';
import { createCanvas } from '@napi-rs/canvas';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { pngCodec } from '../../tools/sheets/png.ts';
import { rawPng } from '../assets/fixtures.ts';
import { useBrowser } from '../support/browser.ts';
import { png } from '../support/files.ts';

const browser = useBrowser();

/** Loads `file` as a frame, and counts the bytes in which it draws unlike the browser's own image. */
async function compare(name, file) {
  const { page } = await browser.open('src/engine/math/rect.ts');
  return page.evaluate(
    async ({ name, bytes }) => {
      // Written so that the test runner leaves this import to the browser.
      const { Art, Locator } = await new Function('return import("/src/engine/index.ts")')();
      const file = Uint8Array.from(bytes);
      const readFile = async (url) => {
        if (url.endsWith('.json')) throw new Error('not found');
        return file;
      };
      const art = new Art(new Locator({ readFile }));
      const frame = await art.frame(`maps/${name}`);
      const image = new Image();
      const type = name.endsWith('.svg') ? 'image/svg+xml' : '';
      image.src = URL.createObjectURL(new Blob([file], { type }));
      await image.decode();
      const overGreen = (source, { x, y }) => {
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
        context.fillStyle = '#3c9a51';
        context.fillRect(0, 0, image.width, image.height);
        context.drawImage(source, x, y);
        return context.getImageData(0, 0, image.width, image.height).data;
      };
      const expected = overGreen(image, { x: 0, y: 0 });
      const wrong = [frame, frame.tinted('white'), frame.filled('transparent')].map(
        (copy) => overGreen(copy.image, copy.trim).filter((at, i) => at !== expected[i]).length,
      );
      return { trim: frame.trim, wrong };
    },
    { name, bytes: [...file] },
  );
}

test('every colour at every alpha draws exactly, in copies too', async () => {
  const file = png(256, 256, (x, y) => [x, 255 - x, (x * 7) % 256, y]);
  const trim = { x: 0, y: 1, width: 256, height: 255 };
  expect(await compare('a.png', file)).toEqual({ trim, wrong: [0, 0, 0] });
});

test('an SVG file is an image like any other', async () => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="16" height="8">
    <rect x="2" y="1" width="5" height="4" fill="red"/></svg>`;
  const trim = { x: 2, y: 1, width: 5, height: 4 };
  expect(await compare('a.svg', Buffer.from(svg))).toEqual({ trim, wrong: [0, 0, 0] });
});

test('a huge image that is not a PNG is refused too', async () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="30000" height="30000"/>';
  await expect(compare('a.svg', Buffer.from(svg))).rejects.toThrow('30000 x 30000 is over');
});

test('the packer reads 16-bit colours as the browser does', async () => {
  const samples = Array.from({ length: 256 * 3 }, (_, at) => (at * 8377) % 65536);
  const file = rawPng({ width: 256, height: 1, type: 2, depth: 16, samples });
  const { page } = await browser.open('src/engine/math/rect.ts');
  const seen = await page.evaluate(
    async (bytes) => {
      const blob = new Blob([Uint8Array.from(bytes)]);
      const context = new OffscreenCanvas(256, 1).getContext('2d');
      context.drawImage(await createImageBitmap(blob, { colorSpaceConversion: 'none' }), 0, 0);
      return [...context.getImageData(0, 0, 256, 1).data];
    },
    [...file],
  );
  expect([...pngCodec(PNG).decode('a.png', file).data]).toEqual(seen);
});

test.each(['png', 'jpeg'])('the EXIF turn of a %s is ignored, as in Tiled', async (type) => {
  const plain = createCanvas(6, 2).toBuffer(`image/${type}`);
  // One entry: orientation 6, a quarter turn.
  const exif = Buffer.from('4d4d002a00000008000101120003000000010006000000000000', 'hex');
  const body = Buffer.concat([Buffer.from(type === 'png' ? 'eXIf' : 'Exif\0\0'), exif]);
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32BE(crc32(body));
  const [at, chunk] =
    type === 'png'
      ? [33, [0, 0, 0, exif.length, ...body, ...checksum]]
      : [2, [0xff, 0xe1, 0, body.length + 2, ...body]];
  const { page } = await browser.open('src/engine/math/rect.ts');
  const widths = await page.evaluate(`(async () => {
    const { Art, Locator } = await import('/src/engine/index.ts');
    const file = Uint8Array.of(${[...plain].toSpliced(at, 0, ...chunk)});
    const readFile = async (url) => (url.endsWith('.json') ? Promise.reject(new Error()) : file);
    const frame = await new Art(new Locator({ readFile })).frame('a.${type}');
    return [(await createImageBitmap(new Blob([file]))).width, frame.width];
  })()`);
  expect(widths).toEqual([2, 6]);
});
