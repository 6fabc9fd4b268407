// A meeting: two bodies that overlap, or did so for a moment, and what each has been told of it.
import type { Body, Owner } from './body.ts';

/** Seconds. A body that is hidden for less than this is only blinking, and has not left. */
const LONGEST_BLINK = 0.5;
const NEVER = Number.MAX_VALUE;

/** One call of `onEnter` or `onLeave`. */
export interface Listener {
  event: 'enter' | 'leave';
  callback: (other: Owner) => void;
  /** Counts up from listener to listener, starting at 1. */
  serial: number;
}

export class Meeting {
  readonly a: Body;
  readonly b: Body;
  /** The result of the last test. */
  overlaps = false;
  /** The round of tests that found the two, if one did. It need not test them again. */
  foundIn = -1;
  /** If a move has brought them together in this step: the order in which that happened. */
  passedAt = NEVER;
  /** Once both know that they overlap: the newest listener that knows it. Otherwise -1. */
  #knownUpTo = -1;
  readonly #ofA: Knowledge;
  readonly #ofB: Knowledge;

  constructor(a: Body, b: Body) {
    this.a = a;
    this.b = b;
    this.#ofA = new Knowledge(a, b);
    this.#ofB = new Knowledge(b, a);
  }

  /** A move has brought them together. What is hidden at that moment is not noticed. */
  notePassing(order: number): void {
    this.passedAt = order;
    this.#ofA.hasPassed = this.b.isShown;
    this.#ofB.hasPassed = this.a.isShown;
  }

  /** Call once a step, after the test. Returns whether either of the two has something to hear. */
  update(time: number): boolean {
    const { a, b, overlaps } = this;
    const newest = Math.max(newestListener(a), newestListener(b));
    const isPlain = overlaps && a.isShown && b.isShown;
    // In a pile, nearly every pair ends here.
    if (isPlain && newest === this.#knownUpTo) return false;

    const [ofA, ofB] = [this.#ofA, this.#ofB];
    ofA.update(overlaps, time);
    ofB.update(overlaps, time);
    const hasNews = ofA.hasLeft || ofB.hasLeft || ofA.hasEntered || ofB.hasEntered;
    this.#knownUpTo = isPlain && !hasNews ? newest : -1;
    if (!hasNews) this.endPassing();
    return hasNews;
  }

  tellLeave(): void {
    this.#ofA.tellLeave();
    this.#ofB.tellLeave();
  }

  /** Both hear of it, even if the first one's listener removes either. */
  tellEnter(): void {
    this.#ofA.tellEnter();
    this.#ofB.tellEnter();
    this.endPassing();
    // One that has only passed through has left again already.
    this.tellLeave();
  }

  /** Forgets that a move brought them together. */
  endPassing(): void {
    this.passedAt = NEVER;
    this.#ofA.hasPassed = this.#ofB.hasPassed = false;
  }
}

/** What one body of a meeting knows of the other. */
class Knowledge {
  /** Has a move brought the two together in this step? */
  hasPassed = false;
  readonly #self: Body;
  readonly #other: Body;
  #isInside = false;
  /** Its listeners up to this serial know that the other is inside. 0 if none does. */
  #toldUpTo = 0;
  /** While the other is hidden: the scene's time when that began. */
  #hiddenAt: number | undefined;

  constructor(self: Body, other: Body) {
    this.#self = self;
    this.#other = other;
  }

  update(overlaps: boolean, time: number): void {
    const hiddenAt = (this.#hiddenAt = this.#other.isShown ? undefined : (this.#hiddenAt ?? time));
    const isThere =
      hiddenAt === undefined || (this.#toldUpTo > 0 && time - hiddenAt < LONGEST_BLINK);
    this.#isInside = overlaps && isThere;
  }

  /** A listener that is added later is also told of one who is inside already. */
  get hasEntered(): boolean {
    return (this.#isInside || this.hasPassed) && this.#toldUpTo < newestListener(this.#self);
  }

  get hasLeft(): boolean {
    return this.#toldUpTo > 0 && !this.#isInside;
  }

  tellEnter(): void {
    if (!this.hasEntered) return;
    const known = this.#toldUpTo;
    this.#toldUpTo = newestListener(this.#self);
    this.#tell('enter', known, this.#toldUpTo);
  }

  tellLeave(): void {
    if (!this.hasLeft) return;
    const known = this.#toldUpTo;
    this.#toldUpTo = 0;
    if (!this.#self.owner.removed) this.#tell('leave', 0, known);
  }

  /** A listener may stop another, which then is not called. */
  #tell(event: Listener['event'], after: number, upTo: number): void {
    for (const listener of this.#self.listeners) {
      const isDue = listener.event === event && listener.serial > after && listener.serial <= upTo;
      if (isDue && this.#self.listeners.includes(listener)) listener.callback(this.#other.owner);
    }
  }
}

/** The serial of a body's newest listener, or 0 if it has none. */
function newestListener({ listeners }: Body): number {
  return listeners.length > 0 ? listeners[listeners.length - 1].serial : 0;
}
