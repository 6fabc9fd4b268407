// Copies the state that a game has named with `keepOnReload`, and puts it back.
import { kept } from '../kit/keep.ts';

/** For each name, a copy of the object's kept fields, or of the whole array, set or map. */
export type State = Map<string, object>;

const PLAIN_KINDS = [Object, Array, Set, Map].map(({ prototype }) => prototype);

export function noteState(): State {
  const noted: State = new Map();
  for (const [name, { state, fields = Object.keys(state) }] of kept.byName) {
    const entries = fields.map((field) => [field, state[field]]).filter(([, it]) => isPlain(it));
    const data = Symbol.iterator in state ? state : Object.fromEntries(entries);
    if (isPlain(data)) noted.set(name, structuredClone(data));
  }
  return noted;
}

/** Puts `noted` into all that the game has named so far. */
export function putBack(noted: State): void {
  for (const name of kept.byName.keys()) putBackOne(noted, name);
}

/** Puts `noted` into whatever the game names while `load` prepares its scene. */
export async function putBackDuring(noted: State, load: () => Promise<void>): Promise<void> {
  const onNamed = (name: string): void => putBackOne(noted, name);
  kept.onNamed = onNamed;
  await load();
  // A later save may have taken over meanwhile.
  if (kept.onNamed === onNamed) kept.onNamed = undefined;
}

function putBackOne(noted: State, name: string): void {
  const { state, fields } = kept.byName.get(name) ?? {};
  const data = structuredClone(noted.get(name));
  if (!state || !data) return;
  if (state instanceof Set && data instanceof Set) {
    state.clear();
    for (const item of data) state.add(item);
  } else if (state instanceof Map && data instanceof Map) {
    state.clear();
    for (const [key, item] of data) state.set(key, item);
  } else if (Array.isArray(state) && Array.isArray(data)) {
    Object.assign(state, data, { length: data.length });
  } else {
    for (const [field, value] of Object.entries(data)) {
      // The new code may have dropped the field, or given it another type.
      const isStillThere = field in state && (fields?.includes(field) ?? true);
      if (isStillThere && isAlike(state[field], value)) Reflect.set(state, field, value);
    }
  }
}

/** Would a copy be as good as the thing itself? A copy of an entity would have lost its class. */
function isPlain(value: unknown, seen = new Set<unknown>()): boolean {
  if (typeof value === 'function' || typeof value === 'symbol') return false;
  if (typeof value !== 'object' || value === null) return true;
  if (seen.has(value) || ArrayBuffer.isView(value)) return true;
  if (!PLAIN_KINDS.includes(Object.getPrototypeOf(value) ?? Object.prototype)) return false;
  seen.add(value);
  const parts = value instanceof Set || value instanceof Map ? [...value] : Object.values(value);
  return parts.every((part) => isPlain(part, seen));
}

/** A field that is empty on either side may hold anything. */
function isAlike(one: unknown, other: unknown): boolean {
  const [kind, otherKind] = [one, other].map((value) => value?.constructor);
  return !kind || !otherKind || kind === otherKind;
}
