// The benchmark's action scenes: sprites that turn, scale, fade, flash, are born and die.
// They stand here because a student's copy has the lab and no benchmark.
import type { Size } from '../../engine/index.ts';

export const SCREEN: Size = { width: 1280, height: 720 };

/** Its x and y are its centre, in art pixels. When `life` changes, another has taken its place. */
export class Actor {
  x = 0.5;
  y = 0.5;
  dx = 0.5;
  dy = 0.5;
  /** Degrees, and degrees a frame. */
  angle = 0;
  spin = 0;
  scale = 1;
  alpha = 1;
  flip = false;
  flash = false;
  tint: string | undefined;
  age = 0;
  life = 0;
  /** Which of four pictures it has. */
  readonly variant: number;

  constructor(readonly index: number) {
    this.variant = index % 4;
  }

  head(degrees: number, speed: number): void {
    const radians = (degrees * Math.PI) / 180;
    this.dx = Math.cos(radians) * speed;
    this.dy = Math.sin(radians) * speed;
  }
}

export interface ActionScene {
  actors: number;
  sprite: Size;
  zoom: number;
  /** Frames until an actor dies. */
  lifetime?: number;
  screen?: Size;
  /** The size of a world that the camera scrolls across, by `cameraSpeed` pixels a frame. */
  world?: Size;
  cameraSpeed?: number;
  born(actor: Actor, random: () => number, world: Size): void;
  grow?(actor: Actor, random: () => number, world: Size): void;
}

/** Walkers, and one sprite that stands and turns by `spin` degrees a frame. */
export const calm = (spin: number): ActionScene => ({
  actors: 120,
  sprite: { width: 32, height: 48 },
  zoom: 1,
  world: { width: 1600, height: 896 },
  born: (actor, random) => actor.head(random() * 360, actor.index > 0 ? 0.8 : 0),
  grow: (actor) =>
    actor.index > 0 || Object.assign(actor, { x: 900, y: 600, angle: spin * actor.age }),
});

export const SCENES = {
  calm: calm(4),
  bullets: {
    actors: 900,
    sprite: { width: 10, height: 4 },
    zoom: 3,
    lifetime: 90,
    born(actor, random, world) {
      const [x, y] = [random() * world.width - actor.x, random() * world.height - actor.y];
      actor.angle = (Math.atan2(y, x) * 180) / Math.PI;
      actor.head(actor.angle, 1 + random() * 2);
    },
  },
  sparks: {
    actors: 2500,
    sprite: { width: 6, height: 6 },
    zoom: 3,
    lifetime: 50,
    born: (actor, random) => actor.head(random() * 360, 0.3 + random()),
    grow(spark) {
      spark.alpha = 1 - spark.age / 50;
      spark.scale = 1.5 - spark.age / 50;
    },
  },
  horde: {
    actors: 1400,
    sprite: { width: 16, height: 24 },
    zoom: 2,
    born: (actor, random) => actor.head(random() * 360, 0.3 + random() * 0.4),
    grow(enemy) {
      const beat = enemy.age + enemy.index * 7;
      if (beat % 120 === 0) enemy.dx *= -1;
      enemy.flip = enemy.dx < 0;
      enemy.scale = 1 + 0.15 * Math.sin(beat / 6);
      enemy.flash = beat % 60 < 6;
    },
  },
  rocks: {
    actors: 450,
    sprite: { width: 44, height: 40 },
    zoom: 1,
    born(rock, random) {
      rock.angle = random() * 360;
      rock.head(rock.angle, 0.5 + random());
      rock.spin = random() * 6 - 3;
    },
    grow: (rock) => (rock.angle += rock.spin),
  },
} satisfies Record<string, ActionScene>;
export type SceneName = keyof typeof SCENES;

/** The one simulation that every way of drawing shows. It is the same every time. */
export class Action {
  readonly actors: Actor[];
  /** In art pixels. */
  readonly view: Size;
  readonly world: Size;
  readonly camera = { x: 0, y: 0 };
  frame = 0;
  #random = Math.random;

  constructor(
    readonly scene: ActionScene,
    count = scene.actors,
  ) {
    const { zoom, world, screen = SCREEN } = scene;
    this.view = { width: Math.ceil(screen.width / zoom), height: Math.ceil(screen.height / zoom) };
    this.world = world ?? this.view;
    this.actors = Array.from({ length: count }, (_, index) => new Actor(index));
    this.restart(seededRandom());
  }

  /** Goes back to frame 0. The actors stay the same objects. */
  restart(random: () => number): void {
    const { lifetime } = this.scene;
    this.#random = random;
    for (const actor of this.actors) {
      this.#bear(actor);
      if (lifetime) actor.age = actor.index % lifetime;
    }
    this.frame = -1;
    this.step();
  }

  step(): void {
    const { scene, view, world, camera } = this;
    const travel = ++this.frame * (scene.cameraSpeed ?? 1);
    camera.x = Math.min(travel, world.width - view.width);
    camera.y = Math.min(travel, world.height - view.height) >> 1;
    for (const actor of this.actors) {
      if (++actor.age === scene.lifetime) this.#bear(actor);
      actor.x = wrap(actor.x + actor.dx, world.width);
      actor.y = wrap(actor.y + actor.dy, world.height);
      scene.grow?.(actor, this.#random, world);
    }
  }

  #bear(actor: Actor): void {
    const { world } = this;
    actor.x = this.#random() * world.width;
    actor.y = this.#random() * world.height;
    actor.age = 0;
    actor.life++;
    this.scene.born(actor, this.#random, world);
  }
}

const wrap = (value: number, size: number): number => ((value % size) + size) % size;

/** A linear congruential generator. */
function seededRandom(): () => number {
  let state = 7;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}
