// Running, jumping, getting hurt and coming back.
import { flash, keepOnMap, type Entity } from 'pivot2d';
import { game, SOUNDS } from './game.ts';
import { MOST_HEARTS, type Trail } from './trail.ts';

const SAFE_SECONDS = 1.5;

export function addPlayer(trail: Trail): void {
  const { player, body, scene } = trail;
  const { input, speaker } = game;
  // A body of its own keeps its size while the picture is squashed.
  player.body = { width: 8, height: 18 };
  trail.night.add(player, { radius: 64, color: '#fff0d8' });

  body.onJump = () => {
    speaker.play(SOUNDS.jump);
    trail.dust.burst(player, 4);
    squash(player, 0.8);
  };
  body.onLand = (speedY) => {
    if (speedY < 150) return;
    trail.dust.burst(player, 7);
    squash(player, 1.25);
  };

  player.onUpdate((seconds) => {
    if (trail.hearts === 0) return;
    const run = input.axis('left', 'right');
    const drop = input.axis('jump', 'down') > 0.75;
    body.update(seconds, { run, jump: input.held('jump'), drop });
    keepOnMap(player, { sidesOnly: true });

    if (run !== 0) player.flipX = run < 0;
    if (body.ground) player.play(run === 0 ? 'idle' : 'run');
    else player.play(body.speedY < 0 ? 'jump' : 'fall');
    const isBlinking = scene.time < trail.safeUntil && (scene.time * 8) % 1 < 0.5;
    player.opacity = isBlinking ? 0.4 : 1;
    if (player.y > scene.bounds.height + player.height) faint(trail);
  });

  player.onEnter((other) => {
    if (other.className !== 'water') return;
    speaker.play(SOUNDS.splash);
    trail.drops.burst(player, 30);
    faint(trail);
  });
}

/** Takes a heart, and throws the player away from what did it. */
export function hurt(trail: Trail, by: Entity): void {
  const { player, body, scene } = trail;
  if (scene.time < trail.safeUntil || trail.hearts === 0) return;
  trail.safeUntil = scene.time + SAFE_SECONDS;
  game.speaker.play(SOUNDS.hurt);
  game.camera.shake(4, 0.3);
  game.freeze(0.1);
  flash(player);
  body.launch(24);
  body.speedX = player.x < by.x ? -190 : 190;
  if (--trail.hearts > 0) return;
  trail.glitter.burst(player, 30);
  faint(trail);
}

/** Back to the last lantern, after a moment. */
function faint(trail: Trail): void {
  const { player, body, scene } = trail;
  if (!player.visible) return;
  trail.hearts = 0;
  player.visible = false;
  scene.timers.after(0.8, () => {
    player.teleport(trail.checkpoint.x, trail.checkpoint.y);
    player.visible = true;
    body.speedX = body.speedY = 0;
    trail.hearts = MOST_HEARTS;
    trail.safeUntil = scene.time + SAFE_SECONDS;
    trail.glitter.burst(player, 16);
  });
}

/** Makes a picture wider and lower, or the other way, and lets it spring back. */
function squash(entity: Entity, width: number): void {
  entity.scaleX = width;
  entity.scaleY = 1 / width;
  entity.scene.timers.tween(entity, { scaleX: 1, scaleY: 1 }, 0.18);
}
