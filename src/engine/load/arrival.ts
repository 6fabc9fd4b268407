// Puts the player where a trip to a scene ends.
import { apply } from '../math/matrix.ts';
import type { Point } from '../math/rect.ts';
import type { Area } from '../scene/area.ts';
import { Entity } from '../scene/entity.ts';
import type { Scene } from '../scene/scene.ts';
import { MapError } from '../tiled/errors.ts';
import { anchorIn } from './spawn-at.ts';

/** The name of an object, or the player's own x and y. Without a level, it keeps the one it has. */
export type Arrival = string | (Point & { level?: number });

/** Puts a player in its place. */
export type PlacePlayer = (player: Entity) => void;

export function playerOf(scene: Scene): Entity | undefined {
  return scene.findEntity({ className: 'player' });
}

/** Refuses a wrong arrival at once. A point is copied, since it may be an entity that moves on. */
export function checkedArrival(arrival: Arrival | undefined): Arrival | undefined {
  if (arrival === undefined || typeof arrival === 'string') return arrival;
  const { x, y, level } = arrival ?? {};
  if ([x, y, level ?? 0].every(Number.isFinite)) return { x, y, level };
  throw new RangeError(
    `An arrival is the name of an object, or { x, y } with an optional level. ` +
      `This one has x ${x}, y ${y} and level ${level}.`,
  );
}

/** Undefined if the player is to stay where the scene has it. */
export function placeFor(scene: Scene, arrival: Arrival | undefined): PlacePlayer | undefined {
  if (!arrival) return undefined;
  if (typeof arrival !== 'string') {
    return (player) => {
      const level = arrival.level ?? player.level;
      player.level = level;
      teleportOn(player, level, arrival);
    };
  }
  const place = scene.findObject({ name: arrival });
  if (place) return (player) => putOn(player, place);
  const remedy = `Add a point of that name, or change the door's "arrival" property.`;
  throw new MapError(scene.map.url, `nothing is named "${arrival}" to arrive at. ${remedy}`);
}

/** Puts a player where another entity stands. `shift` is added to that place, in world pixels. */
export function takePlaceOf(player: Entity, other: Entity, shift: Point = { x: 0, y: 0 }): void {
  const { x, y } = other.scene.projection.objectToWorld(other.x, other.y);
  player.level = other.level;
  const [from, to] = [other.layer.offset, player.layer.offset];
  const { projection } = player.scene;
  const at = projection.worldToObject(x + shift.x + from.x - to.x, y + shift.y + from.y - to.y);
  teleportOn(player, other.level, at);
}

function putOn(player: Entity, place: Entity | Area): void {
  const { scene } = player;
  const { x, y } = place instanceof Entity ? place : anchorIn(place, player.sprite, scene);
  // x and y count from the offset of a layer, and the two may be in different layers.
  player.level = place.level;
  const [from, to] = [place.layer.offset, player.layer.offset];
  const shift = apply(scene.projection.offsetToObject, from.x - to.x, from.y - to.y);
  player.z = place instanceof Entity ? place.z : 0;
  teleportOn(player, place.level, { x: x + shift.x, y: y + shift.y });
}

/** The player stays on that level, even if the place lies on a ramp. */
function teleportOn(player: Entity, level: number, { x, y }: Point): void {
  player.teleport(x, y);
  player.level = level;
}
