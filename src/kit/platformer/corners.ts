// A player who misses a corner by a pixel or two feels cheated. These move a body past such a
// corner, by at most `slack` pixels, and return whether they did.
import type { Contact, Entity } from '../../engine/index.ts';

/** Pixels from one try to the next. */
const STEP = 0.5;

/** Lifts a body over a wall that is only a kerb. */
export function stepUp(entity: Entity, { normal }: Contact, slack: number): boolean {
  for (let lift = STEP; lift <= slack; lift += STEP) {
    // A wall that leans has to be low for some way ahead, or it is the foot of a steep slope.
    const ahead = -Math.sign(normal.x) * (normal.y < 0 ? lift : 0.01);
    if (!entity.fits(entity.x + ahead, entity.y - lift)) continue;
    entity.move(0, -lift, { slide: false });
    return true;
  }
  return false;
}

/** Moves a body aside, if that is enough to let it rise by `dy`. */
export function stepAside(entity: Entity, dy: number, slack: number): boolean {
  const letsItRise = (dx: number): boolean =>
    entity.fits(entity.x + dx, entity.y + dy) && !entity.cast(dx, 0);
  for (let aside = STEP; aside <= slack; aside += STEP) {
    const dx = [-aside, aside].find(letsItRise);
    if (dx === undefined) continue;
    entity.move(dx, 0);
    return true;
  }
  return false;
}
