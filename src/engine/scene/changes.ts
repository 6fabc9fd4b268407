// Changes an entity's place, layer or pose, and tells the two who need to know: drawing and collision.
import { Body, NO_SHAPE } from '../collision/body.ts';
import { keepOnly } from '../math/arrays.ts';
import { apply } from '../math/matrix.ts';
import { markUnindexed, noteDrift } from './draw-index.ts';
import { endMotion, LONGEST_STEP, restartMotion, trackMotion } from './interpolation.ts';
import type { Entity } from './entity.ts';
import type { ObjectLayer } from './layer.ts';
import { layerOf } from './placement.ts';
import type { EntityRecord, SceneRecord } from './records.ts';

/** Serves `entity.x = ...` and `entity.y = ...`. Walls do not stop it. */
export function assignPosition(record: EntityRecord, x: number, y: number): void {
  if (x === record.x && y === record.y) return;
  const { entity, body, sceneRecord } = record;
  // A platform that is moved by a tween takes its riders along.
  if (entity.carries && body?.isSolid && !record.isRemoved) {
    const by = { x: x - record.x, y: y - record.y };
    if (Math.abs(by.x) + Math.abs(by.y) <= LONGEST_STEP) sceneRecord.collision.force(body, by);
  }
  setPosition(record, x, y);
  markDisplaced(record);
}

export function assignHeight(record: EntityRecord, z: number): void {
  if (z === record.z) return;
  noteDrift(record, trackMotion(record), Math.abs(z - record.z));
  record.z = z;
  markBodyStale(record);
}

/** Puts it elsewhere at once. It carries nobody, and is not drawn on its way there. */
export function teleport(record: EntityRecord, x: number, y: number): void {
  setPosition(record, x, y);
  restartMotion(record);
  markDisplaced(record);
  if (record.body) record.body.carrier = undefined;
}

/** Tells drawing, but not collision, which may itself be the cause of the move. */
export function setPosition(record: EntityRecord, x: number, y: number): void {
  noteDrift(record, trackMotion(record), Math.abs(x - record.x) + Math.abs(y - record.y));
  record.x = x;
  record.y = y;
  record.mayChangeLevel = true;
}

/** Its body is in a new place that no move has tested, so its old shape may have no room there. */
export function markDisplaced(record: EntityRecord): void {
  if (record.body) record.body.fitted = NO_SHAPE;
  markBodyStale(record);
}

function markBodyStale({ body, sceneRecord }: EntityRecord): void {
  if (body) sceneRecord.collision.markStale(body);
}

/** Call before a change to its sprite, body, scale, flip or turn. */
export function willChangeShape(record: EntityRecord): void {
  const { body, sceneRecord } = record;
  // The old shape tells which side of a wall it is on, if the new one reaches across.
  if (body?.isSolid && body.shape === NO_SHAPE) sceneRecord.collision.refresh(body);
  markBodyStale(record);
}

/** Call before a change to its sprite, scale, flip or turn. */
export function willChangePose(record: EntityRecord): void {
  willChangeShape(record);
  record.pose = undefined;
  record.hasTiledPose = false;
  markUnindexed(record);
}

/**
 * Copies to its body the settings that decide what it can meet. Call when one of them changes.
 * An entity that no query could find is given no body, which halves the memory that scenery takes.
 */
export function copySettingsToBody(record: EntityRecord): void {
  const { entity, homeLayer, sceneRecord } = record;
  // One with no shape is solid only if Tiled put it in a solid layer.
  const hasShape = entity.body !== undefined || entity.sprite.outlines.length > 0;
  const isSolid =
    entity.solid && entity.tangible && (hasShape || (entity.fromTiled && homeLayer.solid));
  if (isSolid || (entity.tangible && sceneRecord.usesOverlaps))
    record.body ??= new Body<Entity>(entity, false);
  const { body } = record;
  if (!body) return;
  if (isSolid !== body.isSolid) markDisplaced(record);
  body.isSolid = isSolid;
  body.isTangible = entity.tangible && !record.isRemoved;
  body.isVisible = entity.visible;
  body.group = entity.group;
  body.ignores = entity.ignores;
  sceneRecord.collision.update(body);
}

/** It keeps its place in the world, so its x and y change if the new layer has another offset. */
export function changeLayer(record: EntityRecord, layer: ObjectLayer): void {
  const { homeLayer, motion, sceneRecord } = record;
  const { offsetToObject } = sceneRecord.scene.projection;
  const shift = apply(
    offsetToObject,
    homeLayer.offset.x - layer.offset.x,
    homeLayer.offset.y - layer.offset.y,
  );
  record.x += shift.x;
  record.y += shift.y;
  if (motion) {
    motion.startX += shift.x;
    motion.startY += shift.y;
  }
  record.homeLayer = layer;
  record.mayChangeLevel = false;
  markUnindexed(record);
  markBodyStale(record);
  copySettingsToBody(record);
}

/** Lets a ramp that it stands on change its level for good. */
export function applyRamps(record: EntityRecord): void {
  const layer = layerOf(record);
  if (layer !== record.homeLayer) changeLayer(record, layer);
  record.mayChangeLevel = false;
}

/** Ends a step for the entities that have moved. Frames then interpolate over that step. */
export function endMotions(sceneRecord: SceneRecord): void {
  sceneRecord.lag = 0;
  keepOnly(sceneRecord.moving, (record) => {
    if (!record.motion || record.isRemoved) return false;
    applyRamps(record);
    endMotion(record, record.motion);
    return record.motion.isTracked;
  });
}
