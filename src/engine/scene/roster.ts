// The entities of a scene, in the order in which they came.
import type { Entity } from './entity.ts';

export class Roster {
  /** What `scene.entities` shows, and the rest: text objects and what Tiled had hidden. */
  listed: Entity[] = [];
  unlisted: Entity[] = [];
  #removed = 0;

  /** Removed entities are dropped in batches, so that removing one does not walk over all. */
  countRemoval(): void {
    if (++this.#removed * 2 > this.listed.length + this.unlisted.length) this.dropRemoved();
  }

  /** It makes new arrays, so that a loop over the old one is not disturbed. */
  dropRemoved(): void {
    if (this.#removed === 0) return;
    this.#removed = 0;
    this.listed = this.listed.filter((entity) => !entity.removed);
    this.unlisted = this.unlisted.filter((entity) => !entity.removed);
  }
}
