import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { overlaps, rect } from '../../src/engine/math/rect.ts';
import { layOut } from '../../src/engine/pictures/layout.ts';
import { packFolder } from '../../tools/sheets/pack-folder.ts';
import { toSprite } from '../../tools/sheets/pack.ts';
import { pngCodec } from '../../tools/sheets/png.ts';
import { writeSheets } from '../../tools/sheets/sheet-files.ts';
import { pixels, png } from '../support/files.ts';
import { BLUE, CLEAR, colorAt, gradient, rawPng, readFiles, RED } from './fixtures.ts';
import { solid, tempFolder, writeFiles } from './fixtures.ts';

const codec = pngCodec(PNG);
const parse = (json) => JSON.parse(new TextDecoder().decode(json));

/** As any other engine would, knowing only the JSON-hash format. */
function rebuild({ png: file, json }, name) {
  const { frame, spriteSourceSize: at, sourceSize } = parse(json).frames[name];
  const sheet = PNG.sync.read(Buffer.from(file));
  return pixels(sourceSize.w, sourceSize.h, (x, y) => {
    const isStored = x >= at.x && x < at.x + frame.w && y >= at.y && y < at.y + frame.h;
    return isStored ? colorAt(sheet, frame.x + x - at.x, frame.y + y - at.y) : CLEAR;
  });
}

/** A PNG file of some kind, with the pixels that it stands for. */
const anyImage = fc
  .record({
    width: fc.integer({ min: 1, max: 7 }),
    height: fc.integer({ min: 1, max: 7 }),
    kind: fc.constantFrom('empty', 'plain', 'palette', 'deep', 'grey'),
    picks: fc.array(fc.nat(3), { minLength: 49, maxLength: 49 }),
    colors: fc.array(fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255), fc.nat(254)), {
      minLength: 2,
      maxLength: 2,
    }),
  })
  .map(({ width, height, kind, picks: all, colors }) => {
    const picks = all.slice(0, width * height).map((pick) => (kind === 'empty' ? 0 : pick));
    const palette =
      kind === 'grey'
        ? [0, 85, 170, 255].map((grey) => [grey, grey, grey, 255])
        : [CLEAR, RED, ...colors.map(([red, green, blue, alpha]) => [red, green, blue, alpha + 1])];
    const samples = picks.flatMap((pick) => palette[pick]);
    const format = {
      palette: { type: 3, depth: 2, samples: picks, palette },
      grey: { type: 0, depth: 2, samples: picks },
      deep: { type: 6, depth: 16, samples: samples.map((sample) => sample * 256 + 200) },
    }[kind] ?? { type: 6, depth: 8, samples };
    const expected = { width, height, data: Uint8Array.from(samples) };
    return { file: rawPng({ width, height, ...format }), expected };
  });

describe('the packer', () => {
  test('gives back every frame pixel for pixel, whatever order they came in', () => {
    const property = fc.property(fc.array(anyImage, { minLength: 1, maxLength: 8 }), (images) => {
      const sprites = images.map(({ file }, at) => toSprite(`${at}`, codec.decode('a.png', file)));
      const [sheet] = writeSheets('sheet', sprites, codec);
      images.forEach(({ expected }, at) => expect(rebuild(sheet, `${at}`)).toEqual(expected));
      expect(writeSheets('sheet', sprites.toReversed(), codec)).toEqual([sheet]);
    });
    fc.assert(property, { seed: 6, numRuns: 60 });
  });

  test('places everything once, a pixel apart, on sheets of at most 2048', () => {
    const side = fc.oneof(fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 2048 }));
    const sizes = fc.array(fc.record({ width: side, height: side }), {
      maxLength: 30,
      size: 'max',
    });
    const property = fc.property(sizes, (items) => {
      const layouts = layOut(items);
      const placed = layouts.flatMap(({ places }) => places.map(({ item }) => items.indexOf(item)));
      expect(placed.toSorted((first, second) => first - second)).toEqual([...items.keys()]);
      for (const { width, height, places } of layouts) {
        expect(Math.max(width, height)).toBeLessThanOrEqual(2048);
        const padded = places.map(({ x, y, item }) => rect(x, y, item.width + 1, item.height + 1));
        const touching = padded.filter((one) =>
          padded.some((to) => to !== one && overlaps(one, to)),
        );
        expect(touching).toEqual([]);
      }
    });
    fc.assert(property, { seed: 6, numRuns: 40 });
  });

  test('stores twins once, wherever they stood, and notes their opaque box', () => {
    const dotAt = (left) => pixels(9, 9, (x, y) => (x === left && y > 6 ? RED : [x, y, 9, 0]));
    const [sheet] = writeSheets('sheet', [toSprite('a', dotAt(1)), toSprite('b', dotAt(5))], codec);
    expect(sheet).toMatchObject({ width: 1, height: 2 });
    expect(parse(sheet.json).frames.b).toMatchObject({
      spriteSourceSize: { x: 5, y: 7 },
      opaque: { x: 0, y: 0, w: 1, h: 2 },
    });
  });

  test('writes translucent pixels without loss', () => {
    const picture = pixels(17, 16, (x, y) => [x, y, 7, 255 - y]);
    expect([...PNG.sync.read(Buffer.from(codec.encode(picture))).data]).toEqual([...picture.data]);
  });

  test('reads a PNG that has other data after its end', () => {
    const file = Buffer.concat([solid(2, 1), Buffer.from('made with an old editor')]);
    expect(colorAt(codec.decode('a.png', file), 1, 0)).toEqual(RED);
  });
});

describe('the sheets command', () => {
  const art = { 'art/hero/é 1.PNG': png(5, 4, gradient), 'art/coin.png': solid(3, 3) };
  const run = (root, from = 'art', to = 'out') =>
    packFolder(join(root, from), join(root, to), () => {}).join('\n');
  const namesIn = (root, index = 'out/sheet.json') =>
    Object.keys(parse(readFileSync(join(root, index))).frames);

  test('names frames by their paths, and reports what it saved and what it left out', () => {
    const root = tempFolder({ ...art, 'art/photo.jpg': '', 'art/notes.txt': '' });
    expect(run(root)).toMatch(
      /2 frames on 1 sheet[^]*Files[^]*Fill[^]*Bytes[^]*Memory[^]*photo\.jpg/,
    );
    expect(namesIn(root)).toEqual(['coin.png', 'hero/é 1.PNG']);
  });

  test('updates: changed frames are replaced, deleted ones go, those of other folders stay', () => {
    const root = tempFolder({ ...art, 'more/gem.png': solid(2, 2) });
    run(root);
    run(root, 'more');
    rmSync(join(root, 'art/hero'), { recursive: true });
    writeFiles(root, { 'art/coin.png': solid(1, 1, BLUE) });
    expect(run(root)).toMatch(/Kept.*gem\.png\nRemoved.*hero/);
    expect(namesIn(root)).toEqual(['coin.png', 'gem.png']);
    const { 'sheet.png': file, 'sheet.json': json } = readFiles(join(root, 'out'));
    expect(rebuild({ png: file, json }, 'coin.png')).toEqual(pixels(1, 1, () => BLUE));
    expect(rebuild({ png: file, json }, 'gem.png')).toEqual(pixels(2, 2, () => RED));
  });

  test('keeps the frames of two folders with one name, and follows a folder that moved', () => {
    const root = tempFolder({
      'hero/walk/1.png': solid(1, 1),
      'hero/walk/2.png': solid(2, 2),
      'slime/walk/1.png': solid(3, 3),
    });
    const names = ['1.png', '2.png', 'slime/walk/1.png'];
    for (const folder of ['hero/walk', 'slime/walk', 'slime/walk', 'hero/walk']) run(root, folder);
    expect(namesIn(root).sort()).toEqual(names);
    renameSync(join(root, 'hero'), join(root, 'knight'));
    run(root, 'knight/walk');
    expect(namesIn(root).sort()).toEqual(names);
  });

  test('gives the same files again, and does not pack its own sheet', () => {
    const root = tempFolder(art);
    run(root, 'art', 'art/all.json');
    const first = readFiles(root);
    run(root, 'art', 'art/all.json');
    expect(readFiles(root)).toEqual(first);
  });

  test('deletes a second sheet that is no longer needed', () => {
    const corners = (color) => png(1100, 1100, (x, y) => (x === y ? color : CLEAR));
    const root = tempFolder({ 'art/a.png': corners(RED), 'art/b.png': corners(BLUE) });
    run(root);
    expect(namesIn(root, 'out/sheet-2.json')).toEqual(['b.png']);
    rmSync(join(root, 'art/b.png'));
    run(root);
    expect(Object.keys(readFiles(join(root, 'out')))).toEqual(['sheet.json', 'sheet.png']);
  });

  test.each([
    [
      { 'art/x.png': 'text', 'art/y.png': solid(9, 9).subarray(0, 50) },
      /x\.png: is not.*\ny\.png: is dam/,
    ],
    [{ 'art/wide.png': solid(2049, 1) }, /wide\.png: 2049 x 1/],
    [{ 'out/sheet.png': solid(9, 9) }, /sheet\.png was changed/],
    [{ 'out/sheet.json': { mine: true } }, /sheet\.json was not made by this command/],
  ])('names what is wrong, and leaves every file as it was (%#)', (changes, message) => {
    const root = tempFolder(art);
    run(root);
    writeFiles(root, changes);
    const before = readFiles(root);
    expect(() => run(root)).toThrow(message);
    expect(readFiles(root)).toEqual(before);
  });

  test("does not overwrite somebody's picture that has the sheet's name", () => {
    const root = tempFolder(art);
    expect(() => run(root, 'art', 'art/coin.png')).toThrow('coin.png was not made by this command');
    expect(readFiles(root)).toEqual(art);
  });
});
