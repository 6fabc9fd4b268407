// A ladder is a rectangle or an entity of the class `ladder`. It may be made of many pieces, one
// above the other.
import { boundsOf, clamp, cornersOf, rect } from '../../engine/index.ts';
import type { Entity, Rect } from '../../engine/index.ts';

/** Pixels. Less than this is rounding. */
const TINY = 0.01;

/** The rectangle around the pieces that are behind the middle of a body, or just under its feet. */
export function ladderAt(entity: Entity): Rect | undefined {
  const { x, y, width, height } = entity.bodyBounds;
  const pieces = entity.scene
    .overlapping(rect(x + width / 2 - 0.5, y, 1, height + 1), { level: entity.level })
    .filter(({ className }) => className === 'ladder')
    .map((piece): Rect => ('bodyBounds' in piece ? piece.bodyBounds : piece));
  return pieces.length > 0 ? boundsOf(pieces.flatMap(cornersOf)) : undefined;
}

/** Does the ladder go on beyond the body's feet, if those move by `dy`? */
export function goesOn(ladder: Rect, entity: Entity, dy: number): boolean {
  const feet = feetOf(entity);
  return dy < 0 ? ladder.y < feet - TINY : ladder.y + ladder.height > feet + dy + TINY;
}

/** Moves a body sideways until it is wholly on the ladder, so that it fits through the hole. */
export function moveOnto(ladder: Rect, entity: Entity, most: number): void {
  const { x, width } = entity.bodyBounds;
  const spare = Math.max(ladder.width - width, 0) / 2;
  const offMiddle = ladder.x + ladder.width / 2 - (x + width / 2);
  entity.move(clamp(offMiddle - clamp(offMiddle, -spare, spare), -most, most), 0);
}

/** Climbs, but no higher than the top. Returns whether it went all of `dy`. */
export function climbBy(ladder: Rect, entity: Entity, dy: number): boolean {
  const { y } = entity;
  // It passes a ledge that lies across the ladder, but not one that the ladder stands on.
  const dropThrough = goesOn(ladder, entity, dy);
  entity.move(0, Math.max(dy, ladder.y - feetOf(entity)), { dropThrough });
  return Math.abs(entity.y - y - dy) < TINY;
}

const feetOf = ({ bodyBounds }: Entity): number => bodyBounds.y + bodyBounds.height;
