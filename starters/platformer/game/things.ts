// What lies along the trail. Each function is the code of one class in Tiled.
import { addLabel, flash, isNear, overlaps, type Entity, type Sprite } from 'pivot2d';
import { game, SOUNDS } from './game.ts';
import { hurt } from './player.ts';
import { MOST_HEARTS, type Trail } from './trail.ts';

export function acorn(it: Entity, trail: Trail): void {
  trail.allAcorns++;
  if (trail.gathered.has(it.id)) return it.remove();
  trail.onTouch(it, () => {
    trail.gather(it);
    trail.glitter.burst(it, 8);
    game.speaker.play(SOUNDS.acorn);
    it.remove();
  });
}

export function heart(it: Entity, trail: Trail): void {
  trail.onTouch(it, () => {
    trail.hearts = Math.min(trail.hearts + 1, MOST_HEARTS);
    trail.glitter.burst(it, 16);
    game.speaker.play(SOUNDS.chime);
    it.remove();
  });
}

export function thorns(it: Entity, trail: Trail): void {
  it.solid = false;
  it.onUpdate(() => overlaps(it.bodyBounds, trail.player.bodyBounds) && hurt(trail, it));
}

export function spring(it: Entity, trail: Trail): void {
  trail.onTouch(it, () => {
    trail.body.launch(116);
    it.play('bounce', () => it.play('rest'));
    game.speaker.play(SOUNDS.spring);
  });
}

/** Waits for the player, floats `distance` pixels to the right, and hurries back. */
export function raft(it: Entity, { player }: Trail): void {
  const start = it.x;
  const end = start + Number(it.properties.distance);
  let speed = 0;
  it.carries = true;
  it.onUpdate((seconds) => {
    if (it.x <= start) speed = player.x > start - 20 ? 40 : 0;
    if (it.x >= end && speed > 0) {
      speed = 0;
      it.scene.timers.after(2, () => (speed = -96));
    }
    it.move(speed * seconds, 0);
  });
}

export function sign(it: Entity, { player }: Trail): void {
  addLabel(game, it, () => (isNear(it, player, 64) ? `${it.properties.text}\n` : ''));
}

/** A lantern that is lit as the player passes, under it or over it. */
export function checkpoint(it: Entity, trail: Trail, lit: Sprite): void {
  const stop = it.onUpdate(() => {
    if (Math.abs(trail.player.x - it.x) > 8 && trail.checkpoint.x !== it.x) return;
    stop();
    trail.checkpoint = { x: it.x, y: it.y };
    it.sprite = lit;
    flash(it, '#f7cf55', 0.5);
    trail.night.add(it, { radius: 60, height: 24, flicker: 0.5 });
    trail.glitter.burst(it, 20, { height: 24 });
    game.speaker.play(SOUNDS.chime);
  });
}
