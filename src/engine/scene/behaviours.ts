// The game code that belongs to each entity, and to each Tiled class.
import type { Entity, Update } from './entity.ts';
import type { Scene } from './scene.ts';

/** Sets up one entity of a class, usually with `entity.onUpdate`. */
export type Behaviour = (entity: Entity, scene: Scene) => void;

export class Behaviours {
  readonly #byClass = new Map<string, Behaviour[]>();
  readonly #updates = new Map<Entity, Set<Update>>();

  define(className: string, behaviour: Behaviour): void {
    this.#byClass.set(className, [...(this.#byClass.get(className) ?? []), behaviour]);
  }

  /** Sets up a new entity as its class says. */
  start(entity: Entity): void {
    for (const behaviour of this.#byClass.get(entity.className) ?? []) {
      behaviour(entity, entity.scene);
    }
  }

  /** Returns a function that stops the update again. */
  add(entity: Entity, update: Update): () => void {
    const updates = this.#updates.get(entity) ?? new Set();
    if (!entity.removed) this.#updates.set(entity, updates.add(update));
    return () => updates.delete(update);
  }

  forget(entity: Entity): void {
    this.#updates.get(entity)?.clear();
    this.#updates.delete(entity);
  }

  /** It works on copies, so what is spawned during a step first runs in the next. */
  run(seconds: number): void {
    for (const updates of [...this.#updates.values()]) {
      for (const update of [...updates]) if (updates.has(update)) update(seconds);
    }
  }
}
