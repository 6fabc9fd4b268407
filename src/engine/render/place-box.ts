// Works out the box of a tile or an entity, from its settings or else from its picture.
import { Box } from '../depth/box.ts';
import type { DrawItem } from '../depth/draw-list.ts';
import { snap } from '../depth/sort.ts';
import type { Projection } from '../math/projection.ts';
import type { Point } from '../math/rect.ts';
import type { Pose } from '../scene/pose.ts';
import type { DepthSettings } from '../scene/sprite.ts';

/** A tile or an entity, and its item. */
export interface Standing {
  item: DrawItem;
  pose: Pose;
  settings: DepthSettings;
  /** Where its anchor stands, and the screen's top-left corner, both in world pixels. */
  anchor: Point;
  corner: Point;
}

export function placeBox(standing: Standing, projection: Projection): void {
  const { item, pose, settings, anchor, corner } = standing;
  const { bounds } = pose;
  const box = (item.box = new Box());
  const z = item.lift;
  const { isometric, offsetToObject } = projection;
  const sizeX = pose.boxSide(settings.box, 'x', isometric);
  const sizeY = pose.boxSide(settings.box, 'y', isometric);
  const sizeZ = pose.boxSide(settings.box, 'z', isometric);
  const pivot = pose.pivotOffset(settings.pivot);

  if (!isometric) {
    const front = anchor.y + pivot.y;
    setFootprint(box, -Infinity, front - (sizeY || 1), Infinity, front);
  } else if (!sizeX && !sizeY && pose.sprite.outlines.length > 0) {
    // It stands on what is solid.
    const { x, y, width, height } = pose.shape(offsetToObject).bounds;
    const at = projection.worldToObject(anchor.x, anchor.y);
    setFootprint(box, at.x + x, at.y + y, at.x + x + width, at.y + y + height);
  } else {
    // Unset sides are those of a cube as wide as the picture.
    const side = bounds.width * offsetToObject.a;
    const at = projection.worldToObject(anchor.x + pivot.x, anchor.y + pivot.y);
    setFootprint(box, at.x - (sizeX || side), at.y - (sizeY || side), at.x, at.y);
  }

  // An unset height is what the picture shows above the back of its footprint.
  const back = isometric ? (box.minX + box.minY) / 2 : box.minY;
  // A flat picture gets a tiny height, or it would be behind everything that stands. Of two flat
  // pictures the wider gets less height, and so lies under the other.
  const sliver = 1 / (1 + bounds.width);
  box.minZ = snap(z);
  box.maxZ = snap(z + (sizeZ || Math.max(sliver, back - anchor.y - bounds.y)));
  box.screenX = projection.objectToWorld(0, 0).x - corner.x;
  box.across = isometric ? 0.5 / offsetToObject.a : 0;
}

function setFootprint(box: Box, minX: number, minY: number, maxX: number, maxY: number): void {
  box.minX = snap(minX);
  box.minY = snap(minY);
  box.maxX = snap(maxX);
  box.maxY = snap(maxY);
}
