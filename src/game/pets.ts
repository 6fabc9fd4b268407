// The lost animals: they hide, cry out when the player is close, and follow once they are found.
import { addLabel, isNear, MapError, STILL, THEME, walk, wayTo } from 'pivot2d';
import type { Entity, Point, Scene, Sprite } from 'pivot2d';
import { hop, puffHearts } from './effects.ts';
import { game } from './game.ts';
import { PET_NAMES, PETS, quest, type Pet } from './quest.ts';
import { EFFECTS } from './sounds.ts';

/** Pixels. */
const EARSHOT = 90;
const REACH = 16;
/** How many of the player's footprints lie between one follower and the next. */
const FOOTPRINTS_APART = 12;

/** For each scene that takes part in the quest. The HUD shows these too. */
export const petSprites = new WeakMap<Scene, Map<Pet, Sprite>>();

/** Loads the animals' pictures, and lets those already found come along to this map. */
export async function bringPets(scene: Scene): Promise<void> {
  const load = async (pet: Pet): Promise<[Pet, Sprite]> => [
    pet,
    await scene.tiles.load(`maps/tilesets/${pet}.tsx`),
  ];
  const sprites = new Map(await Promise.all(PET_NAMES.map(load)));
  petSprites.set(scene, sprites);

  const leader = scene.findEntity({ className: 'player' });
  for (const [pet, sprite] of sprites) {
    if (!leader || !quest.found.includes(pet)) continue;
    const { x, y, level } = leader;
    const follower = scene.spawn(sprite, { x, y: y - 1, level, name: pet, className: 'follower' });
    follow(follower, leader, quest.found.indexOf(pet));
  }
}

export function lostPet(entity: Entity): void {
  const pet = PET_NAMES.find((name) => entity.name.includes(name));
  if (!pet) {
    const problem = `a lost animal needs one of these in its name: ${PET_NAMES.join(', ')}.`;
    throw new MapError(entity.scene.map.url, problem, `object ${entity.id}`);
  }
  if (quest.found.includes(pet)) return entity.remove();

  let nextCry = 0;
  const stopHiding = entity.onUpdate(() => {
    const { player } = game.stage;
    if (!player || wayTo(entity, player).distance > EARSHOT) return;
    if (entity.scene.time > nextCry) {
      nextCry = entity.scene.time + 3;
      addLabel(game, entity, PETS[pet].cry, { seconds: 1.2 });
      game.speaker.play(EFFECTS[pet]);
    }
    if (!isNear(entity, player, REACH)) return;
    stopHiding();
    follow(entity, player, quest.found.length);
    rescue(entity, player, pet);
  });
}

function rescue(entity: Entity, player: Entity, pet: Pet): void {
  quest.found.push(pet);
  quest.phase = 'searching';
  entity.className = 'follower';
  const news = `You found the ${pet}!${quest.missing.length ? '' : '\nNow back to the elder.'}`;
  addLabel(game, player, news, { color: THEME.accent, seconds: 3 });
  game.speaker.play(EFFECTS.found);
  game.camera.shake(2, 0.3);
  hop(entity);
  puffHearts(entity);
}

/** Steps in the leader's footprints, and so finds its way around walls and over the bridge. */
function follow(entity: Entity, leader: Entity, placeInLine: number): void {
  const footprints: Point[] = [];
  entity.solid = false;
  entity.onUpdate(() => {
    if (wayTo(leader, footprints.at(-1) ?? entity).distance >= 1) {
      footprints.push({ x: leader.x, y: leader.y });
    }
    const next = footprints.length > FOOTPRINTS_APART * (placeInLine + 1) && footprints.shift();
    if (!next) return walk(entity, STILL, 0);
    const way = wayTo(entity, next);
    walk(entity, way, Math.min(way.distance, 3));
  });
}
