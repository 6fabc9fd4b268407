// The most that a map may ask for. Each is far above real use; more is refused before it costs
// time or memory. docs/tiled.md lists them.

export const LIMITS = {
  /** Of one map, tileset or template. */
  fileBytes: 256 * 2 ** 20,
  /** In all of a map's layers together. Data never inflates to more than 4 bytes a cell. */
  cells: 4 * 4096 * 4096,
  tilesPerTileset: 512 * 512,
  /** Of groups, of class and list properties, and of templates. */
  nesting: 32,
  /** The width or height of an image or a tile, in pixels. */
  imageSide: 16384,
  imagePixels: 8192 * 8192,
  /** How far from 0 a position, a size or an id may be. */
  coordinate: 1e9,
} as const;
