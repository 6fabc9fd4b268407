// Triggers: tells a body when it starts and stops overlapping another.
//
// During a step, each move only notes what it passes through. At the end of the step comes a round
// of tests, and then the listeners are called. So both bodies of a pair hear of it, whichever of
// them is updated first, and even if one was removed after it had passed.
import { empty, keepOnly } from '../math/arrays.ts';
import { rect, type Point } from '../math/rect.ts';
import { canMeet, sweptBounds, type Body, type Owner, type Placed } from './body.ts';
import type { BroadPhase } from './broad-phase.ts';
import { overlap, timeOfOverlap } from './queries.ts';

/** Seconds. A body that is hidden for less than this is only blinking, and has not left. */
const LONGEST_BLINK = 0.5;
const NEVER = Number.MAX_VALUE;

export interface Listener {
  event: 'enter' | 'leave';
  callback: (other: Owner) => void;
  /** Counts up from listener to listener, starting at 1. */
  serial: number;
}

/** What one body of a pair knows of the other. */
class Side {
  readonly self: Body;
  readonly other: Body;
  /** Its listeners up to this serial know that the other is inside. 0 if none does. */
  toldUpTo = 0;
  isInside = false;
  /** Has a move brought the two together in this step, while the other was shown? */
  hasPassed = false;
  /** The scene's time when the other was last seen to be shown. */
  shownAt = 0;

  constructor(self: Body, other: Body) {
    this.self = self;
    this.other = other;
  }

  update(overlaps: boolean, time: number): void {
    const { isShown } = this.other;
    if (isShown) this.shownAt = time;
    const isBlinking = this.toldUpTo > 0 && time - this.shownAt < LONGEST_BLINK;
    this.isInside = overlaps && (isShown || isBlinking);
  }

  get hasLeft(): boolean {
    return this.toldUpTo > 0 && !this.isInside;
  }

  /** A listener that is added later is also told of those who are inside already. */
  get hasEntered(): boolean {
    const { listeners } = this.self;
    if (listeners.length === 0 || !(this.isInside || this.hasPassed)) return false;
    return this.toldUpTo < listeners[listeners.length - 1].serial;
  }

  tellEnter(): void {
    const known = this.toldUpTo;
    this.toldUpTo = this.self.listeners.at(-1)?.serial ?? 0;
    this.#tell('enter', known, this.toldUpTo);
  }

  tellLeave(): void {
    const known = this.toldUpTo;
    this.toldUpTo = 0;
    if (!this.self.owner.removed) this.#tell('leave', 0, known);
  }

  /** A listener may stop another, which then is not called. */
  #tell(event: Listener['event'], after: number, upTo: number): void {
    for (const listener of this.self.listeners) {
      const isDue = listener.event === event && listener.serial > after && listener.serial <= upTo;
      if (isDue && this.self.listeners.includes(listener)) listener.callback(this.other.owner);
    }
  }
}

/** Two bodies that overlap, or that did so for a moment in this step. */
export interface Meeting {
  first: Side;
  second: Side;
  /** The result of the last test. */
  overlaps: boolean;
  /** If a move has brought them together in this step: the order in which that happened. */
  passedAt: number;
}

export class Triggers {
  /** Counts the rounds of tests. A pair is tested again only if one of its bodies has changed. */
  round = 0;

  readonly #broadPhase: BroadPhase;
  readonly #refresh: (body: Body) => void;
  readonly #listening = new Set<Body>();
  readonly #meetings: Meeting[] = [];
  /** The bodies that a listener has removed in this round. They meet nothing more. */
  readonly #removed = new Set<Body>();
  #listenersMade = 0;
  #sweeps = 0;
  // Reused from call to call.
  readonly #near: Body[] = [];
  readonly #area = rect();

  constructor(broadPhase: BroadPhase, refresh: (body: Body) => void) {
    this.#broadPhase = broadPhase;
    this.#refresh = refresh;
  }

  /** While nobody listens, no move needs to ask what it passes. */
  get isInUse(): boolean {
    return this.#listening.size > 0;
  }

  /** Returns a function that stops the listener. */
  listen(body: Body, event: Listener['event'], callback: Listener['callback']): () => void {
    const listener = { event, callback, serial: ++this.#listenersMade };
    const setListeners = (listeners: Listener[]): void => {
      body.listeners = listeners;
      body.changedAt = this.round;
      if (listeners.length > 0 && !body.owner.removed) this.#listening.add(body);
      else this.#listening.delete(body);
      this.#broadPhase.classify(body);
    };
    setListeners([...body.listeners, listener]);
    return () => setListeners(body.listeners.filter((other) => other !== listener));
  }

  noteRemoval(body: Body): void {
    this.#listening.delete(body);
    if (body.meetings) this.#removed.add(body);
  }

  /** Notes what a body passes through as it moves `by`. */
  sweep(body: Body, from: Placed, by: Point): void {
    this.#sweeps++;
    const wanted = body.listeners.length > 0 ? 'all' : 'listening';
    const area = sweptBounds(from, by, this.#area);
    for (const other of this.#broadPhase.near(area, wanted, body, empty(this.#near))) {
      const known = body.meetings?.get(other);
      if (known || !canMeet(body, other)) continue;
      const time = timeOfOverlap(from, by, other);
      if (time === 1) continue;
      const meeting = this.#addMeeting(body, other);
      meeting.passedAt = this.#sweeps + time;
      meeting.first.hasPassed = other.isShown;
      meeting.second.hasPassed = body.isShown;
    }
  }

  /** One round: tests the pairs, and calls the listeners. `time` is the scene's. */
  report(time: number): void {
    for (const meeting of this.#meetings) this.#testAgain(meeting);
    for (const body of this.#listening) this.#findMeetings(body);
    empty(this.#near);
    this.round++;

    const left: Side[] = [];
    const entered: Meeting[] = [];
    keepOnly(this.#meetings, (meeting) => {
      const { first, second, overlaps } = meeting;
      first.update(overlaps, time);
      second.update(overlaps, time);
      if (first.hasLeft) left.push(first);
      if (second.hasLeft) left.push(second);
      if (first.hasEntered || second.hasEntered) entered.push(meeting);
      else endPassing(meeting);
      if (!overlaps) forget(meeting);
      return overlaps;
    });

    this.#removed.clear();
    for (const side of left) side.tellLeave();
    // In the order in which they met, so that a shot that ends on entering hits the nearest.
    entered.sort((a, b) => a.passedAt - b.passedAt || serialsOf(a) - serialsOf(b));
    for (const meeting of entered) this.#tellBoth(meeting);
    this.#removed.clear();
  }

  #testAgain(meeting: Meeting): void {
    const { self, other } = meeting.first;
    this.#refresh(self);
    this.#refresh(other);
    if (!this.#hasChanged(self) && !this.#hasChanged(other)) return;
    const isHeard = self.listeners.length > 0 || other.listeners.length > 0;
    meeting.overlaps = isHeard && other.isTangible && canMeet(self, other) && overlap(self, other);
  }

  #findMeetings(body: Body): void {
    this.#refresh(body);
    const hasChanged = this.#hasChanged(body);
    for (const other of this.#broadPhase.near(body.bounds, 'all', body, empty(this.#near))) {
      // Of two bodies that both listen, only the older one looks for the other.
      if (other.listeners.length > 0 && other.serial <= body.serial) continue;
      if (!(hasChanged || this.#hasChanged(other)) || body.meetings?.has(other)) continue;
      if (canMeet(body, other) && overlap(body, other))
        this.#addMeeting(body, other).overlaps = true;
    }
  }

  #hasChanged(body: Body): boolean {
    return body.changedAt === this.round;
  }

  #addMeeting(body: Body, other: Body): Meeting {
    const [first, second] = [new Side(body, other), new Side(other, body)];
    const meeting = { first, second, overlaps: false, passedAt: NEVER };
    (body.meetings ??= new Map()).set(other, meeting);
    (other.meetings ??= new Map()).set(body, meeting);
    this.#meetings.push(meeting);
    return meeting;
  }

  #tellBoth(meeting: Meeting): void {
    const sides = [meeting.first, meeting.second].filter((side) => side.hasEntered);
    endPassing(meeting);
    if (this.#removed.has(meeting.first.self) || this.#removed.has(meeting.second.self)) return;
    for (const side of sides) side.tellEnter();
    for (const side of sides) if (side.hasLeft) side.tellLeave();
  }
}

function endPassing(meeting: Meeting): void {
  meeting.passedAt = NEVER;
  meeting.first.hasPassed = meeting.second.hasPassed = false;
}

function forget({ first: { self, other } }: Meeting): void {
  self.meetings?.delete(other);
  other.meetings?.delete(self);
}

/** For the meetings of any one body, this puts the older of the other bodies first. */
function serialsOf({ first, second }: Meeting): number {
  return first.self.serial + second.self.serial;
}
