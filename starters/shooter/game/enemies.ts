// Slimes, ghosts, jacks and their king. All find their way to the player around what is solid.
import { canSee, flash, isNear, Paths, walk, wayTo, type Entity } from 'pivot2d';
import { MOST_HEARTS, type Farm } from './farm.ts';
import { game, SOUNDS } from './game.ts';
import { angleOf, fan, shoot } from './shots.ts';

const PUMPKIN = ['#f09a5e', '#d9654b', '#f7cf55'];

/** Each is a class in Tiled too, so they can also be placed in the map. */
export const ENEMIES = {
  slime: { health: 3, speed: 34, glow: '#ffd8f0', colors: ['#e584a5', '#a979c4', '#f5c3a0'] },
  ghost: { health: 2, speed: 64, glow: '#d8f4ff', colors: ['#fff8e7', '#c5f0f2'] },
  jack: { health: 10, speed: 26, glow: '#ffd9a0', colors: PUMPKIN },
  king: { health: 600, speed: 20, glow: '#ffd9a0', colors: PUMPKIN },
};
export type EnemyName = keyof typeof ENEMIES;

const SAFE_SECONDS = 1.5;
const HEART_CHANCE = 0.05;

export function defineEnemies(farm: Farm): void {
  const { scene, player } = farm;
  // One search for all the small ones, and another for the king, who fits through fewer gaps.
  const small = new Paths(player, { width: 12, height: 12 });
  const large = new Paths(player, { width: 30, height: 30 });

  for (const [name, { health, speed, glow, colors }] of Object.entries(ENEMIES)) {
    const isKing = name === 'king';
    const bits = farm.particles(colors, 4);
    scene.define(name, (it) => {
      const pace = speed * (0.85 + 0.3 * Math.random());
      farm.enemies.set(it, health);
      farm.night.add(it, { radius: it.width, color: glow, strength: 0.8 });
      it.group = 'enemy';
      if (isKing) it.ignores = ['enemy'];

      it.onUpdate((seconds) => {
        if (!farm.enemies.has(it)) {
          bits.burst(it, isKing ? 300 : 14, isKing ? { speed: 260, lift: 220, life: 1.6 } : {});
          return it.remove();
        }
        const way = (isKing ? large : small).wayFor(it) ?? wayTo(it, player);
        walk(it, way, pace * seconds);
        it.flipX = player.x < it.x;
        if (isNear(it, player, isKing ? 20 : 9)) hurtPlayer(farm);
      });
    });
  }
  scene.define('jack', (it) => spit(it, farm, 2.6, (angle) => fan(angle, 3, 22)));
  scene.define('king', (it) => spit(it, farm, 0.8, () => fan(scene.time * 50, 30, 12)));
  scene.define('heart', (it) => heart(it, farm));
}

/** Spits embers every so often, while it can see the player. */
function spit(it: Entity, farm: Farm, every: number, angles: (aim: number) => number[]): void {
  const { scene, player } = farm;
  let next = scene.time + every;
  it.onUpdate(() => {
    if (scene.time < next || !canSee(it, player, 6 * it.width)) return;
    next = scene.time + every;
    flash(it, '#f7cf55', 0.3);
    game.speaker.play(SOUNDS.spit);
    for (const angle of angles(angleOf(wayTo(it, player)))) {
      shoot(farm, 'ember', it, angle, (other) => other === player && hurtPlayer(farm));
    }
  });
}

/** Returns whether it was a living enemy. */
export function hitEnemy(farm: Farm, it: Entity): boolean {
  const health = farm.enemies.get(it);
  if (!health) return false;
  farm.enemies.set(it, health - 1);
  farm.glitter.burst(it, 3);
  // The king is hit so often that he would strobe.
  if (it.className !== 'king') flash(it);
  if (health > 1) return true;

  farm.enemies.delete(it);
  farm.addScore(10 * ENEMIES[it.className as EnemyName].health);
  game.speaker.play(SOUNDS.pop);
  const dropsHeart = farm.hearts < MOST_HEARTS && Math.random() < HEART_CHANCE;
  if (dropsHeart) farm.scene.spawn(farm.sprites.heart, { x: it.x, y: it.y });
  return true;
}

/** Returns whether it did hurt. */
function hurtPlayer(farm: Farm): boolean {
  if (farm.scene.time < farm.safeUntil || farm.hearts === 0) return false;
  farm.hearts--;
  farm.safeUntil = farm.scene.time + SAFE_SECONDS;
  flash(farm.player, '#d9654b', 0.4);
  game.speaker.play(SOUNDS.hurt);
  game.camera.shake(5, 0.35);
  game.freeze(0.12);
  return true;
}

function heart(it: Entity, farm: Farm): void {
  it.solid = false;
  farm.night.add(it, { radius: 24, color: '#ffe0e0' });
  it.onEnter((other) => {
    if (other !== farm.player) return;
    farm.hearts = Math.min(farm.hearts + 1, MOST_HEARTS);
    game.speaker.play(SOUNDS.chime);
    it.remove();
  });
}
