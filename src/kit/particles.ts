// Sparks, dust and smoke. Each particle is an ordinary entity that meets nothing, so it takes its
// place in the depth order: behind one tree and in front of the next.
import { Entity, Frame, Sprite } from '../engine/index.ts';
import type { Point, Scene } from '../engine/index.ts';

const MOTION = {
  /** The most, in pixels a second. Each particle gets between a third of it and all of it. */
  speed: 60,
  /** The direction in degrees, clockwise from +x, and the width of the fan around it. */
  angle: 0,
  spread: 360,
  /** The most, in seconds. Each particle gets between half of it and all of it. */
  life: 0.5,
  /** How quickly the air slows it. At 1 it keeps about a third of its speed after a second. */
  drag: 0,
  /** Side-on games: the pull along y, in pixels a second squared. Smoke has a negative one. */
  fall: 0,
  /** Top-down games: the z that it starts at, its most speed upwards, and the pull back down. */
  height: 0,
  lift: 0,
  gravity: 0,
};

export type Motion = typeof MOTION;

export interface ParticleSettings extends Partial<Motion> {
  /** Without a sprite, particles are squares of `size` pixels, each in one of the `colors`. */
  sprite?: Sprite;
  colors?: string[];
  size?: number;
  fade?: boolean;
  shrink?: boolean;
  blend?: GlobalCompositeOperation;
}

interface Particle {
  entity: Entity;
  motion: Motion;
  speedX: number;
  speedY: number;
  speedZ: number;
  life: number;
  left: number;
}

/** One kind of particle, in one scene. */
export class Particles {
  readonly #scene: Scene;
  readonly #settings: ParticleSettings;
  readonly #sprites: Sprite[];
  readonly #alive: Particle[] = [];

  constructor(scene: Scene, settings: ParticleSettings = {}) {
    const { sprite, colors = ['white'], size = 2 } = settings;
    this.#scene = scene;
    this.#settings = settings;
    this.#sprites = sprite ? [sprite] : colors.map((color) => square(color, size));
    scene.onUpdate((seconds) => this.#update(seconds));
  }

  /** How many are alive. */
  get count(): number {
    return this.#alive.length;
  }

  /** Throws particles out from an entity, or from a point in object space. */
  burst(from: Entity | (Point & { level?: number }), count = 1, changes?: Partial<Motion>): void {
    const motion = { ...MOTION, ...this.#settings, ...changes };
    const isEntity = from instanceof Entity;
    const settings = {
      x: from.x,
      y: from.y,
      z: motion.height + (isEntity ? from.z : 0),
      layer: isEntity ? from.layer : this.#scene.layerFor(from.level ?? 0),
      className: 'particle',
      blend: this.#settings.blend,
      tangible: false,
    };
    for (let made = 0; made < count; made++) {
      const sprite = this.#sprites[Math.floor(between(0, this.#sprites.length))];
      const angle = ((motion.angle + motion.spread * between(-0.5, 0.5)) * Math.PI) / 180;
      const speed = motion.speed * between(1 / 3, 1);
      const life = motion.life * between(1 / 2, 1);
      this.#alive.push({
        entity: this.#scene.spawn(sprite, settings),
        motion,
        speedX: speed * Math.cos(angle),
        speedY: speed * Math.sin(angle),
        speedZ: motion.lift * between(1 / 3, 1),
        life,
        left: life,
      });
    }
  }

  #update(seconds: number): void {
    const { fade, shrink } = this.#settings;
    const alive = this.#alive;
    let kept = 0;
    for (const particle of alive) {
      const { entity } = particle;
      particle.left -= seconds;
      if (particle.left <= 0) entity.remove();
      if (entity.removed) continue;
      alive[kept++] = particle;
      fly(particle, seconds);
      const share = particle.left / particle.life;
      if (fade) entity.opacity = share;
      if (shrink) entity.scaleX = entity.scaleY = share;
    }
    alive.length = kept;
  }
}

function fly(particle: Particle, seconds: number): void {
  const { entity, motion } = particle;
  const slowing = 1 / (1 + motion.drag * seconds);
  particle.speedX *= slowing;
  particle.speedY = particle.speedY * slowing + motion.fall * seconds;
  particle.speedZ -= motion.gravity * seconds;
  entity.x += particle.speedX * seconds;
  entity.y += particle.speedY * seconds;
  entity.z = Math.max(0, entity.z + particle.speedZ * seconds);
}

function between(least: number, most: number): number {
  return least + Math.random() * (most - least);
}

function square(color: string, size: number): Sprite {
  const frame = Frame.paint(size, size, (context) => {
    context.fillStyle = color;
    context.fillRect(0, 0, size, size);
  });
  return new Sprite(frame, { anchor: { x: 0.5, y: 0.5 } });
}
