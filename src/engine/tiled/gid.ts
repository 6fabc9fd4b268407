// A gid names a tile across all of a map's tilesets. Its top four bits say how to flip it.

export const FLIP_X = 0x80000000;
export const FLIP_Y = 0x40000000;
/** Swaps x and y before the other flips. On a hexagonal map it is a turn of 60 degrees instead. */
export const FLIP_DIAGONAL = 0x20000000;
/** Only hexagonal maps use it. */
export const TURN_120 = 0x10000000;

export function withoutFlags(gid: number): number {
  return gid & 0x0fffffff;
}

export function hasFlag(gid: number, flag: number): boolean {
  return (gid & flag) !== 0;
}

/** The tileset that a gid falls in. The tile's id there is the bare gid less `firstGid`. */
export function tilesetOf<T extends { firstGid: number }>(
  tilesets: readonly T[],
  gid: number,
): T | undefined {
  return tilesets.findLast((tileset) => tileset.firstGid <= withoutFlags(gid));
}
