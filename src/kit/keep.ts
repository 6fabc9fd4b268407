// Lets a game name the state that comes back after a save under `npm start`, along with the
// player's place. src/debug/live-reload.ts does the work, so in a build this does nothing.

export interface Kept {
  state: Record<string, unknown>;
  /** Without a list, every field is kept. */
  fields?: readonly string[];
}

/** What the game has named. `onNamed` is how the live reload learns of a new name. */
export const kept = {
  byName: new Map<string, Kept>(),
  onNamed: undefined as ((name: string) => void) | undefined,
};

/**
 * Brings `state`'s fields back after you save code or art, and returns `state`. Only plain data
 * comes back: numbers, text, arrays, objects, sets and maps, but no entity, sprite or function.
 */
export function keepOnReload<State extends object>(
  name: string,
  state: State,
  fields?: readonly (keyof State & string)[],
): State {
  if (import.meta.env.DEV) {
    kept.byName.set(name, { state: state as Kept['state'], fields });
    kept.onNamed?.(name);
  }
  return state;
}
