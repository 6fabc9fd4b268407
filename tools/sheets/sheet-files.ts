// Sheets as the pair of files that people pass around, a PNG and its JSON index, and back again.
import { readJsonIndex, type IndexFile } from '../../src/engine/assets/sheet-index.ts';
import { readJson } from '../../src/engine/tiled/parse.ts';
import { fitsIn, storedRect } from '../../src/engine/assets/region.ts';
import { matrix } from '../../src/engine/math/matrix.ts';
import { rect } from '../../src/engine/math/rect.ts';
import type { Pixels } from '../../src/engine/pictures/pixels.ts';
import { transformPixels } from '../../src/engine/pictures/transform.ts';
import { crop } from '../../src/engine/pictures/trim.ts';
import { checksum, pack, toSprite, type IndexFrame, type Sprite } from './pack.ts';
import type { PngCodec } from './png.ts';

export const APP = 'Pivot2D';
export const INDEX_VERSION = '1';

/** The names of each animation's frames. */
export type Animations = Map<string, string[]>;

export interface Index extends IndexFile {
  frames: Record<string, IndexFrame>;
  /** The checksum of the sheet's pixels tells whether somebody has painted on it since. */
  meta: IndexFile['meta'] & { checksum?: number };
}

export interface SheetFiles {
  /** Without .png or .json. */
  name: string;
  png: Uint8Array;
  json: Uint8Array;
  width: number;
  height: number;
  filled: number;
  frameNames: string[];
}

/** Sheets are called `name`, `name-2` and so on. The first one's index leads to the others. */
export function writeSheets(
  name: string,
  sprites: readonly Sprite[],
  codec: PngCodec,
  options: { animations?: Animations; onSheet?: (done: number, total: number) => void } = {},
): SheetFiles[] {
  const sheets = pack(sprites);
  const names = sheets.map((_, at) => (at === 0 ? name : `${name}-${at + 1}`));
  const animations = animationsAmong(sprites, options.animations ?? new Map());
  return sheets.map((draw, at) => {
    const { pixels, frames, filled } = draw();
    const { width, height } = pixels;
    const index: Index = {
      frames,
      meta: {
        app: APP,
        version: INDEX_VERSION,
        image: `${names[at]}.png`,
        format: 'RGBA8888',
        size: { w: width, h: height },
        scale: '1',
        checksum: checksum(pixels),
      },
    };
    if (at === 0 && animations.length > 0) index.animations = Object.fromEntries(animations);
    if (at === 0 && names.length > 1) {
      index.meta.related_multi_packs = names.slice(1).map((other) => `${other}.json`);
    }
    const json = new TextEncoder().encode(JSON.stringify(index));
    const png = codec.encode(pixels);
    options.onSheet?.(at + 1, sheets.length);
    return { name: names[at], png, json, width, height, filled, frameNames: Object.keys(frames) };
  });
}

/** Takes a sheet apart again, whichever tool made it. `imageOf` gets the picture that it names. */
export function readSheet(
  indexName: string,
  indexFile: Uint8Array,
  imageOf: (name: string) => Pixels,
): { sprites: Sprite[]; animations: Animations } {
  const indexes = readJsonIndex(indexFile, indexName);
  const entries = (readJson(indexFile, indexName) as Partial<Index>).frames;
  const sprites = indexes.flatMap(({ imageNames: [image], regions }) => {
    const sheet = imageOf(image);
    return [...regions].map(([name, region]) => {
      if (!fitsIn(region, sheet)) throw new Error(`${indexName}: "${name}" lies outside ${image}.`);
      const stored = crop(sheet, storedRect(region));
      const upright = region.rotated ? turnLeft(stored) : stored;
      const { place, width, height, duration, anchor } = region;
      const whole = crop(upright, rect(-place.x, -place.y, width, height));
      const { folder, source } = entries?.[name] ?? {};
      return { ...toSprite(name, whole), notes: { duration, anchor, folder, source } };
    });
  });
  return { sprites, animations: indexes[0].animations };
}

function turnLeft(pixels: Pixels): Pixels {
  const { width, height } = pixels;
  return transformPixels(pixels, matrix(0, -1, 1, 0, 0, width), rect(0, 0, height, width));
}

/** Without the frames that are gone. */
function animationsAmong(sprites: readonly Sprite[], all: Animations): [string, string[]][] {
  const present = new Set(sprites.map(({ name }) => name));
  return [...all]
    .map(([name, frames]): [string, string[]] => [name, frames.filter((one) => present.has(one))])
    .filter(([, frames]) => frames.length > 0);
}
