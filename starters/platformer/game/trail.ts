// One run along the trail: the score, and what the player, the enemies and the things share.
import { keepOnReload, Night, Particles, Platformer, SaveSlot } from 'pivot2d';
import type { Entity, Point, Scene } from 'pivot2d';
import { GAME_ID } from '../game-id.ts';

export const MOST_HEARTS = 3;

export const record = new SaveSlot(`${GAME_ID}/platformer`, { acorns: 0 });

export class Trail {
  hearts = MOST_HEARTS;
  /** The ids of the acorns that have been gathered. */
  gathered = new Set<number>();
  allAcorns = 0;
  /** How long the player has been running. */
  seconds = 0;
  /** Where the player comes back after a fall. */
  checkpoint: Point;
  /** The scene's time until which nothing hurts. */
  safeUntil = 0;

  readonly scene: Scene;
  readonly player: Entity;
  readonly body: Platformer;
  readonly night: Night;
  readonly dust: Particles;
  readonly glitter: Particles;
  readonly drops: Particles;

  constructor(scene: Scene) {
    const player = scene.findEntity({ className: 'player' });
    if (!player) throw new Error(`${scene.map.url} needs a tile object of class "player".`);
    this.scene = scene;
    this.player = player;
    this.body = new Platformer(player, { speed: 110, jumpHeight: 58 });
    this.checkpoint = { x: player.x, y: player.y };
    this.night = new Night(scene);
    this.night.color = '#5a5aa8';

    const upwards = { angle: -90, shrink: true };
    const dust = { colors: ['#f0dba6', '#fff8e7'], size: 3, speed: 40, life: 0.4, drag: 4 };
    const glitter = { colors: ['#f7cf55', '#fff8e7'], size: 3, speed: 110, drag: 4, height: 8 };
    const drops = { colors: ['#c5f0f2', '#7ccbe8'], size: 4, speed: 210, life: 0.8, fall: 500 };
    this.dust = new Particles(scene, { ...upwards, ...dust, spread: 170 });
    this.glitter = new Particles(scene, { ...upwards, ...glitter });
    this.drops = new Particles(scene, { ...upwards, ...drops, spread: 50 });

    keepOnReload('trail', this as Trail, ['hearts', 'gathered', 'seconds', 'checkpoint']);
    // The code may have been saved just as the player fainted.
    this.hearts ||= MOST_HEARTS;
  }

  get acorns(): number {
    return this.gathered.size;
  }

  gather(acorn: Entity): void {
    this.gathered.add(acorn.id);
    if (this.acorns > record.data.acorns) record.save({ acorns: this.acorns });
  }

  /** Makes an entity something to pass through, and calls `touch` when the player does. */
  onTouch(entity: Entity, touch: () => void): void {
    entity.solid = false;
    entity.onEnter((other) => other === this.player && touch());
  }
}
