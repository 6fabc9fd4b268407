// Makes the poses of tiles and entities, by Tiled's rules for laying a picture over a cell or an object.
import { chain, matrix, multiply, rotation, scaling, translation } from '../math/matrix.ts';
import type { Matrix } from '../math/matrix.ts';
import type { Projection } from '../math/projection.ts';
import type { Point, Size } from '../math/rect.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, hasFlag, TURN_120 } from '../tiled/gid.ts';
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
  return new Pose(sprite, chain(laid, translation(corner.x, corner.y)), corner);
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

/** An entity's scale, its turn in degrees, and Tiled's flip bits. */
export interface Transform {
  readonly scaleX: number;
  readonly scaleY: number;
  readonly rotation: number;
  readonly flags: number;
}

/** The poses that many entities have: those at rest, and those that were placed in Tiled. */
const shared = new WeakMap<Sprite, Map<number | string, Pose>>();

/**
 * As a tile object in Tiled, an entity is stretched to its size and turned clockwise about its anchor.
 * `placedAt` is the anchor, in world pixels, of one that is still as it was placed in Tiled.
 */
export function entityPose(
  sprite: Sprite,
  transform: Transform,
  projection: Projection,
  placedAt?: Point,
): Pose {
  const { scaleX, scaleY, rotation: degrees, flags } = transform;
  const isAtRest = scaleX === 1 && scaleY === 1 && degrees === 0;
  if (!isAtRest && !placedAt) return makePose(sprite, transform, projection, gridAtRest(sprite));

  // Tiled draws a stretched or turned object at its exact place, which may be between two pixels.
  const grid = placedAt && !isAtRest ? gridAround(placedAt) : gridAtRest(sprite);
  const key = isAtRest ? flags : [scaleX, scaleY, degrees, flags, grid.x, grid.y].join();
  const poses = shared.get(sprite) ?? new Map<number | string, Pose>();
  const known = poses.get(key);
  if (known) return known;
  const pose = makePose(sprite, transform, projection, grid);
  shared.set(sprite, poses.set(key, pose));
  return pose;
}

/** The picture's top-left corner at rest. Every pose keeps it on a pixel, so the anchor never wobbles. */
function gridAtRest({ frame, anchor, offset }: Sprite): Point {
  return { x: offset.x - anchor.x * frame.width, y: offset.y - anchor.y * frame.height };
}

function gridAround({ x, y }: Point): Point {
  return { x: Math.floor(x) - x, y: Math.floor(y) - y };
}

function makePose(sprite: Sprite, transform: Transform, projection: Projection, grid: Point): Pose {
  const { scaleX, scaleY, rotation: degrees, flags } = transform;
  const size = { width: sprite.frame.width * scaleX, height: sprite.frame.height * scaleY };
  const laid = layOver(sprite, size, sprite.anchor, flipOf(flags, size, projection));
  return new Pose(sprite, degrees === 0 ? laid : multiply(laid, rotation(degrees)), grid);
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
