/**
 * Empties an array that is refilled every frame. `length = 0` would also throw away its storage,
 * which the next frame would have to allocate again.
 */
export function empty<T>(array: T[]): T[] {
  while (array.length > 0) array.pop();
  return array;
}
