// Plays the animations of one entity. Times are the scene's, in milliseconds, as an Animation's are.
import type { Animation } from '../assets/animation.ts';
import type { Frame } from '../pictures/frame.ts';
import type { Entity } from './entity.ts';

export class Playback {
  readonly #entity: Entity;
  readonly #onStart: (animation: Animation) => void;
  #animation: Animation;
  #startedAt = 0;
  /** Infinity for a loop. */
  #endsAt = Infinity;
  /** While an animation plays once: stops the callback that waits for its end. */
  #stopWaiting: (() => void) | undefined;
  /** The loop that was asked for meanwhile. */
  #next: Animation | undefined;

  /** It starts by looping `animation`. `onStart` is told of that one, and of each later one. */
  constructor(entity: Entity, animation: Animation, onStart: (animation: Animation) => void) {
    this.#entity = entity;
    this.#onStart = onStart;
    this.#animation = animation;
    this.#start(animation, Infinity);
  }

  get frame(): Frame {
    const { frames } = this.#animation;
    if (this.#now >= this.#endsAt) return frames[frames.length - 1];
    return this.#animation.frameAt(this.#now - this.#startedAt);
  }

  loop(animation: Animation): void {
    if (this.#stopWaiting) this.#next = animation;
    else if (animation !== this.#animation || this.#endsAt < Infinity)
      this.#start(animation, Infinity);
  }

  playOnce(animation: Animation, onEnd: () => void): void {
    this.#start(animation, animation.duration);
    this.#stopWaiting = this.#entity.onUpdate(() => {
      if (this.#now < this.#endsAt) return;
      const next = this.#next;
      this.cancel();
      if (next) this.loop(next);
      onEnd();
    });
  }

  /** An animation that is playing once will not report its end. */
  cancel(): void {
    this.#stopWaiting?.();
    this.#stopWaiting = this.#next = undefined;
  }

  #start(animation: Animation, duration: number): void {
    this.cancel();
    this.#animation = animation;
    this.#startedAt = this.#now;
    this.#endsAt = this.#now + duration;
    this.#onStart(animation);
  }

  get #now(): number {
    return this.#entity.scene.time * 1000;
  }
}
