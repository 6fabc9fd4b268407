// Checks one map or tileset under public/ with the game's own reader, images included.
import { imageMeta } from 'image-meta';
import { checkProperties } from '../../src/engine/load/property-faults.ts';
import type { Size } from '../../src/engine/math/rect.ts';
import { pngSize } from '../../src/engine/pictures/png-size.ts';
import { MapError } from '../../src/engine/tiled/errors.ts';
import { readMap } from '../../src/engine/tiled/read-map.ts';
import { readTileset } from '../../src/engine/tiled/read-tileset.ts';
import { allLayers, checkGids, tileGrid } from '../../src/engine/tiled/tiles.ts';
import { checkImageSize } from '../../src/engine/tiled/files.ts';
import type {
  MapData,
  PropertyValue,
  ReadFile,
  TilesetData,
} from '../../src/engine/tiled/types.ts';
import type { PublicFolder } from './public-folder.ts';

export interface Verdict {
  /** The first thing wrong with the file. */
  error: MapError | undefined;
  /** The files that were read. Until one of them changes, the verdict stands. */
  used: Set<string>;
}

/** Every whole PNG ends with this chunk. */
const PNG_END = 'IEND';
/** What browsers give to an SVG that names no size. */
const DEFAULT_SVG_SIZE = { width: 300, height: 150 };

export function isTileset(file: string): boolean {
  return /\.(tsx|tsj)$/i.test(file);
}

export async function checkFile(folder: PublicFolder, file: string): Promise<Verdict> {
  const used = new Set<string>();
  const read = folder.readerFor(file, used);
  const url = folder.urlOf(file);
  try {
    if (isTileset(file)) await checkTileset(await readTileset(url, read), read);
    else checkLinks(await checkMap(url, read), folder, file);
    return { error: undefined, used };
  } catch (error) {
    if (error instanceof MapError) return { error, used };
    throw error;
  }
}

async function checkMap(url: string, read: ReadFile): Promise<MapData> {
  const map = await readMap(url, read);
  checkProperties(map);
  const counts = new Map<TilesetData, number>();
  for (const tileset of map.tilesets) counts.set(tileset, await checkTileset(tileset, read));
  checkGids(
    map,
    (tileset, id) => id < (counts.get(tileset) ?? 0) || !!tileset.tiles.get(id)?.image,
  );
  for (const layer of allLayers(map)) {
    if (layer.kind !== 'image' || !layer.image) continue;
    await measure(layer.image.url, read, url, `layer "${layer.name}"`);
  }
  return map;
}

/** Gives the number of tiles in its main image. */
async function checkTileset(tileset: TilesetData, read: ReadFile): Promise<number> {
  const place = `tileset "${tileset.name}"`;
  for (const { id, image } of tileset.tiles.values()) {
    if (image) await measure(image.url, read, tileset.url, `${place}, tile ${id}`);
  }
  if (!tileset.image) return 0;
  const size = await measure(tileset.image.url, read, tileset.url, place);
  return size ? tileGrid(tileset, size).count : Infinity;
}

/** A failure is blamed on the file that names the image. Images on other sites are not fetched. */
async function measure(
  url: string,
  read: ReadFile,
  userUrl: string,
  place: string,
): Promise<Size | undefined> {
  if (!url.startsWith('file:')) return undefined;
  try {
    const size = sizeOf(Buffer.from(await read(url)));
    if (!size) throw new MapError(url, 'cannot be read as an image. Save it again, as a PNG.');
    checkImageSize(url, size);
    return size;
  } catch (error) {
    throw error instanceof MapError
      ? new MapError(userUrl, `image ${error.message}`, place)
      : error;
  }
}

function sizeOf(bytes: Buffer): Size | undefined {
  const size = pngSize(bytes);
  if (size) return bytes.lastIndexOf(PNG_END) >= 0 ? size : undefined;
  try {
    const { width, height } = imageMeta(bytes);
    return width && height ? { width, height } : undefined;
  } catch {
    return bytes.includes('<svg') ? DEFAULT_SVG_SIZE : undefined;
  }
}

/**
 * File properties, such as the map behind a door. One may name something that only the editor
 * needs, so it counts if it names a map or is meant for a file in public/.
 */
function checkLinks(map: MapData, folder: PublicFolder, file: string): void {
  const check = (value: PropertyValue | undefined, place: string): void => {
    if (typeof value === 'object') {
      for (const [name, inner] of Object.entries(value)) check(inner, `${place}, "${name}"`);
    } else if (typeof value === 'string' && value.startsWith('file:')) {
      const fault = (/\.tm[xj]$/i.test(value) || folder.find(value)) && folder.faultOf(value, file);
      if (fault) throw new MapError(map.url, fault, place);
    }
  };
  check(map.properties, 'the map');
  for (const layer of allLayers(map)) {
    check(layer.properties, `layer "${layer.name}"`);
    for (const { id, properties } of layer.kind === 'objects' ? layer.objects : []) {
      check(properties, `layer "${layer.name}", object ${id}`);
    }
  }
}
