// One night on the farm: the score, and what the player, the enemies and the shots share.
import { keepOnReload, Night, Particles, SaveSlot, Sprite } from 'pivot2d';
import type { Entity, Point, Scene } from 'pivot2d';
import { GAME_ID } from '../game-id.ts';

export const MOST_HEARTS = 5;

export const record = new SaveSlot(`${GAME_ID}/shooter`, { score: 0 });

type SpriteName = 'slime' | 'ghost' | 'jack' | 'king' | 'heart' | 'spark' | 'ember' | 'icon';
type Sprites = Record<SpriteName, Sprite>;

/** The numbers are tile ids, as Tiled shows them. */
export async function loadSprites({ tiles, art }: Scene): Promise<Sprites> {
  const creature = (id: number): Promise<Sprite> =>
    tiles.load('maps/tilesets/farm-creatures.tsx', id);
  // The build packs an image only if its path is written out in full.
  const picture = async (path: string): Promise<Sprite> =>
    new Sprite(await art.frame(path), { anchor: { x: 0.5, y: 0.5 } });
  return {
    slime: await creature(0),
    ghost: await creature(4),
    jack: await creature(8),
    heart: await creature(12),
    king: await tiles.load('maps/tilesets/farm-king.tsx'),
    spark: await picture('maps/images/farm/spark.png'),
    ember: await picture('maps/images/farm/ember.png'),
    icon: await picture('maps/images/farm/heart.png'),
  };
}

export class Farm {
  hearts = MOST_HEARTS;
  score = 0;
  /** From 1. */
  wave = 1;
  /** False while the farm only stands behind the title. */
  hasBegun = false;
  /** The scene's time until which nothing hurts. */
  safeUntil = 0;
  /** Sparks in a cast, casts in a second, and how many enemies a spark passes through. */
  readonly wand = { sparks: 1, rate: 6, pierce: 0 };
  /** Each living enemy, with the hits that it can still take. */
  readonly enemies = new Map<Entity, number>();

  readonly scene: Scene;
  readonly sprites: Sprites;
  readonly player: Entity;
  /** Where enemies come in. */
  readonly gates: Point[];
  readonly night: Night;
  readonly glitter: Particles;

  constructor(scene: Scene, sprites: Sprites) {
    const player = scene.findEntity({ className: 'player' });
    if (!player) throw new Error(`${scene.map.url} needs a tile object of class "player".`);
    this.gates = scene.areas.filter(({ className }) => className === 'gate');
    if (this.gates.length === 0) throw new Error(`${scene.map.url} needs a point of class "gate".`);
    this.scene = scene;
    this.sprites = sprites;
    this.player = player;
    this.night = new Night(scene);
    this.night.color = '#5c5ca8';
    this.glitter = this.particles(['#fff8e7', '#c5f0f2', '#7ccbe8']);
    keepOnReload('farm', this as Farm, ['hearts', 'score', 'wave', 'wand']);
  }

  /** A record is saved at once, so that it is kept however the night ends. */
  addScore(points: number): void {
    this.score += points;
    if (this.score > record.data.score) record.save({ score: this.score });
  }

  /** Bits that fly up, fall to the ground and shrink away. */
  particles(colors: string[], size = 3): Particles {
    const motion = { speed: 90, drag: 3, life: 0.6, height: 8, lift: 90, gravity: 320 };
    return new Particles(this.scene, { colors, size, shrink: true, ...motion });
  }
}
