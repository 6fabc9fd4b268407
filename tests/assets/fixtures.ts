// Small maps and pictures for the tests of frames, the cache and the packer.
import { png } from '../support/files.ts';

export const CLEAR = [0, 0, 0, 0];
export const RED = [255, 0, 0, 255];
export const BLUE = [0, 0, 255, 255];

export const solid = (width, height, color = RED) => png(width, height, () => color);

/** No two pixels are alike, so any slip shows. */
export const gradient = (x, y) => [x * 5, y * 5, 100, 255];

export const colorAt = ({ width, data }, x, y) => [
  ...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4),
];

/** A one-cell map, as Tiled's JSON, with one embedded tileset. */
export function mapWith(tileset, gid = 1) {
  return {
    type: 'map',
    orientation: 'orthogonal',
    width: 1,
    height: 1,
    tilewidth: 8,
    tileheight: 8,
    tilesets: [{ firstgid: 1, name: 'tiles', tilewidth: 8, tileheight: 8, ...tileset }],
    layers: [{ type: 'tilelayer', id: 1, name: 'ground', width: 1, height: 1, data: [gid] }],
  };
}

export const collectionOf = (...images) => ({ tiles: images.map((image, id) => ({ id, image })) });

export async function openTiles(locator, url = 'maps/a.tmj') {
  const { map, art } = await locator.openMap(url);
  return { art, tiles: art.tilesOf(map.tilesets[0]) };
}
