// Tells an entity when it starts and stops overlapping something.
import type { Area } from './area.ts';
import type { Entity } from './entity.ts';

type Listener = (other: Entity | Area) => void;

/** Compares overlaps from step to step. Returns a function that stops watching. */
export function watchOverlaps(
  entity: Entity,
  { enter, leave }: { enter?: Listener; leave?: Listener },
): () => void {
  let now = new Set<Entity | Area>();
  return entity.onUpdate(() => {
    const before = now;
    now = new Set(entity.overlapping());
    // A listener may remove either of the two, and a removed entity meets nothing more.
    for (const other of before) if (!now.has(other) && !entity.removed) leave?.(other);
    for (const other of now) {
      const gone = entity.removed || ('removed' in other && other.removed);
      if (!before.has(other) && !gone) enter?.(other);
    }
  });
}
