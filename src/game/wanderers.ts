// Villagers and animals, who mind their own business.
import { clamp, STILL, walk, wayTo, type Entity } from 'pivot2d';

/** Pixels a second. */
const SPEED = 22;
/** Pixels from where the map put them. */
const ROAMING = 24;
const PACING = 90;

/** Strolls a little and rests a little, and never strays far from home. */
export function wander(entity: Entity): void {
  const home = { x: entity.x, y: entity.y };
  let direction = STILL;
  let secondsLeft = Math.random() * 3;

  entity.onUpdate((seconds) => {
    secondsLeft -= seconds;
    if (secondsLeft <= 0 && direction === STILL) {
      const homeward = wayTo(entity, home);
      const angle = (Math.floor(Math.random() * 4) * Math.PI) / 2;
      direction =
        homeward.distance > ROAMING ? homeward : { x: Math.cos(angle), y: Math.sin(angle) };
      secondsLeft = 0.4 + Math.random() * 0.8;
    } else if (secondsLeft <= 0) {
      direction = STILL;
      secondsLeft = 1 + Math.random() * 3;
    }
    walk(entity, direction, SPEED * seconds);
  });
}

/** Walks left and right for ever, and turns around when somebody is in the way. */
export function pace(entity: Entity): void {
  const home = { x: entity.x, y: entity.y };
  let heading = 1;

  entity.onUpdate((seconds) => {
    const before = entity.x;
    const backToLane = clamp(home.y - entity.y, -0.5, 0.5);
    walk(entity, { x: heading, y: backToLane }, SPEED * seconds);
    const blocked = (entity.x - before) * heading < (SPEED * seconds) / 4;
    if (blocked || (entity.x - home.x) * heading > PACING) heading = -heading;
  });
}
