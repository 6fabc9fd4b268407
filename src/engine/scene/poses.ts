// Makes the poses of tiles and entities, by Tiled's rules for laying a picture over a cell or an object.
import { chain, matrix, multiply, rotation, scaling, translation } from '../math/matrix.ts';
import type { Matrix } from '../math/matrix.ts';
import type { Projection } from '../math/projection.ts';
import type { Point, Size } from '../math/rect.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, hasFlag, TURN_120 } from '../tiled/gid.ts';
import type { Entity } from './entity.ts';
import { Pose } from './pose.ts';
import type { Sprite } from './sprite.ts';

/** A tile in a tile layer. Its anchor is the cell's bottom-left; if isometric, its bottom corner. */
export function cellPose(sprite: Sprite, flags: number, projection: Projection): Pose {
  const { tileWidth, tileHeight } = projection.grid;
  const size = sprite.fitsCell ? { width: tileWidth, height: tileHeight } : sprite.frame;
  const laid = layOver(sprite, size, { x: 0, y: 1 }, flipOf(flags, size, projection));
  // Tiled draws isometric rows of an odd height half a pixel lower than its grid.
  const drop = projection.isometric ? (tileHeight % 2) / 2 : 0;
  const corner = { x: -cellAnchorX(projection), y: drop };
  return new Pose(sprite, corner).set(chain(laid, translation(corner.x, corner.y)));
}

/** The anchor of the tile in a cell, in its layer's own pixels. */
export function cellAnchor(projection: Projection, column: number, row: number): Point {
  const { x, y } = projection.cellToWorld(column, row);
  return { x: x + cellAnchorX(projection), y: y + projection.grid.tileHeight };
}

/** From the left of a cell's rectangle to its tile's anchor. */
export function cellAnchorX({ isometric, grid }: Projection): number {
  return isometric ? grid.tileWidth / 2 : 0;
}

export function isAtRest({ scaleX, scaleY, rotation: degrees }: Entity): boolean {
  return scaleX === 1 && scaleY === 1 && degrees === 0;
}

const shared = new WeakMap<Sprite, Map<number | string, Pose>>();

/**
 * A pose that many entities have, and that never changes: one at rest, or one that was given in
 * Tiled to an object with its anchor at `placedAt`, in world pixels.
 */
export function sharedPose(entity: Entity, placedAt?: Point): Pose {
  const { sprite, scaleX, scaleY, rotation: degrees, flags } = entity;
  // Tiled draws a stretched or turned object at its exact place, which may be between two pixels.
  const grid = placedAt ? gridAround(placedAt) : gridAtRest(sprite);
  const key = placedAt ? [scaleX, scaleY, degrees, flags, grid.x, grid.y].join() : flags;
  const poses = shared.get(sprite) ?? new Map<number | string, Pose>();
  const known = poses.get(key);
  if (known) return known;
  const pose = new Pose(sprite, grid).set(matrixOf(entity));
  shared.set(sprite, poses.set(key, pose));
  return pose;
}

/**
 * The pose of an entity that game code has scaled or turned. It uses `old` again if it can. With a
 * new pose in every frame, the benchmark's horde paused for garbage collection more often.
 */
export function ownPose(entity: Entity, old: Pose | undefined): Pose {
  const { sprite } = entity;
  const pose = old?.sprite === sprite ? old : new Pose(sprite, gridAtRest(sprite));
  return pose.set(matrixOf(entity));
}

/** As a tile object in Tiled, an entity is stretched to its size and turned clockwise about its anchor. */
function matrixOf(entity: Entity): Matrix {
  const { sprite, rotation: degrees, flags, scene } = entity;
  const laid = layOver(sprite, entity, sprite.anchor, flipOf(flags, entity, scene.projection));
  return degrees === 0 ? laid : multiply(laid, rotation(degrees));
}

/** The picture's top-left corner at rest. Every pose keeps it on a pixel, so the anchor never wobbles. */
function gridAtRest({ frame, anchor, offset }: Sprite): Point {
  return { x: offset.x - anchor.x * frame.width, y: offset.y - anchor.y * frame.height };
}

function gridAround({ x, y }: Point): Point {
  return { x: Math.floor(x) - x, y: Math.floor(y) - y };
}

const MIRRORS = [scaling(1, 1), scaling(-1, 1), scaling(1, -1), scaling(-1, -1)];

/** What a gid's flags do to a picture of this size, about its centre. */
function flipOf(flags: number, size: Size, projection: Projection): Matrix {
  if (flags === 0) return MIRRORS[0];
  const mirror = MIRRORS[Number(hasFlag(flags, FLIP_X)) + 2 * Number(hasFlag(flags, FLIP_Y))];
  if (projection.grid.orientation === 'hexagonal') {
    const degrees = (hasFlag(flags, FLIP_DIAGONAL) ? 60 : 0) + (hasFlag(flags, TURN_120) ? 120 : 0);
    return chain(mirror, rotation(degrees));
  }
  if (!hasFlag(flags, FLIP_DIAGONAL)) return mirror;
  // Width and height change places, and the bottom-left corner stays where it was.
  const shift = (size.height - size.width) / 2;
  return chain(matrix(0, 1, 1, 0), mirror, translation(shift, shift));
}

/** Scales and flips the picture about its centre, then puts that in the middle of a rectangle. */
function layOver(sprite: Sprite, size: Size, anchor: Point, flip: Matrix): Matrix {
  const { frame, offset } = sprite;
  let scaleX = size.width / frame.width;
  let scaleY = size.height / frame.height;
  if (sprite.keepsAspect) scaleX = scaleY = Math.min(scaleX, scaleY);
  const left = (-frame.width * scaleX) / 2;
  const top = (-frame.height * scaleY) / 2;
  const { a, b, c, d, e, f } = flip;
  const x = a * left + c * top + e + offset.x * scaleX + (0.5 - anchor.x) * size.width;
  const y = b * left + d * top + f + offset.y * scaleY + (0.5 - anchor.y) * size.height;
  return matrix(a * scaleX, b * scaleX, c * scaleY, d * scaleY, x, y);
}
