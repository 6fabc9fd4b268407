// Works out the box of a tile or an entity, from its settings or else from its picture.
import type { Box } from '../depth/box.ts';
import type { DrawItem } from '../depth/draw-list.ts';
import type { Projection } from '../math/projection.ts';
import type { Point } from '../math/rect.ts';
import { snap } from './items.ts';
import type { Pose } from '../scene/pose.ts';
import type { DepthSettings } from '../scene/sprite.ts';

const pivot = { x: 0, y: 0 };

/** `ground` is where the anchor stands, and `view` the screen's top-left, both in world pixels. */
export function placeBox(
  item: DrawItem,
  pose: Pose,
  settings: DepthSettings,
  ground: Point,
  view: Point,
  projection: Projection,
): void {
  const { box, lift: z } = item;
  const { sprite, bounds, matrix } = pose;
  pose.pivotOffset(settings.pivot, pivot);
  const pictureHeight = Math.max(0, pivot.y - bounds.y);

  // A box that came with the tile follows the picture when that is scaled or mirrored.
  const inherited = settings.box === sprite.box;
  const across = inherited ? Math.hypot(matrix.a, matrix.b) : 1;
  const up = inherited ? Math.hypot(matrix.c, matrix.d) : 1;
  const mirrored = inherited && projection.isometric && matrix.a < 0;
  const sizeX = ((mirrored ? settings.box?.y : settings.box?.x) ?? 0) * across;
  const sizeY = ((mirrored ? settings.box?.x : settings.box?.y) ?? 0) * across;
  let sizeZ = (settings.box?.z ?? 0) * up;

  if (!projection.isometric) {
    const front = ground.y + pivot.y;
    setFootprint(box, -Infinity, front - (sizeY || 1), Infinity, front);
  } else if (!sizeX && !sizeY && sprite.outlines.length > 0) {
    // It stands on what is solid.
    const { x, y, width, height } = pose.shape(projection.offsetToObject).bounds;
    const at = projection.worldToObject(ground.x, ground.y, pivot);
    setFootprint(box, at.x + x, at.y + y, at.x + x + width, at.y + y + height);
  } else {
    // Unset sides are those of a cube as wide as the picture.
    const side = bounds.width * projection.offsetToObject.a;
    const at = projection.worldToObject(ground.x + pivot.x, ground.y + pivot.y, pivot);
    setFootprint(box, at.x - (sizeX || side), at.y - (sizeY || side), at.x, at.y);
    const topFace = ((sizeX || side) + (sizeY || side)) / 2;
    sizeZ ||= Math.max(THINNEST, pictureHeight - topFace);
  }
  box.screenX = projection.objectToWorld(0, 0, pivot).x - view.x;
  box.across = projection.isometric ? 0.5 / projection.offsetToObject.a : 0;
  box.minZ = snap(z);
  box.maxZ = snap(z + (sizeZ || pictureHeight));
}

/** The height of a flat picture such as a rug: it rounds to nothing. */
const THINNEST = 1e-6;

function setFootprint(box: Box, minX: number, minY: number, maxX: number, maxY: number): void {
  box.minX = snap(minX);
  box.minY = snap(minY);
  box.maxX = snap(maxX);
  box.maxY = snap(maxY);
}
