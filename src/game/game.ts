// The sample game, Lost and Found. This file ties its parts together; start reading at `prepare`.
import { Input, placeProps, Speaker, Stage, Timers } from '../engine/index.ts';
import type { Camera, Display, Point, Scene } from '../engine/index.ts';
import { CONTROLS, type Action } from './controls.ts';
import { elder } from './elder.ts';
import { buttonAt } from './hud.ts';
import { bringPets, lostPet } from './pets.ts';
import { player } from './player.ts';
import { namedProps } from './props.ts';
import { Quest } from './quest.ts';
import { EFFECTS, MUSIC } from './sounds.ts';
import { START_MAP } from './start-map.ts';
import { STILL } from './walking.ts';
import { pace, wander } from './wanderers.ts';
import { Words } from './words.ts';

export class Game {
  readonly stage = new Stage((scene) => this.#prepare(scene));
  readonly input: Input<Action>;
  readonly speaker = new Speaker(Object.values(EFFECTS));
  /** For the HUD. What happens in a map uses `scene.timers`, which end with the scene. */
  readonly timers = new Timers();
  words = new Words(this.speaker);
  quest = new Quest();
  /** The title or the ending. `shown` goes from 0 to 1 as it comes in. */
  card: { name: 'title' | 'ending'; shown: number } | undefined;
  walkingAllowed = true;

  /** 1, 2 or 3. At 3, the zoom is the one that suits the window. */
  #closeness = 3;
  readonly #chosenMap = new URLSearchParams(location.search).get('map');

  constructor(
    readonly display: Display,
    readonly camera: Camera,
  ) {
    this.input = new Input(display.canvas, CONTROLS);
    if (!this.#chosenMap) this.card = { name: 'title', shown: 1 };
  }

  /** Runs for each map as it loads. One line gives a Tiled class its code. */
  async #prepare(scene: Scene): Promise<void> {
    await placeProps(scene, namedProps());
    const hasQuest = scene.entities.some((it) => it.className === 'elder' || it.properties.lost);
    if (hasQuest) await bringPets(scene, this);

    scene.define('player', (it) => player(it, this));
    scene.define('elder', (it) => elder(it, this));
    scene.define('villager', (it) => (it.name === 'bridge-walker' ? pace(it) : wander(it)));
    scene.define('animal', (it) => (it.properties.lost ? lostPet(it, this) : wander(it)));
  }

  start(): void {
    const name = this.#chosenMap || START_MAP;
    void this.stage.goTo(`maps/${name}${/\.(tmx|tmj|json)$/.test(name) ? '' : '.tmx'}`);
    this.speaker.playMusic(MUSIC, 0.35);
  }

  /** Where the player wants to go, on the screen. */
  get steering(): Point {
    const allowed = this.walkingAllowed && this.quest.phase !== 'ended';
    return allowed ? this.input.direction('left', 'right', 'up', 'down') : STILL;
  }

  update(seconds: number): void {
    this.input.update();
    this.#readButtons();
    this.#updateCard();
    this.stage.update(seconds);
    this.timers.update(seconds);
    this.words.update(seconds);
    this.camera.update(seconds);
    if (this.quest.phase === 'searching') this.quest.seconds += seconds;
  }

  /** Follows the player. A map without one is seen from its middle. */
  aimCamera(): void {
    const { camera, display, stage } = this;
    camera.width = display.canvas.width;
    camera.height = display.canvas.height;
    camera.zoom = this.#zoom;
    if (stage.scene) camera.follow((stage.player ?? stage.scene).bounds, stage.scene.bounds);
  }

  showEnding(): void {
    this.card = { name: 'ending', shown: 0 };
    this.timers.tween(this.card, { shown: 1 }, 1.5);
  }

  get #zoom(): number {
    return Math.max(1, Math.round((this.display.zoom * this.#closeness) / 3));
  }

  #readButtons(): void {
    const { input, speaker, display } = this;
    // On release, since only a finished tap lets a page go fullscreen.
    const tapped = input.released('tap') && buttonAt(input.pointer, display);
    if (input.pressed('mute') || tapped === 'mute') speaker.muted = !speaker.muted;
    if (input.pressed('fullscreen') || tapped === 'fullscreen') display.toggleFullscreen();
    for (const closeness of [1, 2, 3] as const) {
      if (!input.pressed(`zoom${closeness}`)) continue;
      this.#closeness = closeness;
      this.camera.zoom = this.#zoom;
    }
  }

  #updateCard(): void {
    const { card, input, steering } = this;
    if (card?.shown !== 1 || !this.stage.scene) return;
    const onButton = input.pressed('tap') && buttonAt(input.pointer, this.display);
    const confirmed = input.pressed('confirm') && !onButton;
    if (card.name === 'ending' && confirmed) this.#playAgain();
    if (card.name === 'title' && (confirmed || steering.x || steering.y)) {
      this.timers.tween(card, { shown: 0 }, 0.4, { onEnd: () => (this.card = undefined) });
    }
  }

  #playAgain(): void {
    this.quest = new Quest();
    this.words = new Words(this.speaker);
    this.card = undefined;
    this.start();
  }
}
