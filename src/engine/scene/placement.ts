// Where an entity is drawn, and in what pose. This is what a frame reads. Nothing here moves it.
import { apply } from '../math/matrix.ts';
import type { Point } from '../math/rect.ts';
import type { Entity } from './entity.ts';
import type { ObjectLayer } from './layer.ts';
import type { Pose } from './pose.ts';
import { isAtRest, ownPose, sharedPose } from './poses.ts';
import { recordOf, type EntityRecord } from './records.ts';

/** Its sprite at its scale, flip and turn. Ask again after any of those has changed. */
export function poseOf(entity: Entity): Pose {
  const record = recordOf(entity);
  return (record.pose ??= findPose(record));
}

function findPose(record: EntityRecord): Pose {
  const { entity } = record;
  if (isAtRest(entity)) return sharedPose(entity);
  if (record.hasTiledPose) {
    const { x, y } = anchorOf(entity);
    return sharedPose(entity, { x, y: y - record.z });
  }
  return (record.ownPose = ownPose(entity, record.ownPose));
}

/** Where its anchor is drawn, in world pixels, before z lifts it. */
export function anchorOf(entity: Entity, out: Point = { x: 0, y: 0 }): Point {
  const record = recordOf(entity);
  interpolated(record, out);
  const carrier = record.body?.carrier;
  if (carrier) roundWith(carrier.owner as Entity, out);
  return out;
}

/** The z at which it is drawn. */
export function liftOf(entity: Entity): number {
  const { z, motion, sceneRecord } = recordOf(entity);
  return motion ? z - motion.dz * sceneRecord.lag : z;
}

/** The layer that it belongs in where it stands now: its `homeLayer`, unless it has come onto a ramp. */
export function layerOf(record: EntityRecord): ObjectLayer {
  const { homeLayer, sceneRecord } = record;
  if (!record.mayChangeLevel || sceneRecord.levels.isEmpty) return homeLayer;
  const level = sceneRecord.levels.after(homeLayer.level, footOf(record));
  return level === homeLayer.level ? homeLayer : sceneRecord.scene.layerFor(level);
}

/** Its pivot, in object space. */
export function footOf({ entity, x, y, homeLayer: { offset } }: EntityRecord): Point {
  const pivot = poseOf(entity).pivotOffset(entity.pivot);
  const shift = apply(
    entity.scene.projection.offsetToObject,
    pivot.x + offset.x,
    pivot.y + offset.y,
  );
  return { x: x + shift.x, y: y + shift.y };
}

function interpolated({ x, y, motion, homeLayer, sceneRecord }: EntityRecord, out: Point): Point {
  if (motion) {
    x -= motion.dx * sceneRecord.lag;
    y -= motion.dy * sceneRecord.lag;
  }
  sceneRecord.scene.projection.objectToWorld(x, y, out);
  out.x += homeLayer.offset.x;
  out.y += homeLayer.offset.y;
  return out;
}

/**
 * Pictures are drawn on whole pixels. If a platform and its rider were each rounded alone, they
 * would step to the next pixel at different times. So the rider takes on the platform's rounding.
 */
function roundWith(platform: Entity, rider: Point): void {
  const anchor = interpolated(recordOf(platform), { x: 0, y: 0 });
  const { area } = poseOf(platform);
  for (const axis of ['x', 'y'] as const) {
    const corner = anchor[axis] + area[axis];
    // The distance is rounded a little too, since floating-point noise could tip an exact half.
    rider[axis] = Math.round(corner) + Math.round((rider[axis] - corner) * 1024) / 1024;
  }
}
