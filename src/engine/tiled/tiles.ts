// Questions about a map that has been read: its layers, and which tiles exist.
import type { Size } from '../math/rect.ts';
import { fileNameOf, MapError } from './errors.ts';
import { tilesetOf, withoutFlags } from './gid.ts';
import { LIMITS } from './fields.ts';
import type { LayerData, MapData, TilesetData } from './types.ts';

/** Back to front, each group before what is in it. */
export function allLayers(parent: { layers: LayerData[] }): LayerData[] {
  return parent.layers.flatMap((layer) =>
    layer.kind === 'group' ? [layer, ...allLayers(layer)] : [layer],
  );
}

/** Along one side of an image. As in Tiled, the margin at the far end may be missing. */
export function tilesThatFit(
  imageSide: number,
  tileSide: number,
  { margin, spacing }: { margin: number; spacing: number },
): number {
  return Math.max(0, Math.floor((imageSide - margin + spacing) / (tileSide + spacing)));
}

/** The image size that a tileset records may be out of date, so this takes the real one. */
export function tileGrid(
  tileset: TilesetData,
  imageSize: Size,
): { columns: number; count: number } {
  const columns = tilesThatFit(imageSize.width, tileset.tileWidth, tileset);
  const count = columns * tilesThatFit(imageSize.height, tileset.tileHeight, tileset);
  if (count > LIMITS.tilesPerTileset) {
    const problem = `${count} tiles are over the limit of ${LIMITS.tilesPerTileset}.`;
    throw new MapError(tileset.url, `${problem} Check the tile size.`, `tileset "${tileset.name}"`);
  }
  return { columns, count };
}

/** Throws for the first gid whose tile does not exist. */
export function checkGids(
  map: MapData,
  hasTile: (tileset: TilesetData, id: number) => boolean,
): void {
  const gids = new Set<number>();
  for (const layer of allLayers(map)) {
    if (layer.kind === 'objects') for (const { gid } of layer.objects) gids.add(gid);
    if (layer.kind === 'tiles') for (const gid of layer.used) gids.add(gid);
  }
  const unknown = [...gids].find((gid) => {
    const tileset = tilesetOf(map.tilesets, gid);
    return tileset ? !hasTile(tileset, withoutFlags(gid) - tileset.firstGid) : withoutFlags(gid);
  });
  if (unknown) throw unknownGid(map, unknown);
}

function unknownGid(map: MapData, gid: number): MapError {
  const bare = withoutFlags(gid);
  const tileset = tilesetOf(map.tilesets, gid);
  const why = tileset
    ? `tileset "${tileset.name}" in ${fileNameOf(tileset.url)} has no tile ${bare - tileset.firstGid}`
    : 'it is in no tileset';
  const remedy = 'Erase or replace it in Tiled, or put the tile back in its tileset.';
  return new MapError(map.url, `unknown gid ${bare}: ${why}. ${remedy}`, placeOfGid(map, gid));
}

/** The first object or cell that has it. */
function placeOfGid(map: MapData, gid: number): string | undefined {
  for (const layer of allLayers(map)) {
    const object = layer.kind === 'objects' && layer.objects.find((object) => object.gid === gid);
    if (object) return `layer "${layer.name}", object ${object.id}`;
    const block = layer.kind === 'tiles' && layer.blocks.find(({ gids }) => gids.includes(gid));
    if (!block) continue;
    const index = block.gids.indexOf(gid);
    const [column, row] = [index % block.width, Math.floor(index / block.width)];
    return `layer "${layer.name}", cell ${block.x + column},${block.y + row}`;
  }
  return undefined;
}
