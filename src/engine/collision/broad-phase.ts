// The broad phase: finds the few bodies that are worth an exact test.
//
// Bodies are kept in separate sets, by what they can meet. A query skips each set that it has no
// interest in, and a set is brought up to date only when a query looks into it. So a move spends no
// time on sparks, which stop nothing, or on a crowd that it ignores.
import { empty, keepOnly } from '../math/arrays.ts';
import type { Rect } from '../math/rect.ts';
import type { Body } from './body.ts';
import { BodyGrid, removeFromGrid } from './grid.ts';

/** Each set costs every query a little. Past this many, new crowds share the common sets. */
const MOST_SETS = 10;

/** Which bodies a query is looking for. */
export type Wanted = 'all' | 'solid' | 'listening';

/** What all the bodies of one set have in common. */
interface Kind {
  isSolid: boolean;
  isListening: boolean;
  /** The name of their group or class, if they ignore each other by that name. */
  crowd: string | undefined;
}

export class BodySet {
  readonly kind: Kind;
  size = 0;
  readonly grid = new BodyGrid();
  /** The bodies that are not yet at their right place in the grid. */
  readonly changed: Body[] = [];

  constructor(kind: Kind) {
    this.kind = kind;
  }

  add(body: Body): void {
    body.set = this;
    this.size++;
  }

  noteChange(body: Body): void {
    if (body.changeIndex < 0) body.changeIndex = this.changed.push(body) - 1;
  }

  remove(body: Body): void {
    removeFromGrid(body);
    // The last of the list fills the gap, so that nothing has to be searched or shifted.
    const last = body.changeIndex >= 0 ? this.changed.pop() : undefined;
    if (last && last !== body) this.changed[(last.changeIndex = body.changeIndex)] = last;
    body.changeIndex = -1;
    body.set = undefined;
    this.size--;
  }
}

export class BroadPhase {
  readonly #sets: BodySet[] = [];
  /** Brings one body's geometry up to date. */
  readonly refresh: (body: Body) => Body;

  constructor(refresh: (body: Body) => Body) {
    this.refresh = refresh;
  }

  /** Puts a body in the set that suits its settings. One that is not tangible is in none. */
  classify(body: Body): void {
    const set = body.isTangible ? this.#setFor(kindOf(body)) : undefined;
    if (set !== body.set) {
      body.set?.remove(body);
      set?.add(body);
    }
    set?.noteChange(body);
  }

  /** Adds to `out` the bodies whose bounds overlap `area`. It may leave out what `asker` ignores. */
  near(area: Rect, wanted: Wanted, asker: Body | undefined, out: Body[]): Body[] {
    for (const set of this.#sets) {
      const { isSolid, isListening, crowd } = set.kind;
      if ((wanted === 'solid' && !isSolid) || (wanted === 'listening' && !isListening)) continue;
      if (crowd !== undefined && asker?.ignores.includes(crowd)) continue;
      if (set.changed.length > 0) this.#update(set);
      set.grid.near(area, out);
    }
    return out;
  }

  #update({ changed, grid }: BodySet): void {
    for (const body of changed) {
      this.refresh(body);
      body.changeIndex = -1;
      grid.insert(body);
    }
    empty(changed);
  }

  #setFor(kind: Kind): BodySet {
    const sets = this.#sets;
    for (const set of sets) if (isSameKind(set.kind, kind)) return set;
    if (sets.length >= MOST_SETS) keepOnly(sets, ({ size }) => size > 0);
    if (sets.length >= MOST_SETS && kind.crowd) return this.#setFor({ ...kind, crowd: undefined });
    const set = new BodySet(kind);
    sets.push(set);
    return set;
  }
}

/** An area can become solid at any time, with its layer, so every area is kept with the solids. */
function kindOf({ isWall, isSolid, listeners, ignores, group, owner }: Body): Kind {
  const ownName = group && ignores.includes(group) ? group : owner.className;
  return {
    isSolid: isSolid || isWall,
    isListening: listeners.length > 0,
    crowd: ownName && ignores.includes(ownName) ? ownName : undefined,
  };
}

function isSameKind(a: Kind, b: Kind): boolean {
  return a.isSolid === b.isSolid && a.isListening === b.isListening && a.crowd === b.crowd;
}
