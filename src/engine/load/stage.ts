// Holds the scene that is being played, and changes it for another: behind a fade for a door, at
// once at the edge of a map in a world, or in place for a map that was edited. The old scene stays
// until the new one is wholly ready.
import type { Art } from '../assets/art.ts';
import { locator as defaultLocator, type Locator } from '../assets/locator.ts';
import { checkFunction } from '../host/arguments.ts';
import { withCaller } from '../host/call-site.ts';
import { clearError, showError } from '../host/error-panel.ts';
import { drawLoadingBar } from '../host/loading-bar.ts';
import { retryStalled, stall } from '../host/network.ts';
import { publicPath } from '../host/site.ts';
import { clamp } from '../math/clamp.ts';
import type { Point } from '../math/rect.ts';
import { endMotions } from '../scene/changes.ts';
import type { Entity, SpawnSettings } from '../scene/entity.ts';
import { recordOf } from '../scene/records.ts';
import { Scene } from '../scene/scene.ts';
import type { Sprite } from '../scene/sprite.ts';
import { MapError } from '../tiled/errors.ts';
import { checkedArrival, placeFor, playerOf, takePlaceOf, type Arrival } from './arrival.ts';
import { loadScene, type LoadOptions } from './load-scene.ts';
import { Neighbours } from './neighbours.ts';
import { isWorldFile } from './read-world.ts';

const FADE_SECONDS = 0.25;
/** A load that is quicker than this shows no bar, which would only flash. */
const SECONDS_BEFORE_BAR = 0.5;
/** If a neighbouring map is not ready after this long, the scene stands still until it is. */
const SECONDS_OFF_THE_EDGE = 0.1;

/** The path of a map or of a world, or a function that makes a scene. */
export type SceneSource = string | (() => Scene | Promise<Scene>);

/** Gives a scene its props and game code. It may yet be dropped, so change nothing outside it. */
export type Prepare = (scene: Scene) => void | Promise<void>;

/** Gives the player of the next map what the player of the last one had. */
type HandOver = (from: Entity, to: Entity) => void;

/** What was asked for. */
interface Request {
  /** Undefined leads to no scene. */
  source: SceneSource | undefined;
  /** A reload and a walk have no fade, and keep the player where it is. */
  kind: 'fade' | 'reload' | 'walk';
  arrival?: Arrival;
  /** For a walk: from the old map's world pixels to the new one's. */
  shift?: Point;
  /** The player to spawn, if the scene has none of its own. */
  guest?: Guest;
}

/** A request that is being carried out. */
interface Trip extends Request {
  /** From 0 to 1. */
  progress: number;
  seconds: number;
  isReady: boolean;
  isStalled?: boolean;
  scene?: Scene;
}

/** A player that has walked in from another map, and the art of that map, which has its picture. */
interface Guest {
  sprite: Sprite;
  settings: SpawnSettings;
  art: Art;
  home: SceneSource | undefined;
}

/** The current scene, and the way to the next. A map that fails to load shows its error. */
export class Stage {
  /** Undefined until the first scene is ready, and after `leave`. */
  scene: Scene | undefined;
  /** While true, the scene stands still. Maps still load and fade in. */
  paused = false;
  /** Counts the changes of scene. */
  arrivals = 0;

  readonly #prepare: Prepare;
  readonly #prepared = new WeakSet<Scene>();
  readonly #locator: Locator;
  readonly #neighbours: Neighbours;
  readonly #onCrossing = new Set<HandOver>();
  #player: Entity | undefined;
  /** The request that would start the current scene anew. */
  #entry: Request | undefined;
  #lastRequest: Request | undefined;
  /** The latest trip. Those before it are dropped as they finish loading. */
  #trip: Trip | undefined;
  /** Was the player beyond the map's edge in the last step? One crossing starts one trip. */
  #wasOffTheEdge = false;
  /** Has the player been put at an arrival, in a scene that has taken no step since? */
  #hasJustArrived = false;
  /** True during that step. A door that the player arrives in must not send it on, perhaps for ever. */
  #areDoorsShut = false;
  /** From 0, clear, to 1. */
  #darkness = 1;

  constructor(prepare: Prepare = () => {}, options: Pick<LoadOptions, 'locator'> = {}) {
    this.#prepare = prepare;
    this.#locator = options.locator ?? defaultLocator;
    this.#neighbours = new Neighbours(this.#locator);
  }

  /** What the scene came from: its map's path, or the function that made it. */
  get source(): SceneSource | undefined {
    return this.#entry?.source;
  }

  /** The source that has the player. It differs from `source` if the player has walked in. */
  get home(): SceneSource | undefined {
    return this.#entry?.guest?.home ?? this.source;
  }

  /** The paths of the .world files that have been added. */
  get worlds(): string[] {
    return [...this.#neighbours.worlds];
  }

  /** The scene's map, or '' for a scene from code. It names no host, so a save can keep it. */
  get url(): string {
    return typeof this.source === 'string' ? publicPath(this.source) : '';
  }

  /** The scene's entity of class `player`, if it has one now. */
  get player(): Entity | undefined {
    const known = this.#player;
    if (known && !known.removed && known.scene === this.scene) return known;
    return (this.#player = this.scene && playerOf(this.scene));
  }
  set player(player: Entity | undefined) {
    this.#player = player;
  }

  /** True while it fades out and loads. The scene stands still meanwhile. */
  get travelling(): boolean {
    return this.#trip?.kind === 'fade';
  }

  /** Was a scene asked for, of which nothing came? */
  get failed(): boolean {
    return !this.scene && !this.#trip && this.#lastRequest?.source !== undefined;
  }

  /**
   * Goes to a scene, and puts its player at `arrival`; a door that names no place gives ''.
   * Resolves when the loading is over, well or badly. `update` then makes the change, in the dark.
   */
  goTo(source: SceneSource, arrival?: Arrival): Promise<void> {
    if (this.#areDoorsShut && arrival !== undefined) return Promise.resolve();
    const entry = this.#entry;
    if (entry && (source === this.url || source === this.source)) {
      // A map with no player of its own can only be started from where the player came in.
      arrival = checkedArrival(arrival) ?? (entry.guest && entry.arrival);
      return this.#start({ ...entry, arrival });
    }
    checkSource(source);
    // A point may lie in a map of a world that has no player of its own.
    const guest = typeof arrival === 'object' && this.worlds.length > 0 ? this.#guest() : undefined;
    return this.#start({ source, kind: 'fade', arrival: checkedArrival(arrival), guest });
  }

  /** Starts the current scene anew, with the player where it came in. */
  async restart(): Promise<void> {
    if (this.#entry) await this.#start(this.#entry);
  }

  /** Fades out to no scene, as for a title screen. */
  leave(): Promise<void> {
    return this.#start({ source: undefined, kind: 'fade' });
  }

  /** Makes the current scene afresh. On the way to a scene, or if there is none, starts that anew. */
  async reload(): Promise<void> {
    this.#neighbours.forget();
    if (this.#entry && !this.travelling) await this.#start({ ...this.#entry, kind: 'reload' });
    else if (this.#lastRequest) await this.#start(this.#lastRequest);
  }

  /** From now on, walking off the edge of one of this world's maps leads into its neighbour. */
  addWorld(path: string): Promise<void> {
    const added = this.#neighbours.addWorld(path);
    return withCaller(added.then(() => this.#neighbours.surround(this.scene)));
  }

  /** Runs as the player walks into the next map of a world, until the returned function is called. */
  onCrossing(handOver: HandOver): () => void {
    checkFunction(handOver, 'onCrossing');
    this.#onCrossing.add(handOver);
    return () => void this.#onCrossing.delete(handOver);
  }

  /** Call once a step. It updates the scene too. */
  update(seconds: number): void {
    const darkening = this.travelling || !this.scene;
    this.#darkness = clamp(this.#darkness + (darkening ? seconds : -seconds) / FADE_SECONDS, 0, 1);
    if (this.#trip) this.#wait(this.#trip, seconds);
    if (this.#trip?.isReady && (!this.travelling || this.#darkness === 1)) this.#arrive(this.#trip);

    const { scene } = this;
    const isWaiting = this.#trip?.kind === 'walk' && this.#trip.seconds > SECONDS_OFF_THE_EDGE;
    if (!scene) return;
    // Ending the step even so keeps whoever was walking from trembling between two places.
    if (this.travelling || this.paused || isWaiting) return endMotions(recordOf(scene));
    this.#areDoorsShut = this.#hasJustArrived;
    scene.update(seconds);
    this.#areDoorsShut = this.#hasJustArrived = false;
    this.#walkOn();
  }

  /** Draws the fade and the loading bar, in canvas pixels. Call after the scene and the HUD. */
  drawCurtain(context: CanvasRenderingContext2D): void {
    if (this.#darkness > 0) {
      context.fillStyle = `rgba(31, 26, 46, ${this.#darkness})`;
      context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    }
    const trip = this.#trip;
    const isSlow = trip && trip.kind !== 'reload' && trip.seconds > SECONDS_BEFORE_BAR;
    if (isSlow) drawLoadingBar(context, trip.progress);
  }

  /** A stalled download is made again for half a minute. The player hears of it after the first try. */
  #wait(trip: Trip, seconds: number): void {
    trip.seconds += seconds;
    const outage = trip.isReady ? undefined : stall();
    if (outage && !trip.isStalled) showError(outage, retryStalled);
    trip.isStalled = outage !== undefined;
  }

  /** Sets out for a neighbouring map, if the player has just walked into one. */
  #walkOn(): void {
    const { player } = this;
    if (!player || this.#trip) return;
    const next = this.#neighbours.enteredBy(player);
    if (next && !this.#wasOffTheEdge) {
      const shift = { x: -next.area.x, y: -next.area.y };
      void this.#start({ source: next.path, kind: 'walk', shift, guest: this.#guest() });
    }
    this.#wasOffTheEdge = next !== undefined;
  }

  /** The player, as another map would spawn it. */
  #guest(): Guest | undefined {
    return this.#entry?.guest ?? (this.player && guestFrom(this.player, this.source));
  }

  async #start(request: Request): Promise<void> {
    const replaced = this.#trip;
    this.#lastRequest = request;
    const trip: Trip = { ...request, progress: 0, seconds: 0, isReady: !request.source };
    this.#trip = trip;
    if (replaced?.isReady) this.#discard(replaced.scene);
    try {
      if (request.source) await withCaller(this.#load(trip, request.source));
      trip.isReady = trip === this.#trip;
    } catch (error) {
      if (trip !== this.#trip) return;
      this.#trip = undefined;
      // Something that `prepare` awaited was cancelled on purpose, such as a dialogue.
      if (error instanceof Error && error.name === 'AbortError') return;
      report(error, () => void this.#start(request));
    } finally {
      if (!trip.isReady) this.#discard(trip.scene);
    }
  }

  /** Gets the trip's scene, prepares it, and puts its player in place. */
  async #load(trip: Trip, source: SceneSource): Promise<void> {
    const scene = (trip.scene = await this.#sceneFrom(trip, source));
    // The player is placed once, before any of its code runs: now, or when `prepare` spawns it.
    let place = this.#placeFor(trip, scene);
    const placeOnce = (player: Entity | undefined): void => {
      if (!player) return;
      place?.(player);
      place = undefined;
    };
    scene.define('player', placeOnce);
    if (trip !== this.#trip) return;
    if (!this.#prepared.has(scene)) await this.#prepare(scene);
    this.#prepared.add(scene);

    if (playerOf(scene)) trip.guest = undefined;
    else if (trip.guest) scene.spawn(trip.guest.sprite, trip.guest.settings);
    placeOnce(playerOf(scene));
    if (trip.kind === 'fade' && trip.arrival !== undefined && this.player && !playerOf(scene)) {
      const problem = 'a door leads here, but it has no player.';
      throw new MapError(
        scene.map.url,
        `${problem} Add a tile object of class "player", or spawn one.`,
      );
    }
  }

  async #sceneFrom(trip: Trip, source: SceneSource): Promise<Scene> {
    if (typeof source === 'function') {
      const scene: unknown = await source();
      if (scene instanceof Scene) return scene;
      const problem = `The function that is to make a scene gave ${String(scene)}.`;
      throw new TypeError(`${problem} End it with "return scene".`);
    }
    const path = isWorldFile(source) ? await this.#neighbours.addWorld(source) : source;
    trip.source = path;
    const onProgress = (fraction: number): number => (trip.progress = fraction);
    return this.#neighbours.take(path) ?? loadScene(path, { locator: this.#locator, onProgress });
  }

  #placeFor(trip: Trip, scene: Scene): ((player: Entity) => void) | undefined {
    if (trip.kind === 'fade') return placeFor(scene, trip.arrival);
    const old = this.player;
    return old && ((player) => takePlaceOf(player, old, trip.shift));
  }

  #arrive(trip: Trip): void {
    const { scene, source, kind, guest } = trip;
    const player = scene && playerOf(scene);
    let { arrival } = trip;
    // Again, since the player may have walked on while the scene was being prepared.
    if (kind !== 'fade' && player && this.player) takePlaceOf(player, this.player, trip.shift);
    if (trip.shift && player && this.player) {
      this.#cross(this.player, player, trip.shift);
      arrival = checkedArrival(player);
    }

    const [old, oldGuest] = [this.scene, this.#entry?.guest];
    this.#hasJustArrived = kind === 'fade' && arrival !== undefined;
    this.scene = scene;
    this.arrivals++;
    this.#entry = scene && { source, kind: 'fade', arrival, guest };
    this.#trip = this.#player = undefined;
    this.#wasOffTheEdge = false;
    clearError();
    if (old !== scene) old?.dispose({ keepArt: old.art === guest?.art });
    if (oldGuest !== guest) oldGuest?.art.release();
    this.#neighbours.surround(scene).catch((error) => report(error, () => void this.reload()));
  }

  /** At a world's edge, the next map's player goes on as the last one left off. */
  #cross(from: Entity, to: Entity, shift: Point): void {
    to.flipX = from.flipX;
    // The old map is loaded again as a neighbour, but the player overhangs it already.
    this.#neighbours.join(to.scene, from.scene, shift);
    for (const handOver of this.#onCrossing) handOver(from, to);
  }

  /** Lets go of a scene that will not be shown. A function may have given the current one again. */
  #discard(scene: Scene | undefined): void {
    if (scene !== this.scene && scene !== this.#trip?.scene) scene?.dispose();
  }
}

function guestFrom(player: Entity, home: SceneSource | undefined): Guest {
  const { sprite, name, properties, body, scaleX, scaleY, scene } = player;
  const settings = { className: 'player', name, properties, body, scaleX, scaleY };
  return { sprite, settings, art: scene.art, home };
}

function checkSource(source: unknown): void {
  if (typeof source === 'function' || (typeof source === 'string' && source !== '')) return;
  const isScene = source instanceof Scene || source instanceof Promise;
  throw new TypeError(
    isScene
      ? 'Pass the function that makes the scene, so that it can be started anew: () => makeLevel().'
      : `A scene comes from a map's path or from a function, not from ${JSON.stringify(source)}.`,
  );
}

function report(error: unknown, retry: () => void): void {
  console.error(error);
  showError(error, retry);
}
