// The witch: walking, aiming and casting.
import { addWalker, canSee, face, wayTo, type Entity, type Point } from 'pivot2d';
import { hitEnemy } from './enemies.ts';
import type { Farm } from './farm.ts';
import { game, SOUNDS } from './game.ts';
import { angleOf, fan, shoot } from './shots.ts';

/** Pixels: about as far as a spark flies. */
const REACH = 190;

export function addPlayer(farm: Farm): void {
  const { player, scene, wand } = farm;
  addWalker(player, game.input, 88);
  // A crowd cannot pin her to a wall: it hurts, but she can run through it.
  player.ignores = ['enemy'];
  farm.night.add(player, { radius: 84, color: '#fff0d8', flicker: 0.1 });

  let nextCast = 0;
  let angle = 90;
  player.onUpdate(() => {
    player.opacity = scene.time < farm.safeUntil && (scene.time * 8) % 1 < 0.5 ? 0.4 : 1;
    if (scene.time < nextCast) return;
    const way = aim(farm);
    if (!way && !game.input.held('castAtNearest')) return;
    if (way) angle = angleOf(way);
    const { x, y } = game.input.direction('left', 'right', 'up', 'down');
    if (way && x === 0 && y === 0) face(player, way);
    nextCast = scene.time + 1 / wand.rate;
    game.speaker.play(SOUNDS.cast);
    for (const each of fan(angle, wand.sparks, 6)) {
      let passes = wand.pierce;
      shoot(farm, 'spark', player, each, (other) => hitEnemy(farm, other) && passes-- === 0);
    }
  });
}

/** Which way to cast: by the second stick, at the mouse, or at the nearest enemy in sight. */
function aim({ player, enemies }: Farm): Point | undefined {
  const { input, pointer } = game;
  const stick = input.direction('aimLeft', 'aimRight', 'aimUp', 'aimDown');
  if (stick.x !== 0 || stick.y !== 0) return stick;
  // Sparks are drawn above her feet, so she aims as far below the pointer.
  if (input.held('castAtPointer')) return wayTo(player, { x: pointer.x, y: pointer.y + 10 });
  if (!input.held('castAtNearest')) return undefined;
  const distance = (enemy: Entity): number => wayTo(player, enemy).distance;
  const nearestFirst = [...enemies.keys()].sort((a, b) => distance(a) - distance(b));
  const target = nearestFirst.find((enemy) => canSee(player, enemy, REACH));
  return target && wayTo(player, target);
}
