// Triggers: tells a body when it starts and stops overlapping another.
//
// During a step, each move only notes what it passes through. At the end of the step comes a round
// of tests, and then the listeners are called. So both bodies of a pair hear of it, whichever of
// them is updated first, and even if one was removed after it had passed.
import { empty, keepOnly } from '../math/arrays.ts';
import { rect, type Point } from '../math/rect.ts';
import { canMeet, sweptBounds, type Body, type Placed } from './body.ts';
import type { BroadPhase } from './broad-phase.ts';
import { Meeting, type Listener } from './meeting.ts';
import { overlap, timeOfOverlap } from './queries.ts';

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
      if (body.meetings?.has(other) || !canMeet(body, other)) continue;
      const time = timeOfOverlap(from, by, other);
      if (time < 1) this.#addMeeting(body, other).notePassing(this.#sweeps + time);
    }
  }

  /** One round: tests the pairs, and calls the listeners. `time` is the scene's. */
  report(time: number): void {
    for (const body of this.#listening) this.#findMeetings(body);
    empty(this.#near);
    const withNews: Meeting[] = [];
    keepOnly(this.#meetings, (meeting) => {
      const { a, b } = meeting;
      this.#test(meeting);
      if (meeting.update(time)) withNews.push(meeting);
      if (meeting.overlaps) return true;
      a.meetings?.delete(b);
      b.meetings?.delete(a);
      return false;
    });
    this.round++;

    this.#removed.clear();
    for (const meeting of withNews) meeting.tellLeave();
    // In the order in which they met, so that a shot that ends on entering hits the nearest.
    withNews.sort((one, other) => one.passedAt - other.passedAt || orderOf(one) - orderOf(other));
    for (const meeting of withNews) {
      if (this.#removed.has(meeting.a) || this.#removed.has(meeting.b)) meeting.endPassing();
      else meeting.tellEnter();
    }
    this.#removed.clear();
  }

  #findMeetings(body: Body): void {
    this.#refresh(body);
    const hasChanged = this.#hasChanged(body);
    for (const other of this.#broadPhase.near(body.bounds, 'all', body, empty(this.#near))) {
      // Of two bodies that both listen, only the older one looks for the other.
      if (other.listeners.length > 0 && other.serial <= body.serial) continue;
      if (!(hasChanged || this.#hasChanged(other)) || body.meetings?.has(other)) continue;
      if (canMeet(body, other) && overlap(body, other)) {
        const meeting = this.#addMeeting(body, other);
        meeting.overlaps = true;
        meeting.foundIn = this.round;
      }
    }
  }

  #test(meeting: Meeting): void {
    const { a, b } = meeting;
    this.#refresh(a);
    this.#refresh(b);
    if (meeting.foundIn === this.round || !(this.#hasChanged(a) || this.#hasChanged(b))) return;
    const isHeard = a.listeners.length > 0 || b.listeners.length > 0;
    meeting.overlaps = isHeard && b.isTangible && canMeet(a, b) && overlap(a, b);
  }

  #hasChanged(body: Body): boolean {
    return body.changedAt === this.round;
  }

  #addMeeting(a: Body, b: Body): Meeting {
    const meeting = new Meeting(a, b);
    (a.meetings ??= new Map()).set(b, meeting);
    (b.meetings ??= new Map()).set(a, meeting);
    this.#meetings.push(meeting);
    return meeting;
  }
}

/** For the meetings of any one body, this puts the other bodies in the order of the map's file. */
function orderOf({ a, b }: Meeting): number {
  return (a.owner.order ?? 0) + (b.owner.order ?? 0);
}
