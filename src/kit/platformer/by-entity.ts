// This is apart from the class, so that `Game` can read it, and a top-down game still ships no Platformer.
import type { Entity } from '../../engine/index.ts';
import type { Platformer } from '../platformer.ts';

export const platformers = new WeakMap<Entity, Platformer>();
