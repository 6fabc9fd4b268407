/**
 * A set that is read as an array. An array that it has given out never changes, so game code can
 * add and remove things while it loops over one. Adding and removing take constant time.
 */
export class SnapshotSet<T> {
  readonly #items: Set<T>;
  #snapshot: readonly T[] | undefined;

  constructor(items: Iterable<T> = []) {
    this.#items = new Set(items);
  }

  /** In the order in which they were added. */
  get snapshot(): readonly T[] {
    return (this.#snapshot ??= [...this.#items]);
  }

  add(item: T): void {
    this.#items.add(item);
    this.#snapshot = undefined;
  }

  /** Returns whether the item was in the set. */
  delete(item: T): boolean {
    const wasHere = this.#items.delete(item);
    if (wasHere) this.#snapshot = undefined;
    return wasHere;
  }

  find(matches: (item: T) => boolean): T | undefined {
    for (const item of this.#items) if (matches(item)) return item;
    return undefined;
  }
}
