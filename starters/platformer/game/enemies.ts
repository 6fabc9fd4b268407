// Beetles, hedgehogs and wasps. Their speed and range are properties in Tiled.
import { flash, overlaps, Platformer, type Entity } from 'pivot2d';
import { game, SOUNDS } from './game.ts';
import { hurt } from './player.ts';
import type { Trail } from './trail.ts';

/** Walks to and fro. It turns at a wall, at an edge, and `range` pixels from where it began. */
export function crawler(it: Entity, trail: Trail): void {
  const body = new Platformer(it, { speed: Number(it.properties.speed) });
  const home = it.x;
  let run = -1;
  const stop = it.onUpdate((seconds) => {
    body.update(seconds, { run });
    const isAtEdge = body.ground && !isGroundAhead(it, run);
    if (body.wall || isAtEdge || (it.x - home) * run > Number(it.properties.range)) run = -run;
    it.flipX = run < 0;
  });
  enemy(it, trail, stop);
}

function isGroundAhead({ scene, x, y }: Entity, run: number): boolean {
  const ahead = x + run * 8;
  return Boolean(scene.raycast({ x: ahead, y: y - 8 }, { x: ahead, y: y + 18 }, { fixed: true }));
}

/** Flies up and down, `range` pixels each way. */
export function wasp(it: Entity, trail: Trail): void {
  const home = it.y;
  const stop = it.onUpdate(() => {
    it.y = home + Math.sin(it.scene.time * 1.8 + it.x) * Number(it.properties.range);
    it.flipX = trail.player.x < it.x;
  });
  enemy(it, trail, stop);
}

/** It hurts, unless the player comes down on it and it is not `spiky`. */
function enemy(it: Entity, trail: Trail, stopMoving: () => void): void {
  const { player, body } = trail;
  trail.night.add(it, { radius: 26, height: 8, color: 'white', strength: 0.8 });
  // The ground holds it, but it passes through the player and through other enemies.
  it.group = 'enemy';
  it.ignores = ['player', 'enemy'];
  it.onUpdate(() => {
    if (!it.tangible || !player.visible || !overlaps(it.bodyBounds, player.bodyBounds)) return;
    const isFromAbove = body.speedY > 0 && player.y < it.y - 2;
    if (!isFromAbove || it.properties.spiky) return hurt(trail, it);
    stopMoving();
    knockOut(it);
    body.launch(game.input.held('jump') ? 64 : 32);
    trail.dust.burst(player, 10, { speed: 90, spread: 360 });
    game.speaker.play(SOUNDS.stomp);
    game.freeze(0.05);
  });
}

/** It turns over, hops, and falls out of the world. */
function knockOut(it: Entity): void {
  let speedY = -120;
  it.tangible = false;
  it.flipY = true;
  it.y += it.height / 2;
  flash(it);
  it.onUpdate((seconds) => {
    speedY += 700 * seconds;
    it.y += speedY * seconds;
  });
  it.scene.timers.after(1.2, () => it.remove());
}
