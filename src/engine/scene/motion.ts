// The game moves in fixed steps, and the screen refreshes at its own rate. To look smooth, an
// entity is drawn part of the way through its last step.
import type { Entity } from './entity.ts';

/** A longer step than this, in object pixels, is a jump to another place, and is not smoothed. */
const LONGEST_STRIDE = 48;

/** Where an entity ended the last step, and how far it came in that step. */
export interface Stride {
  x: number;
  y: number;
  z: number;
  dx: number;
  dy: number;
  dz: number;
}

export class Motion {
  /** How much of the last step is still to be shown, from 0 to 1. */
  lag = 0;
  readonly #moving = new Set<Entity>();

  /** Starts to follow an entity that is about to move. */
  track(entity: Entity): Stride {
    if (!entity.removed) this.#moving.add(entity);
    return { x: entity.x, y: entity.y, z: entity.z, dx: 0, dy: 0, dz: 0 };
  }

  forget(entity: Entity): void {
    this.#moving.delete(entity);
  }

  endStep(): void {
    this.setLag(0);
    for (const entity of this.#moving) {
      const { stride, x, y, z } = entity;
      if (!stride) continue;
      const length = Math.abs(x - stride.x) + Math.abs(y - stride.y) + Math.abs(z - stride.z);
      if (length === 0 || length > LONGEST_STRIDE) {
        entity.stride = undefined;
        this.#moving.delete(entity);
        continue;
      }
      stride.dx = x - stride.x;
      stride.dy = y - stride.y;
      stride.dz = z - stride.z;
      stride.x = x;
      stride.y = y;
      stride.z = z;
    }
  }

  setLag(lag: number): void {
    if (lag === this.lag) return;
    this.lag = lag;
    for (const entity of this.#moving) entity.markStale();
  }
}
