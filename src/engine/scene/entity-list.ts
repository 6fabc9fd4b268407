// The entities of a scene: which are in the game, how to find them, and the code of their classes.
import type { Entity } from './entity.ts';
import type { Scene } from './scene.ts';
import { SnapshotSet } from './snapshot-set.ts';

/** Matches what has every one of the given values. */
export interface Query {
  name?: string;
  className?: string;
  id?: number;
}

/** Sets up one entity of a class, usually with `entity.onUpdate`. */
export type Behaviour = (entity: Entity, scene: Scene) => void;

export class EntityList {
  /** Those that are in the game. */
  readonly active = new SnapshotSet<Entity>();
  /** Text objects, and what was hidden in Tiled and has not been shown yet. */
  readonly hidden = new SnapshotSet<Entity>();
  /** The active entities of each class that the game has searched for. */
  readonly #byClass = new Map<string, SnapshotSet<Entity>>();
  readonly #behaviours = new Map<string, readonly Behaviour[]>();

  add(entity: Entity): void {
    const isHiddenInTiled = entity.fromTiled && !isShown(entity);
    if (isHiddenInTiled || entity.sprite.isText) this.hidden.add(entity);
    else this.#activate(entity);
  }

  remove(entity: Entity): void {
    if (!this.active.delete(entity)) this.hidden.delete(entity);
    this.#byClass.get(entity.className)?.delete(entity);
  }

  /** What was hidden in Tiled joins the game when it is first shown. */
  activateIfShown(entity: Entity): void {
    if (!entity.fromTiled || entity.sprite.isText) return;
    if (isShown(entity) && this.hidden.delete(entity)) this.#activate(entity);
  }

  /** Call when an entity goes from one class to another. */
  noteClassChange(from: string, to: string): void {
    this.#byClass.delete(from);
    this.#byClass.delete(to);
  }

  define(className: string, behaviour: Behaviour): void {
    this.#behaviours.set(className, [...(this.#behaviours.get(className) ?? []), behaviour]);
    for (const entity of this.active.snapshot) {
      if (entity.className === className && !entity.removed) behaviour(entity, entity.scene);
    }
  }

  /** The first match, even a hidden one. */
  find(query: Query): Entity | undefined {
    const matches = matching(query);
    return this.#candidates(query).find(matches) ?? this.hidden.find(matches);
  }

  /** The active entities that match. */
  findAll(query: Query): Entity[] {
    return this.#candidates(query).snapshot.filter(matching(query));
  }

  /** A search by class looks only at that class, however many other entities there are. */
  #candidates({ className }: Query): SnapshotSet<Entity> {
    if (!className) return this.active;
    let ofClass = this.#byClass.get(className);
    if (!ofClass) {
      ofClass = new SnapshotSet(this.active.snapshot.filter((it) => it.className === className));
      this.#byClass.set(className, ofClass);
    }
    return ofClass;
  }

  /** If the code of its class throws, the entity is removed again. */
  #activate(entity: Entity): void {
    this.active.add(entity);
    this.#byClass.get(entity.className)?.add(entity);
    const behaviours = this.#behaviours.get(entity.className);
    try {
      if (behaviours) for (const behaviour of behaviours) behaviour(entity, entity.scene);
    } catch (error) {
      entity.remove();
      throw error;
    }
  }
}

const isShown = (entity: Entity): boolean => entity.visible && entity.layer.isDrawn;

/** Tiled gives a property that is not set as 0 or as no text. Such a value matches nothing. */
export function matching(query: Query): (thing: Required<Query>) => boolean {
  if (typeof query !== 'object') {
    const example = `{ name: '${String(query)}' } or { className: '${String(query)}' }`;
    throw new TypeError(`Say what to look for, as in ${example}.`);
  }
  const { name, className, id } = query;
  if (!Object.values(query).every(Boolean)) return () => false;
  return (thing) =>
    (name === undefined || thing.name === name) &&
    (className === undefined || thing.className === className) &&
    (id === undefined || thing.id === id);
}
