// The player's sparks and the enemies' embers. Each is an entity that flies straight on.
import { Entity, type Point } from 'pivot2d';
import type { Farm } from './farm.ts';

const KINDS = {
  spark: { speed: 250, seconds: 0.8, radius: 4, glow: '#d8f4ff' },
  ember: { speed: 62, seconds: 5, radius: 2, glow: '#ffd0b0' },
};
const WALLS = { fixed: true };

/** Degrees, clockwise from the right. */
export function angleOf({ x, y }: Point): number {
  return (Math.atan2(y, x) * 180) / Math.PI;
}

/** The angles of `count` shots, `apart` degrees from each other, around `angle`. */
export function fan(angle: number, count: number, apart: number): number[] {
  return Array.from({ length: count }, (_, at) => angle + (at - (count - 1) / 2) * apart);
}

/** `hit` is called for each entity that the shot meets. If it returns true, the shot is spent. */
export function shoot(
  farm: Farm,
  kind: keyof typeof KINDS,
  from: Entity,
  angle: number,
  hit: (other: Entity) => boolean,
): void {
  const { speed, seconds, radius, glow } = KINDS[kind];
  const speedX = speed * Math.cos((angle * Math.PI) / 180);
  const speedY = speed * Math.sin((angle * Math.PI) / 180);
  const end = farm.scene.time + seconds;
  // Its x and y are on the ground, among the bodies. z lifts the picture to the height of a hand.
  const shot = farm.scene.spawn(farm.sprites[kind], {
    className: kind,
    x: from.x,
    y: from.y - 4,
    z: 6,
    rotation: kind === 'spark' ? angle : 0,
    solid: false,
    body: { radius },
    ignores: [from, 'spark', 'ember'],
  });
  farm.night.add(shot, { radius: 16, color: glow });

  shot.onUpdate((step) => {
    shot.move(speedX * step, speedY * step);
    const isInWall = !farm.scene.isFree({ x: shot.x, y: shot.y, radius: 1 }, WALLS);
    if (isInWall && kind === 'spark') farm.glitter.burst(shot, 2, { height: 0, life: 0.3 });
    if (isInWall || farm.scene.time > end) shot.remove();
  });
  shot.onEnter((other) => other instanceof Entity && !shot.removed && hit(other) && shot.remove());
}
