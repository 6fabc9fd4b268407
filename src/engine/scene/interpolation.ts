// Interpolation. The game moves in fixed steps, and a frame usually falls between two of them. So
// an entity is drawn part of the way back along its last step. All is in object space.
import type { EntityRecord } from './records.ts';

/** Pixels. A longer step than this counts as a teleport, and is not interpolated. */
export const LONGEST_STEP = 48;

export class Motion {
  // Where the entity was when this step began.
  startX = 0;
  startY = 0;
  startZ = 0;
  // How far it came in the last step.
  dx = 0;
  dy = 0;
  dz = 0;
  /** Is it in its scene's list of those that are moving? */
  isTracked = false;
  /** The scene's count of steps when it last teleported. */
  teleportedAt = -9;
  /** For draw-index.ts: how far it has gone since it was last put in its layer's grid. */
  drift = Infinity;
}

/** Call before an entity's x, y or z changes. */
export function trackMotion(record: EntityRecord): Motion {
  const motion = (record.motion ??= new Motion());
  if (!motion.isTracked) {
    motion.isTracked = true;
    startHere(record, motion);
    record.sceneRecord.moving.push(record);
  }
  return motion;
}

/** Call after a teleport, so that the entity is not drawn on its way there. */
export function restartMotion(record: EntityRecord): void {
  const motion = trackMotion(record);
  startHere(record, motion);
  motion.dx = motion.dy = motion.dz = 0;
  motion.teleportedAt = record.sceneRecord.collision.steps;
}

/** Notes how far an entity came in the step that is ending. One that stood still is tracked no more. */
export function endMotion(record: EntityRecord, motion: Motion): void {
  const length = lengthOfStep(record, motion);
  if (length > LONGEST_STEP) restartMotion(record);
  motion.dx = record.x - motion.startX;
  motion.dy = record.y - motion.startY;
  motion.dz = record.z - motion.startZ;
  startHere(record, motion);
  motion.isTracked = length > 0;
}

/** Has it teleported in this step or the last? */
export function hasTeleported(record: EntityRecord): boolean {
  const { motion, sceneRecord } = record;
  if (!motion) return false;
  const isFar = motion.isTracked && lengthOfStep(record, motion) > LONGEST_STEP;
  return isFar || sceneRecord.collision.steps - motion.teleportedAt <= 1;
}

/** How far it has come in this step, as a Manhattan distance. */
function lengthOfStep({ x, y, z }: EntityRecord, { startX, startY, startZ }: Motion): number {
  return Math.abs(x - startX) + Math.abs(y - startY) + Math.abs(z - startZ);
}

function startHere({ x, y, z }: EntityRecord, motion: Motion): void {
  motion.startX = x;
  motion.startY = y;
  motion.startZ = z;
}
