// The player walks, and goes through doors.
import { keepOnMap, showError, STILL, walk, wayTo, type Entity, type Point } from 'pivot2d';
import { game } from './game.ts';
import { EFFECTS } from './sounds.ts';

/** Pixels a second. */
const SPEED = 80;
/** Pixels. A door this close to where the player arrives is the way back. */
const DOORSTEP = 80;
/** Pixels. Seen from the side, the player climbs a ledge or a boulder of this height. */
const STAIR = 25;

export function player(entity: Entity): void {
  // A key that is still held from the last map must not lead straight back to it.
  let isHeldBack = true;
  entity.onUpdate((seconds) => {
    const direction = game.input.direction('left', 'right', 'up', 'down');
    isHeldBack &&= leadsToDoor(entity, direction);
    const step = entity.scene.map.properties.sideOn ? walkSideOn : walk;
    step(entity, isHeldBack ? STILL : direction, SPEED * seconds);
    keepOnMap(entity);
  });

  entity.onEnter((other) => {
    // Nor must arriving on top of a door.
    if (other.className !== 'door' || entity.scene.time < 0.1) return;
    const { map, arrival } = other.properties;
    if (!map) return showError(`Door ${other.id} leads nowhere. Give it a file property "map".`);
    game.speaker.play(EFFECTS.door);
    void game.stage.goTo(String(map), String(arrival ?? ''));
  });
}

/** Keeps to the ground, up and down its steps. For jumping, see the kit's `Platformer`. */
function walkSideOn(entity: Entity, { x }: Point, distance: number): void {
  entity.move(0, -STAIR);
  walk(entity, { x, y: 0 }, distance);
  entity.move(0, STAIR + 2 * distance);
}

function leadsToDoor(entity: Entity, direction: Point): boolean {
  const { areas, entities } = entity.scene;
  return [...areas, ...entities]
    .filter(({ className }) => className === 'door')
    .map((door) => wayTo(entity, door))
    .some(({ x, y, distance }) => distance < DOORSTEP && x * direction.x + y * direction.y > 0);
}
