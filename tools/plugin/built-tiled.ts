// Rewrites a map, a tileset or a template in the form that the engine reads fastest: Tiled's JSON
// shape, with large layers compressed.
import { deflateSync } from 'node:zlib';
import { readCells } from '../../src/engine/tiled/cells.ts';
import { asBoolean, asList, asNumber, type Fields } from '../../src/engine/tiled/fields.ts';
import { parseFile } from '../../src/engine/tiled/open-file.ts';
import { listLayers } from '../../src/engine/tiled/read-layer.ts';

/** Below this many cells, starting a decompressor takes longer than reading the numbers. */
const FEWEST_COMPRESSED_CELLS = 16_384;
/** A layer with fewer objects is read in no time, and stays as Tiled has it. */
const FEWEST_PACKED_OBJECTS = 1000;

/** From the bytes of a healthy Tiled file, XML or JSON, to the bytes that a build ships. */
export async function builtTiledFile(file: Uint8Array): Promise<Uint8Array> {
  const fields = await parseFile(file);
  for (const layer of listLayers(fields)) {
    if (layer.type === 'tilelayer') await packCells(layer, asBoolean(fields.infinite, 'infinite'));
    if (layer.objects) packObjects(layer);
  }
  return new TextEncoder().encode(JSON.stringify(fields));
}

async function packCells(layer: Fields, infinite: boolean): Promise<void> {
  const { blocks } = await readCells(layer, infinite);
  const pieces = blocks.map(({ gids, ...area }) => {
    const isSmall = gids.length < FEWEST_COMPRESSED_CELLS;
    return { ...area, data: isSmall ? [...gids] : deflateSync(gids).toString('base64') };
  });
  const cells =
    pieces.length === 1 && !layer.chunks ? pieces[0] : { data: undefined, chunks: pieces };
  Object.assign(layer, cells);
  // The reader looks at these only where the data is text.
  Object.assign(layer, { encoding: 'base64', compression: 'zlib' });
}

/** Most objects of a crowded layer differ only in id and place. See `readObjects`. */
function packObjects(layer: Fields): void {
  const objects = asList(layer.objects, 'objects');
  if (objects.length < FEWEST_PACKED_OBJECTS) return;
  const indexes = new Map<string, number>();
  const distinct: Fields[] = [];
  layer.places = objects.flatMap(({ id, x, y, ...rest }, at) => {
    // An object's own properties are never shared with another.
    const key = rest.properties ? String(at) : JSON.stringify(rest);
    const index = indexes.get(key) ?? distinct.push(rest) - 1;
    indexes.set(key, index);
    return [index, asNumber(id, 'id'), asNumber(x, 'x'), asNumber(y, 'y')];
  });
  layer.objects = distinct;
}
