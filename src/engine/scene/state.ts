// Lets a game keep its own typed data for each entity, such as health or a target.
import { check } from '../host/arguments.ts';
import type { Entity } from './entity.ts';

/** Gives an entity's data, which is made when it is first asked for. */
export interface State<Data> {
  (entity: Entity): Data;
  /** Has this thing been given the data? So it also tells one kind of entity from the others. */
  has(thing: object | undefined): boolean;
}

/** `const stats = defineState(() => ({ health: 3 }))`, and later `stats(enemy).health--`. */
export function defineState<Data extends object>(create: (entity: Entity) => Data): State<Data> {
  const need = 'defineState needs a function that returns an object, as in () => ({ health: 3 })';
  check(typeof create === 'function', need, create);
  // A WeakMap keeps no removed entity in memory.
  const all = new WeakMap<Entity, Data>();
  const dataOf = (entity: Entity): Data => {
    const known = all.get(entity);
    if (known) return known;
    if (!entity?.scene)
      throw new TypeError(`State belongs to an entity, not to ${String(entity)}.`);
    const data = create(entity);
    check(Boolean(data), need, data);
    all.set(entity, data);
    return data;
  };
  const has = (thing: object | undefined): boolean => all.has(thing as Entity);
  return Object.assign(dataOf, { has });
}
