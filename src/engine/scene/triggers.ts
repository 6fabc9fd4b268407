// Tells an entity when it starts and stops overlapping something.
import type { Area } from './area.ts';
import type { Entity } from './entity.ts';

type Listener = (other: Entity | Area) => void;

/** Compares overlaps from step to step. Returns a function that stops watching. */
export function watchOverlaps(
  entity: Entity,
  { enter, leave }: { enter?: Listener; leave?: Listener },
): () => void {
  let before: (Entity | Area)[] = [];
  return entity.onUpdate(() => {
    const now = entity.overlapping();
    const left = before.filter((other) => !now.includes(other));
    const entered = now.filter((other) => !before.includes(other));
    before = now;
    // A listener may remove either of the two, and a removed entity meets nothing more.
    for (const other of left) if (!entity.removed) leave?.(other);
    for (const other of entered) {
      if (!entity.removed && !('removed' in other && other.removed)) enter?.(other);
    }
  });
}
