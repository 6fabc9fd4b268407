// A tile layer's cells, from any of the ways that Tiled stores them.
import { decodeCells } from './encodings.ts';
import { placed, Problem, RESTORE } from './errors.ts';
import { asGid, asList, asText, asWhole, LIMITS, type Fields } from './fields.ts';
import type { CellBlock, TileLayerData } from './types.ts';

/** The layer's chunks, or the layer itself if it is stored in one chunk. */
function chunksOf(layer: Fields, infinite: boolean): Fields[] {
  if (layer.chunks !== undefined) return asList(layer.chunks, 'chunks');
  const isBlank = typeof layer.data === 'string' ? !layer.data.trim() : !layer.data;
  return infinite && isBlank ? [] : [layer];
}

function cellsIn(chunk: Fields): number {
  return asWhole(chunk.width, 'width') * asWhole(chunk.height, 'height');
}

/** How many cells the layer says it has, without reading any. */
export function countCells(layer: Fields, infinite: boolean): number {
  return chunksOf(layer, infinite).reduce((sum, chunk) => sum + cellsIn(chunk), 0);
}

export async function readCells(
  layer: Fields,
  infinite: boolean,
): Promise<Pick<TileLayerData, 'blocks' | 'used'>> {
  const blocks: CellBlock[] = [];
  for (const chunk of chunksOf(layer, infinite)) {
    const x = asWhole(chunk.x, 'x', -LIMITS.coordinate);
    const y = asWhole(chunk.y, 'y', -LIMITS.coordinate);
    const [width, height] = [asWhole(chunk.width, 'width'), asWhole(chunk.height, 'height')];
    try {
      const gids = await readGids(chunk.data, layer, width * height);
      if (gids.length !== width * height) {
        const needed = `${width} x ${height} needs ${width * height}`;
        throw new Problem(`the data has ${gids.length} cells, but ${needed}. ${RESTORE}`);
      }
      if (gids.length > 0) blocks.push({ x, y, width, height, gids });
    } catch (error) {
      throw chunk === layer ? error : placed(error, `chunk ${x},${y}`);
    }
  }
  return { blocks, used: gidsIn(blocks) };
}

async function readGids(data: unknown, layer: Fields, count: number): Promise<Uint32Array> {
  if (data === undefined) return new Uint32Array(count);
  if (Array.isArray(data)) return fromNumbers(data);
  const cells = await decodeCells(asText(data, 'the data'), layer, count);
  return Array.isArray(cells) ? fromNumbers(cells) : cells;
}

function fromNumbers(numbers: unknown[]): Uint32Array {
  const gids = new Uint32Array(numbers.length);
  for (let index = 0; index < numbers.length; index++) {
    const value = numbers[index];
    gids[index] = typeof value === 'number' && value >>> 0 === value ? value : asGid(value);
  }
  return gids;
}

/** Each gid but 0, once. A Set is slow, so a small table of recent gids is asked first. */
function gidsIn(blocks: CellBlock[]): Set<number> {
  const used = new Set<number>();
  const recent = new Uint32Array(4096);
  for (const { gids } of blocks) {
    for (let index = 0; index < gids.length; index++) {
      const gid = gids[index];
      if (recent[gid & 4095] !== gid) used.add((recent[gid & 4095] = gid));
    }
  }
  used.delete(0);
  return used;
}
