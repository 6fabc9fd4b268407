// Packs one group of images for the build, or takes the result from an earlier build.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deserialize, serialize } from 'node:v8';
import { PNG } from 'pngjs';
import { partName, type PackedImage } from '../../src/engine/assets/manifest.ts';
import type { Rect } from '../../src/engine/math/rect.ts';
import { pngSize } from '../../src/engine/pictures/png-size.ts';
import { clearColor } from '../../src/engine/pictures/clear-color.ts';
import { crop } from '../../src/engine/pictures/trim.ts';
import { tileRects } from '../../src/engine/tiled/tile-rects.ts';
import { toSprite, type Sprite } from '../sheets/pack.ts';
import { pngCodec } from '../sheets/png.ts';
import { writeSheets, type SheetFiles } from '../sheets/sheet-files.ts';
import type { ImageUse } from './image-uses.ts';
import { listFiles } from './map-files.ts';
import { hashOf } from './public-folder.ts';

/** An image with more tiles is a good sheet already, and its index would outweigh it. */
const MAX_PARTS = 2048;
/** The packer is code that people edit, so it counts as an input like the images. */
const PACKER_FOLDERS = ['.', '../sheets', '../../src/engine/pixels'];

export interface PackedGroup {
  sheets: SheetFiles[];
  /** By `imageName`. Their sheet numbers count within this group. */
  images: Map<string, PackedImage>;
}

interface Source {
  name: string;
  file: Uint8Array;
  trans: string | undefined;
  /** By `partName`. */
  parts: Map<string, Rect>;
}

const codec = pngCodec(PNG);

export class GroupPacker {
  /** How many groups were not found in the cache. */
  repacked = 0;
  private readonly keys = new Set<string>();
  private readonly packerHash = hashOf(
    PACKER_FOLDERS.map((path) => fileURLToPath(new URL(path, import.meta.url))).flatMap((folder) =>
      listFiles(folder)
        .filter((file) => file.endsWith('.ts'))
        .map((file) => readFileSync(join(folder, file))),
    ),
  );

  constructor(
    private readonly publicDir: string,
    private readonly cacheDir: string,
  ) {
    mkdirSync(cacheDir, { recursive: true });
  }

  pack(group: Map<string, ImageUse>): PackedGroup {
    const sources = [...group].flatMap(([name, use]) => this.sourceOf(name, use) ?? []);
    const inputs = sources.flatMap(({ name, file, parts }) => [name, file, ...parts.keys()]);
    const key = hashOf([...inputs, this.packerHash]);
    const path = join(this.cacheDir, key);
    this.keys.add(key);
    try {
      return deserialize(readFileSync(path)) as PackedGroup;
    } catch {
      const packed = packSources(key, sources);
      this.repacked++;
      writeFileSync(`${path}.${process.pid}`, serialize(packed));
      renameSync(`${path}.${process.pid}`, path);
      return packed;
    }
  }

  /** Empties the cache of all that this build did not use. A name with a dot is being written. */
  prune(): void {
    for (const key of readdirSync(this.cacheDir)) {
      if (!this.keys.has(key) && !key.includes('.'))
        rmSync(join(this.cacheDir, key), { force: true });
    }
  }

  private sourceOf(
    name: string,
    { file: path, trans, parts: wanted }: ImageUse,
  ): Source | undefined {
    const file = readFileSync(join(this.publicDir, path));
    const size = pngSize(file);
    if (!size) return undefined;
    const rects = wanted.flatMap((part = { x: 0, y: 0, ...size }) =>
      'tiles' in part ? tileRects(part, size) : part,
    );
    const parts = new Map(rects.map((part) => [partName(name, size, part), part]));
    return parts.size <= MAX_PARTS ? { name, file, trans, parts } : undefined;
  }
}

function packSources(name: string, sources: Source[]): PackedGroup {
  const cut = sources.flatMap((source) => cutUp(source) ?? []);
  const sprites = cut.flatMap((image) => image.sprites);
  const sheets = writeSheets(name, sprites, codec);
  const sheetOf = new Map(sheets.flatMap((sheet, at) => sheet.frameNames.map((one) => [one, at])));
  const images = new Map<string, PackedImage>();
  for (const { name, sprites, ...image } of cut) {
    const numbers = new Set(sprites.flatMap((sprite) => sheetOf.get(sprite.name) ?? []));
    images.set(name, { ...image, sheets: [...numbers] });
  }
  return { sheets, images };
}

type CutImage = Omit<PackedImage, 'sheets'> & { name: string; sprites: Sprite[] };

/** Undefined if the image cannot be packed, being too large perhaps. It then ships as it is. */
function cutUp({ name, file, trans, parts }: Source): CutImage | undefined {
  try {
    const pixels = codec.decode(name, file);
    if (trans) clearColor(pixels, trans);
    const sprites = [...parts].map(([name, part]) => toSprite(name, crop(pixels, part)));
    return { name, width: pixels.width, height: pixels.height, sprites };
  } catch {
    return undefined;
  }
}
