// Triggers: tells a body when it starts and stops overlapping another.
//
// During a step, each move only notes what it passes through. At the end of the step comes a round
// of tests, and then the listeners are called. So both bodies of a pair hear of it, whichever of
// them is updated first, and even if one was removed after it had passed.
import { keepOnly } from '../math/arrays.ts';
import { rect, type Point } from '../math/rect.ts';
import { canMeet, NONE, sweptBounds, type Body, type Listener, type Placed } from './body.ts';
import type { BroadPhase } from './broad-phase.ts';
import { overlap, timeOfOverlap } from './queries.ts';

/** Seconds. A body that is hidden for less than this is only blinking, and has not left. */
const LONGEST_BLINK = 0.5;

/** What a body with listeners knows. */
interface Watcher {
  body: Body;
  /** The bodies that have entered it and not left, and the listeners that know of them. */
  inside: Body[];
  informed: readonly Listener[];
  /** Its share of this step's meetings. */
  meetings: Meeting[];
}

/** Another body has come into a watcher, or gone out of it. */
interface Meeting {
  watcher: Watcher;
  other: Body;
  /** Those that have yet to hear of it. */
  listeners: readonly Listener[];
  /** Is the other inside at the end of the step? If not, it has only passed through. */
  stays: boolean;
}

export class Triggers {
  /** Counts the rounds of tests. A pair is tested again only if one of its bodies has changed. */
  round = 0;

  readonly #broadPhase: BroadPhase;
  readonly #watchers = new Map<Body, Watcher>();
  /** In the order in which they came about. */
  #meetings: Meeting[] = [];
  #marks = 0;

  constructor(broadPhase: BroadPhase) {
    this.#broadPhase = broadPhase;
  }

  /** While nobody listens, no move needs to ask what it passes. */
  get isInUse(): boolean {
    return this.#watchers.size > 0;
  }

  /** Returns a function that stops the listener. */
  listen(body: Body, listener: Listener): () => void {
    const setListeners = (listeners: Listener[]): void => {
      body.listeners = listeners;
      body.changedAt = this.round;
      this.#broadPhase.classify(body);
    };
    setListeners([...body.listeners, listener]);
    const known = this.#watchers.get(body);
    this.#watchers.set(body, known ?? { body, inside: [], informed: NONE, meetings: [] });
    return () => setListeners(body.listeners.filter((other) => other !== listener));
  }

  /** Notes what a body passes through as it moves `by`. What is hidden just then is not noticed. */
  sweep(body: Body, from: Placed, by: Point): void {
    const watcher = this.#watchers.get(body);
    const area = sweptBounds(from, by, rect());
    const near = this.#broadPhase.near(area, watcher ? 'all' : 'listening', body, []);
    const isKnown = this.#mark(watcher?.inside ?? NONE);
    for (const { other } of watcher?.meetings ?? NONE) other.mark = isKnown;
    const passed: { other: Body; time: number }[] = [];
    for (const other of near) {
      if (other.mark === isKnown || !canMeet(body, other)) continue;
      const time = timeOfOverlap(from, by, other);
      if (time < 1) passed.push({ other, time });
    }
    passed.sort((a, b) => a.time - b.time || byOrder(a.other, b.other));
    for (const { other } of passed) {
      const theirs = this.#watchers.get(other);
      if (watcher && other.isShown) this.#meet(watcher, other);
      if (theirs && body.isShown) this.#meet(theirs, body);
    }
  }

  /** One round: tests the pairs, and calls the listeners. `time` is the scene's. */
  report(time: number): void {
    const partings: Meeting[] = [];
    const meetingsOf = new Map<Body, Meeting[]>();
    for (const [body, watcher] of this.#watchers) {
      this.#findNews(watcher, time, partings);
      if (watcher.meetings.length > 0) meetingsOf.set(body, watcher.meetings.splice(0));
      if (body.owner.removed || body.listeners.length === 0) this.#watchers.delete(body);
    }
    // Whatever the listeners do belongs to the next round.
    this.round++;
    const meetings = this.#meetings.splice(0);

    for (const parting of partings) tell(parting, 'leave');
    for (const meeting of meetings) {
      if (!isDue(meeting) || this.#isCancelled(meeting)) continue;
      enter(meeting);
      if (!this.#isCancelled(meeting)) continue;
      // Both of a pair hear of it, even if the first one's listener removes either.
      const theirs = meetingsOf.get(meeting.other) ?? NONE;
      const mirror = theirs.find((it) => it.other === meeting.watcher.body && isDue(it));
      if (mirror) enter(mirror);
    }
  }

  #meet(watcher: Watcher, other: Body, listeners: readonly Listener[] = NONE): void {
    const meeting = { watcher, other, listeners, stays: false };
    watcher.meetings.push(meeting);
    this.#meetings.push(meeting);
  }

  /** Compares what is inside a watcher now with what it knew, and decides who has to hear what. */
  #findNews(watcher: Watcher, time: number, partings: Meeting[]): void {
    const { body, inside, informed, meetings } = watcher;
    const { listeners, bounds } = this.#broadPhase.refresh(body);
    const near = this.#broadPhase.near(bounds, 'all', body, []);
    const isKnown = this.#mark(inside);
    const present = keepOnly(near, (it) => this.#isInside(it, body, it.mark === isKnown, time));

    // Only the first meeting with each body is news.
    for (const meeting of meetings) {
      if (meeting.other.mark !== isKnown) meeting.listeners = listeners;
      meeting.other.mark = isKnown;
    }
    const arrived = present.filter(({ mark }) => mark !== isKnown);
    for (const other of arrived.sort(byOrder)) this.#meet(watcher, other, listeners);

    const isPresent = this.#mark(present);
    keepOnly(inside, (other) => {
      if (other.mark === isPresent) return true;
      partings.push({ watcher, other, listeners: informed, stays: false });
      return false;
    });
    // A listener that is added later is also told of those who are inside already.
    const added = listeners.filter((listener) => !informed.includes(listener));
    if (added.length > 0) for (const other of inside.splice(0)) this.#meet(watcher, other, added);
    watcher.informed = listeners;
    for (const meeting of meetings) meeting.stays = meeting.other.mark === isPresent;
  }

  #isInside(other: Body, body: Body, wasInside: boolean, time: number): boolean {
    if (!other.isShown) {
      other.hiddenAt ??= time;
      if (!wasInside || time - other.hiddenAt >= LONGEST_BLINK) return false;
    } else if (other.hiddenAt !== undefined) {
      other.hiddenAt = undefined;
      other.changedAt = this.round;
    }
    if (body.changedAt !== this.round && other.changedAt !== this.round) return wasInside;
    return canMeet(body, other) && overlap(body, other);
  }

  /** What a listener has removed meets nothing more, so a shot that ends hits only the nearest. */
  #isCancelled({ watcher: { body }, other }: Meeting): boolean {
    if (body.changedAt === this.round && body.owner.removed) return true;
    return other.changedAt === this.round && other.owner.removed === true;
  }

  /**
   * Gives these bodies a new number, so that one comparison tells whether a body is among them. A
   * pile of 500 has 250,000 such questions in a step, which is too many for a Set.
   */
  #mark(bodies: readonly Body[]): number {
    const mark = ++this.#marks;
    for (const body of bodies) body.mark = mark;
    return mark;
  }
}

const isDue = ({ listeners }: Meeting): boolean => listeners.length > 0;
const byOrder = (a: Body, b: Body): number => (a.owner.order ?? 0) - (b.owner.order ?? 0);

function enter(meeting: Meeting): void {
  tell(meeting, 'enter');
  if (meeting.stays) meeting.watcher.inside.push(meeting.other);
  else tell(meeting, 'leave');
  meeting.listeners = NONE;
}

/** One that has been removed hears of no leaving. A listener that was stopped hears nothing. */
function tell({ watcher: { body }, other, listeners }: Meeting, event: Listener['event']): void {
  if (event === 'leave' && body.owner.removed) return;
  for (const listener of listeners) {
    if (listener.event === event && body.listeners.includes(listener))
      listener.callback(other.owner);
  }
}
