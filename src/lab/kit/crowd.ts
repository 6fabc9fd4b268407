// Any number of villagers, each walking a circuit. Where they are depends only on the scene's time.
import { Sprite, type Entity, type Point, type Rect, type Scene } from '../../engine/index.ts';

const KINDS = ['villager', 'villager-girl', 'villager-baker', 'sheep', 'hen'];
/** Seconds from one update of the loop to the next. */
export const STEP = 1 / 60;
/** Pixels, and pixels a second. */
const RADIUS = 20;
const SPEED = 16;

/** The fractions of the multiples of an irrational number look random, and never bunch up. */
function scatter(index: number, irrational: number): number {
  return (index * irrational) % 1;
}

/** A sprite that walks in each direction. Unlike `entity.play`, these go by the scene's time alone. */
export class Walks {
  readonly #sprites: Sprite[];

  constructor(sprite: Sprite) {
    this.#sprites = ['left', 'right', 'up', 'down'].map((way) => {
      const animation = sprite.animations.get(`walk-${way}`) ?? sprite.animation;
      return new Sprite(sprite.frame, { ...sprite, animation });
    });
  }

  towards({ x, y }: Point): Sprite {
    const [left, right, up, down] = this.#sprites;
    if (Math.abs(x) > Math.abs(y)) return x < 0 ? left : right;
    return y < 0 ? up : down;
  }
}

export class Crowd {
  readonly members: Entity[] = [];

  static async kindsFrom(scene: Scene): Promise<Walks[]> {
    const sprites = KINDS.map((kind) => scene.tiles.load(`maps/tilesets/${kind}.tsx`));
    return (await Promise.all(sprites)).map((sprite) => new Walks(sprite));
  }

  /** `area` holds the middles of their circuits. */
  constructor(
    private readonly scene: Scene,
    private readonly kinds: Walks[],
    private readonly area: Rect,
  ) {}

  resize(count: number): void {
    const { members, kinds, scene } = this;
    for (const member of members.splice(count)) member.remove();
    while (members.length < count) members.push(scene.spawn(kinds[0].towards({ x: 0, y: 1 })));
  }

  /** Puts everyone in place. Shuffled, they all take the circuit of another at every step. */
  walk(isShuffled = false, time = this.scene.time): void {
    const { area, kinds } = this;
    const shuffle = isShuffled ? scatter(Math.round(time / STEP) + 1, Math.SQRT2) : 0;
    this.members.forEach((member, at) => {
      const way = at % 2 === 0 ? 1 : -1;
      const angle = at + (way * time * SPEED) / RADIUS;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      member.x = area.x + scatter(at + 1, 0.7548777) * area.width + cos * RADIUS;
      member.y = area.y + scatter(at + 1, 0.5698403 + shuffle) * area.height + sin * RADIUS;
      member.sprite = kinds[at % kinds.length].towards({ x: -sin * way, y: cos * way });
    });
  }
}
