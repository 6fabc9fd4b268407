// The space that a sprite takes up. The viewer is far away along +x, +y and +z (up).

/** In object pixels. A side of 0 is unset: the engine picks one from the picture. */
export interface BoxSize {
  x: number;
  y: number;
  z: number;
}

/** In object pixels. Unless the map is isometric, x says nothing of depth, and is endless. */
export class Box {
  minX = 0;
  minY = 0;
  minZ = 0;
  maxX = 0;
  maxY = 0;
  maxZ = 0;
}

/**
 * Does `a` end, on some axis, before `b` begins? Boxes that touch count. If their pictures
 * overlap on screen, `a` must then be drawn first.
 * @exercise 12
 */
export function isBehind(a: Box, b: Box): boolean {
  return a.maxX <= b.minX || a.maxY <= b.minY || a.maxZ <= b.minZ;
}

export function boxesIntersect(a: Box, b: Box): boolean {
  return wayBehind(a, b) > 0 && wayBehind(b, a) > 0;
}

/** The shortest move that would put `a` behind `b`. */
export function wayBehind(a: Box, b: Box): number {
  return Math.min(a.maxX - b.minX, a.maxY - b.minY, a.maxZ - b.minZ);
}
