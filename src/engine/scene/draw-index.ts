// Keeps each entity in its layer's spatial grid, where a frame looks for it.
//
// A change only puts the entity on a list. The work is done once, however many changes there were:
// before the next frame, or when the game asks for the entity's `bounds` or `layer`.
import { empty } from '../math/arrays.ts';
import { grown, type Rect } from '../math/rect.ts';
import { LONGEST_STEP, type Motion } from './interpolation.ts';
import { anchorOf, layerOf, liftOf, poseOf } from './placement.ts';
import { recordOf, type EntityRecord } from './records.ts';
import type { Scene } from './scene.ts';

/** Pixels. An entity that moves is indexed again only when it has gone this far. */
const LEEWAY = 24;
/** So its rectangle in the grid needs this much more on each side. It is drawn up to a step back. */
const MARGIN = LEEWAY + LONGEST_STEP + 1;

/** Call after any change to an entity's picture or layer. */
export function markUnindexed(record: EntityRecord): void {
  if (record.isIndexed) record.sceneRecord.unindexed.push(record);
  record.isIndexed = false;
}

/** Call when an entity has moved by this many pixels. */
export function noteDrift(record: EntityRecord, motion: Motion, pixels: number): void {
  motion.drift += pixels;
  // Where there are ramps, any move may change its layer.
  if (motion.drift > LEEWAY || !record.sceneRecord.levels.isEmpty) markUnindexed(record);
}

/** Brings the grids of all the scene's layers up to date. */
export function updateDrawIndex(scene: Scene): void {
  const { unindexed } = recordOf(scene);
  for (const record of unindexed) index(record);
  empty(unindexed);
}

/** Brings one entity's `layer`, `bounds` and `cell` up to date. */
export function index(record: EntityRecord): void {
  if (record.isIndexed || record.isRemoved) return;
  record.isIndexed = true;
  const { entity, motion, sceneRecord } = record;
  const layer = layerOf(record);
  if (layer !== record.layer) removeFromIndex(record);
  record.layer = layer;
  if (entity.draw) layer.hasCustomDrawing = true;

  let covered = updateBounds(record);
  if (motion) {
    motion.drift = 0;
    covered = grown(covered, Math.ceil(MARGIN * sceneRecord.scene.projection.stretch));
  }
  record.cell = layer.grid.place(entity, covered, record.cell);
}

export function removeFromIndex(record: EntityRecord): void {
  if (record.cell) record.layer.grid.remove(record.entity, record.cell);
  record.cell = undefined;
}

/** The whole pixels that an entity's picture covers, where it is drawn now. */
export function boundsOf(record: EntityRecord): Rect {
  index(record);
  // The bounds of one that has moved depend on the moment within the step.
  return record.motion || record.isRemoved ? updateBounds(record) : record.bounds;
}

function updateBounds({ entity, bounds }: EntityRecord): Rect {
  anchorOf(entity, anchor).y -= liftOf(entity);
  poseOf(entity).place(anchor, bounds);
  return bounds;
}

/** Reused, since every frame asks for the bounds of every moving entity near the camera. */
const anchor = { x: 0, y: 0 };
