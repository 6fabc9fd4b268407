// An animation that an entity was told to play. Times are the scene's, in milliseconds.
import type { Animation } from '../assets/animation.ts';
import type { Frame } from '../assets/frame.ts';
import type { Entity } from './entity.ts';

export interface Playback {
  animation: Animation;
  since: number;
  /** When it stops and holds its last frame. Infinity: it loops. */
  until: number;
}

export function frameOf({ animation, since, until }: Playback, now: number): Frame {
  const { frames } = animation;
  return now >= until ? frames[frames.length - 1] : animation.frameAt(now - since);
}

export function animationNamed(entity: Entity, name: string | number): Animation {
  const { animations } = entity.sprite;
  const animation = animations.get(name);
  if (animation) return animation;
  const names = [...animations.keys()].filter((key) => typeof key === 'string');
  throw new Error(
    `${entity.label} has no animation "${name}". It has: ${names.join(', ') || 'none'}.`,
  );
}
