// Interpolation. The game moves in fixed steps, and a frame usually falls between two of them. So
// an entity is drawn part of the way back along its last step. All is in object space.
import type { EntityRecord } from './records.ts';

/** Pixels. A longer step than this counts as a teleport, and is not interpolated. */
export const LONGEST_STEP = 48;

export interface Position {
  x: number;
  y: number;
  z: number;
}

export class Motion {
  /** Where the entity was when this step began. */
  readonly start = { x: 0, y: 0, z: 0 };
  /** How far it came in the last step. */
  readonly lastStep = { x: 0, y: 0, z: 0 };
  /** Where it was when it was last put in its layer's grid. */
  readonly indexedAt = { x: NaN, y: NaN, z: NaN };
  /** Is it in its scene's list of those that are moving? */
  isTracked = false;
  /** The scene's count of steps when it last teleported. */
  teleportedAt = -9;
}

/** Call before an entity's x, y or z changes. */
export function trackMotion(record: EntityRecord): Motion {
  const motion = (record.motion ??= new Motion());
  if (!motion.isTracked) {
    motion.isTracked = true;
    copyPosition(record, motion.start);
    record.shared.moving.push(record);
  }
  return motion;
}

/** Call after a teleport, so that the entity is not drawn on its way there. */
export function restartMotion(record: EntityRecord): void {
  const motion = trackMotion(record);
  copyPosition(record, motion.start);
  motion.lastStep.x = motion.lastStep.y = motion.lastStep.z = 0;
  motion.teleportedAt = record.shared.collision.steps;
}

/** Notes how far an entity came in the step that is ending. One that stood still is tracked no more. */
export function endMotion(record: EntityRecord, motion: Motion): void {
  const { start, lastStep } = motion;
  const length = manhattanDistance(record, start);
  if (length > LONGEST_STEP) restartMotion(record);
  lastStep.x = record.x - start.x;
  lastStep.y = record.y - start.y;
  lastStep.z = record.z - start.z;
  copyPosition(record, start);
  motion.isTracked = length > 0;
}

/** Has it teleported in this step or the last? */
export function hasTeleported(record: EntityRecord): boolean {
  const { motion, shared } = record;
  if (!motion) return false;
  const isFar = motion.isTracked && manhattanDistance(record, motion.start) > LONGEST_STEP;
  return isFar || shared.collision.steps - motion.teleportedAt <= 1;
}

export function manhattanDistance(a: Position, b: Position): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + Math.abs(a.z - b.z);
}

export function copyPosition(from: Position, to: Position): void {
  to.x = from.x;
  to.y = from.y;
  to.z = from.z;
}
