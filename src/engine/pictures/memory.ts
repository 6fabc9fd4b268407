// Keeps decoded pictures within a budget, by letting go of those unused for longest.

const DEFAULT_BUDGET = 256 * 2 ** 20;
/** A bitmap costs more than its pixels, so very many tiny copies are too many. */
const MAX_COPIES = 16_384;

/** Something decoded that can be made again. */
export interface Evictable {
  evict(): void;
}

/** Something that was made from a frame. */
export interface Copy extends Evictable {
  readonly value: object;
  /** Whether it has been asked for since eviction last passed it by. */
  wasUsed: boolean;
}

/**
 * Only its frame keeps a copy alive. So when a game lets go of a sprite that it has painted, as it
 * may with each level, the copies go too.
 */
interface Slot {
  readonly copy: WeakRef<Copy>;
  bytes: number;
}

export class Memory {
  /** Of the images from files. */
  imageBytes = 0;
  /** The part of `imageBytes` that a scene needs. It stays, even past the budget. */
  pinnedBytes = 0;
  /** Of what was made from frames, such as flipped and coloured copies. */
  copyBytes = 0;
  /** Images that no scene needs. A set keeps its order, so the first has been idle for longest. */
  readonly idle = new Set<Evictable>();
  readonly #copies = new Set<Slot>();
  readonly #slots = new WeakMap<Copy, Slot>();
  readonly #collected = new FinalizationRegistry<Slot>((slot) => this.#free(slot));

  constructor(public budget = DEFAULT_BUDGET) {}

  /** Counts a copy at its present size, and makes room for it. */
  keepCopy(copy: Copy, bytes: number): void {
    const slot = this.#slots.get(copy) ?? this.#addSlot(copy);
    this.#free(slot);
    this.copyBytes += slot.bytes = bytes;
    this.#copies.add(slot);
    this.makeRoom(copy);
  }

  /** Evicts until all fits, or until only what is pinned and `needed` is left. */
  makeRoom(needed?: Copy): void {
    // Copies get at most half, so that a tween cannot push out every image. If the pinned images
    // alone are past the budget, starving the copies as well would only make each frame slow.
    const free = this.budget - this.pinnedBytes;
    const room = Math.min(this.budget / 2, free < 0 ? Infinity : free);
    if (this.#hasTooManyCopies(room)) this.#evictCopies(room, needed);
    for (const image of this.idle) {
      if (this.imageBytes + this.copyBytes <= this.budget) break;
      image.evict();
    }
  }

  #addSlot(copy: Copy): Slot {
    const slot = { copy: new WeakRef(copy), bytes: 0 };
    this.#slots.set(copy, slot);
    this.#collected.register(copy, slot);
    return slot;
  }

  #free(slot: Slot): void {
    this.#copies.delete(slot);
    this.copyBytes -= slot.bytes;
    slot.bytes = 0;
  }

  #hasTooManyCopies(room: number, most = MAX_COPIES): boolean {
    return this.copyBytes > room || this.#copies.size > most;
  }

  /** The second-chance rule: oldest first, but one that was used goes to the back of the queue. */
  #evictCopies(room: number, needed?: Copy): void {
    for (const slot of this.#copies) {
      // Finding the start of a set steps over all that was deleted, so many go at a time.
      if (!this.#hasTooManyCopies(room * 0.99, MAX_COPIES * 0.99)) break;
      const copy = slot.copy.deref();
      if (copy && copy === needed) continue;
      if (copy?.wasUsed) {
        copy.wasUsed = false;
        this.#copies.delete(slot);
        this.#copies.add(slot);
      } else {
        this.#free(slot);
        copy?.evict();
      }
    }
  }
}

/** That of the default locator, and of the frames that are painted by code. */
export const sharedMemory = new Memory();
