// Holds the scene that is being played, and changes it for another: behind a fade for a door, or in
// place for a map that was edited. The old scene stays until the new one is wholly ready.
import { clearError, showError } from '../host/error-panel.ts';
import { drawLoadingBar } from '../host/loading-bar.ts';
import { apply } from '../math/matrix.ts';
import { MapError } from '../tiled/errors.ts';
import type { Area } from '../scene/area.ts';
import { Entity } from '../scene/entity.ts';
import { loadScene, type LoadOptions } from './load-scene.ts';
import { spotIn } from './spawn-at.ts';
import { Scene } from '../scene/scene.ts';

const FADE_SECONDS = 0.25;
/** A load that is quicker than this shows no bar, which would only flash. */
const SECONDS_BEFORE_BAR = 0.5;

/** Gives a scene its props and game code. It may yet be dropped, so change nothing outside it. */
export type Prepare = (scene: Scene) => void | Promise<void>;

interface Trip {
  url: string;
  arrival?: string;
  /** A reload of the current map: no fade, and the player stays put. */
  inPlace: boolean;
}

/** The current scene, and the way to the next. A map that fails to load shows its error. */
export class Stage {
  /** Undefined until the first map has loaded. */
  scene: Scene | undefined;
  /** The scene's entity of class `player`, if it has one. */
  player: Entity | undefined;
  /** The scene's map, as it was given to `goTo`. */
  url = '';
  /** While true, the scene stands still. Maps still load and fade in. */
  paused = false;

  readonly #prepare: Prepare;
  readonly #options: LoadOptions;
  /** The latest request. Those before it are dropped as they finish loading. */
  #pending: (Trip & { progress: number; seconds: number; loaded?: Scene }) | undefined;
  #lastTrip: Trip | undefined;
  /** From 0, clear, to 1. */
  #darkness = 1;

  constructor(prepare: Prepare = () => {}, { locator }: Pick<LoadOptions, 'locator'> = {}) {
    this.#prepare = prepare;
    this.#options = { locator };
  }

  /** True while it fades out and loads. The scene stands still meanwhile. */
  get travelling(): boolean {
    return this.#pending?.inPlace === false;
  }

  /**
   * Goes to a map, and puts its player on the object named `arrival`; a door that names none gives
   * ''. Resolves when the loading is over, well or badly. `update` then makes the change, in the dark.
   */
  goTo(url: string, arrival?: string): Promise<void> {
    return this.#start({ url, arrival, inPlace: false });
  }

  /** Loads the current map afresh. On the way to a map, or if none has loaded, starts that anew. */
  async reload(): Promise<void> {
    const again =
      this.scene && !this.travelling ? { url: this.url, inPlace: true } : this.#lastTrip;
    if (again) await this.#start(again);
  }

  /** Call once a step. It updates the scene too. */
  update(seconds: number): void {
    const darkening = this.travelling || !this.scene;
    const darkness = this.#darkness + (darkening ? seconds : -seconds) / FADE_SECONDS;
    this.#darkness = Math.min(Math.max(darkness, 0), 1);

    const trip = this.#pending;
    if (trip) trip.seconds += seconds;
    if (trip?.loaded && (trip.inPlace || this.#darkness === 1)) this.#arrive(trip, trip.loaded);

    // Ending the step even so keeps whoever was walking from trembling between two places.
    if (this.scene && (this.travelling || this.paused)) Scene.endStep(this.scene);
    else this.scene?.update(seconds);
  }

  /** Draws the fade and the loading bar, in canvas pixels. Call after the scene and the HUD. */
  drawCurtain(context: CanvasRenderingContext2D): void {
    if (this.#darkness === 0) return;
    context.fillStyle = `rgba(31, 26, 46, ${this.#darkness})`;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    const trip = this.#pending;
    if (trip && trip.seconds > SECONDS_BEFORE_BAR) drawLoadingBar(context, trip.progress);
  }

  async #start(request: Trip): Promise<void> {
    this.#pending?.loaded?.dispose();
    this.#lastTrip = request;
    this.#pending = { ...request, progress: 0, seconds: 0 };
    const trip = this.#pending;
    let scene: Scene | undefined;
    try {
      const onProgress = (fraction: number): number => (trip.progress = fraction);
      scene = await loadScene(trip.url, { ...this.#options, onProgress });
      const placePlayer = this.#awaitPlayer(scene, trip);
      if (trip === this.#pending) await this.#prepare(scene);
      placePlayer(playerOf(scene));
      if (trip.arrival !== undefined && this.player && !playerOf(scene)) {
        const problem = 'a door leads here, but it has no player.';
        throw new MapError(scene.map.url, `${problem} Add a tile object of class "player".`);
      }
      if (trip === this.#pending) trip.loaded = scene;
    } catch (error) {
      if (trip !== this.#pending) return;
      this.#pending = undefined;
      console.error(error);
      showError(error, () => void this.#start(request));
    } finally {
      if (!trip.loaded) scene?.dispose();
    }
  }

  #arrive(trip: Trip, scene: Scene): void {
    // Again, since the player may have walked on while the scene was being prepared.
    const player = playerOf(scene);
    if (trip.inPlace && player && this.player) moveTo(player, this.player);
    this.scene?.dispose();
    this.scene = scene;
    this.player = player;
    this.url = trip.url;
    this.#pending = undefined;
    clearError();
  }

  /**
   * Has the player put in its place, once, before any of its code runs: now if the map has one, or
   * else when `prepare` spawns it. The returned function does so for one that is still not there.
   */
  #awaitPlayer(scene: Scene, { arrival, inPlace }: Trip): (player?: Entity) => void {
    let place = arrival ? scene.findObject({ name: arrival }) : inPlace ? this.player : undefined;
    if (arrival && !place) {
      const remedy = `Add a point of that name, or change the door's "arrival" property.`;
      throw new MapError(scene.map.url, `nothing is named "${arrival}" to arrive at. ${remedy}`);
    }
    const placePlayer = (player?: Entity): void => {
      if (player && place) moveTo(player, place);
      place = undefined;
    };
    scene.define('player', placePlayer);
    return placePlayer;
  }
}

function moveTo(player: Entity, place: Entity | Area): void {
  const { scene } = player;
  const { x, y } = place instanceof Entity ? place : spotIn(place, player.sprite, scene);
  // x and y count from the offset of a layer, and the two may be in different layers.
  player.level = place.level;
  const [from, to] = [place.layer.offset, player.layer.offset];
  const shift = apply(scene.projection.offsetToObject, from.x - to.x, from.y - to.y);
  player.x = x + shift.x;
  player.y = y + shift.y;
  player.z = place instanceof Entity ? place.z : 0;
  // It stays on that level, even if the place lies on a ramp.
  player.level = place.level;
  // The first end notes the move, and the second that it is over: it is not drawn on its way.
  Scene.endStep(scene);
  Scene.endStep(scene);
}

function playerOf(scene: Scene): Entity | undefined {
  return scene.findEntity({ className: 'player' });
}
