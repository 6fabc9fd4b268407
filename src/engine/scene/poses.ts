// Makes the poses of tiles and entities, by Tiled's rules for laying a picture over a cell or an object.
import { chain, matrix, rotation, scaling, translation, type Matrix } from '../math/matrix.ts';
import type { Projection } from '../math/projection.ts';
import { cornersOf, type Point, type Size } from '../math/rect.ts';
import { gridKey } from '../math/spatial-grid.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, hasFlag, TURN_120 } from '../tiled/gid.ts';
import type { Entity } from './entity.ts';
import { Pose } from './pose.ts';
import type { Sprite } from './sprite.ts';

/** A tile in a tile layer. Its anchor is the cell's bottom-left; if isometric, its bottom corner. */
export function cellPose(sprite: Sprite, flags: number, projection: Projection): Pose {
  const { tileWidth, tileHeight } = projection.grid;
  const size = sprite.fitsCell ? { width: tileWidth, height: tileHeight } : sprite.frame;
  const laid = layOver(sprite, size, { x: 0, y: 1 }, flags, projection);
  // Tiled draws isometric rows of an odd height half a pixel lower than its grid.
  const drop = projection.isometric ? (tileHeight % 2) / 2 : 0;
  const corner = { x: -cellAnchorX(projection), y: drop };
  return new Pose(sprite, chain(laid, translation(corner.x, corner.y)), corner);
}

/** From the left of a cell's rectangle to its tile's anchor. */
export function cellAnchorX({ isometric, grid }: Projection): number {
  return isometric ? grid.tileWidth / 2 : 0;
}

/** With more poses than this, a sprite forgets them all and starts again. */
const MOST_POSES = 8192;
/** Past this many pixels in all, or for one pose, the canvas turns a sprite faster than copies can. */
const MOST_COPIED = 4_000_000;
const LARGEST_COPIED = 256 * 256;
const ALWAYS_COPIED = 32 * 32;

type Look = Pick<Entity, 'scaleX' | 'scaleY' | 'rotation' | 'flags'>;

const posesOf = new WeakMap<Sprite, Poses>();

/**
 * The poses of one sprite, which its entities share. Scales and angles are rounded to steps that
 * move no pixel by more than half a pixel, so a sprite that spins soon has every pose that it needs.
 */
export class Poses {
  readonly #sprite: Sprite;
  readonly #projection: Projection;
  /** Every pose keeps the pixel grid of the sprite at rest, so that the anchor does not wobble. */
  readonly #grid: Point;
  /** From the anchor to the farthest corner, rounded up so that a scale of a quarter is a step. */
  readonly #radius: number;
  /** By flip and scale, then by angle. */
  readonly #rounded = new Map<number, Map<number, Pose>>();
  readonly #exact = new Map<string, Pose>();
  #count = 0;
  #pixels = 0;

  static of(sprite: Sprite, projection: Projection): Poses {
    let poses = posesOf.get(sprite);
    if (!poses) posesOf.set(sprite, (poses = new Poses(sprite, projection)));
    return poses;
  }

  private constructor(sprite: Sprite, projection: Projection) {
    this.#sprite = sprite;
    this.#projection = projection;
    const { bounds } = this.#make({ scaleX: 1, scaleY: 1, rotation: 0, flags: 0 });
    this.#grid = bounds;
    const farthest = Math.max(1, ...cornersOf(bounds).map(({ x, y }) => Math.hypot(x, y)));
    this.#radius = Math.ceil(farthest / 4) * 4;
  }

  /** For an entity that game code may turn and scale. */
  rounded(look: Look): Pose {
    const radius = this.#radius;
    const wide = Math.round(look.scaleX * radius);
    const tall = Math.round(look.scaleY * radius);
    // Each step turns the farthest corner by a pixel at most. Quarter turns are among the steps.
    const angles = 4 * Math.ceil((Math.max(1, Math.abs(wide), Math.abs(tall)) * Math.PI) / 2);
    const turns = look.rotation / 360;
    const angle = (Math.round((turns - Math.floor(turns)) * angles) % angles) | 0;
    const key = gridKey((wide << 4) | (look.flags >>> 28), tall);
    return (
      this.#rounded.get(key)?.get(angle) ??
      this.#add(key, angle, {
        ...{ scaleX: wide / radius, scaleY: tall / radius },
        ...{ rotation: (angle * 360) / angles, flags: look.flags },
      })
    );
  }

  /** For an object as it was placed in Tiled, with its anchor at a world point. It looks just as there. */
  exact(look: Look, anchor: Point): Pose {
    const { scaleX, scaleY, rotation, flags } = look;
    const grid = { x: Math.floor(anchor.x) - anchor.x, y: Math.floor(anchor.y) - anchor.y };
    const key = [scaleX, scaleY, rotation, flags, grid.x, grid.y].join();
    const pose = this.#exact.get(key) ?? this.#make(look, grid);
    this.#exact.set(key, pose);
    return pose;
  }

  #add(key: number, angle: number, look: Look): Pose {
    if (++this.#count > MOST_POSES) {
      this.#rounded.clear();
      this.#count = this.#pixels = 0;
    }
    const pose = this.#make(look, this.#grid);
    const pixels = pose.area.width * pose.area.height;
    pose.isCopied = pixels <= (this.#pixels < MOST_COPIED ? LARGEST_COPIED : ALWAYS_COPIED);
    if (pose.isCopied) this.#pixels += pixels;
    const byAngle = this.#rounded.get(key) ?? new Map<number, Pose>();
    this.#rounded.set(key, byAngle.set(angle, pose));
    return pose;
  }

  /** As a tile object in Tiled, it is stretched to its size and turned clockwise about its anchor. */
  #make({ scaleX, scaleY, rotation: degrees, flags }: Look, grid?: Point): Pose {
    const sprite = this.#sprite;
    const size = { width: sprite.frame.width * scaleX, height: sprite.frame.height * scaleY };
    const laid = layOver(sprite, size, sprite.anchor, flags, this.#projection);
    return new Pose(sprite, chain(laid, rotation(degrees)), grid);
  }
}

/** Scales and flips the picture about its centre, then puts that in the middle of a rectangle. */
function layOver(
  sprite: Sprite,
  size: Size,
  anchor: Point,
  flags: number,
  projection: Projection,
): Matrix {
  const { frame, offset } = sprite;
  let [scaleX, scaleY] = [size.width / frame.width, size.height / frame.height];
  if (sprite.keepsAspect) scaleX = scaleY = Math.min(scaleX, scaleY);

  const mirror = scaling(hasFlag(flags, FLIP_X) ? -1 : 1, hasFlag(flags, FLIP_Y) ? -1 : 1);
  let flip = mirror;
  if (projection.grid.orientation === 'hexagonal') {
    const degrees = (hasFlag(flags, FLIP_DIAGONAL) ? 60 : 0) + (hasFlag(flags, TURN_120) ? 120 : 0);
    flip = chain(mirror, rotation(degrees));
  } else if (hasFlag(flags, FLIP_DIAGONAL)) {
    // Width and height change places, and the bottom-left corner stays where it was.
    const shift = (size.height - size.width) / 2;
    flip = chain(matrix(0, 1, 1, 0), mirror, translation(shift, shift));
  }

  return chain(
    translation(-frame.width / 2, -frame.height / 2),
    scaling(scaleX, scaleY),
    flip,
    translation(offset.x * scaleX, offset.y * scaleY),
    translation((0.5 - anchor.x) * size.width, (0.5 - anchor.y) * size.height),
  );
}
