// What every game sets up: canvas, camera, controls, sound and the loop. Read `#update` and `#draw`
// to see the order in which things happen.
import { Camera, Display, Input, Renderer, Speaker, Stage, Timers } from '../engine/index.ts';
import { startLoop } from '../engine/index.ts';
import type { Point, Scene, ScreenButton, Size, Sound } from '../engine/index.ts';
import { UI_CONTROLS } from './controls.ts';
import { Follower } from './follower.ts';

export interface GameSettings<Action extends string> {
  /** Each action, with the controls that do it. */
  controls: Record<Action, readonly string[]>;
  /** Loaded as soon as the browser allows sound. */
  sounds?: readonly Sound[];
  /** A fixed view, in art pixels, with bars around it. Without one, the game fills the window. */
  size?: Size;
  /** By default, the one with the id `view`. */
  canvas?: HTMLCanvasElement;
}

/** Draws in HUD pixels, which are the size of the art's. 0, 0 is the top-left corner. */
export type DrawHud = (context: CanvasRenderingContext2D, size: Size) => void;

/** Something in front of the game, such as a menu. It reads the player from `game.ui`. */
export interface Screen {
  draw: DrawHud;
  /** Called each step while this is the top screen. */
  update?(seconds: number): void;
  /** Does the world move on behind it? */
  live?: boolean;
  /** Does the world move on, and `game.input` too? */
  playable?: boolean;
}

/** The debug tools, as the game meets them. */
export interface Debugger {
  readonly paused: boolean;
  readonly freeCamera: boolean;
  beforeDraw(): void;
  afterDraw(): void;
}

/** Takes away what was added. */
type Remove = () => void;

export class Game<Action extends string = string> {
  readonly display: Display;
  readonly renderer: Renderer;
  readonly camera = new Camera();
  readonly follower = new Follower();
  readonly stage = new Stage((scene) => this.#prepare(scene));
  readonly speaker: Speaker;
  /** The player's actions. They are at rest while a screen is open. */
  readonly input: Input<Action>;
  readonly ui: Input<keyof typeof UI_CONTROLS>;
  /** These run on under menus. What happens in a map uses `scene.timers`. */
  readonly timers = new Timers();
  /** The on-screen buttons that were drawn in the last frame. */
  readonly buttons: ScreenButton[] = [];
  /** The map that the page's address asks for, as in ?map=meadow. */
  readonly chosenMap = mapInAddress();
  /** While true, the world stands still. */
  paused = false;
  debug: Debugger | undefined;

  /** `input`, and those of the other players. */
  readonly inputs: Input<string>[] = [];
  readonly #gameKeys = new Set<string>();
  /** Back to front. */
  #screens: Screen[] = [];
  readonly #prepares = new Set<(scene: Scene) => unknown>();
  readonly #updates = new Set<(seconds: number) => void>();
  readonly #huds = new Set<DrawHud>();
  #frozenSeconds = 0;
  #wasDebugging = false;
  #started = false;

  constructor({ controls, sounds, size, canvas = defaultCanvas() }: GameSettings<Action>) {
    this.display = new Display(canvas, size);
    this.renderer = new Renderer(canvas);
    this.speaker = new Speaker(sounds);
    this.input = this.addInput(controls);
    this.ui = new Input(canvas, UI_CONTROLS, this.buttons);
  }

  /** Starts the loop, and goes to `map` if there is one. It may be called again, to start anew. */
  start(map?: string): void {
    const url = this.chosenMap ?? map;
    if (url) void this.stage.goTo(url);
    if (this.#started) return;
    this.#started = true;
    startLoop({ update: (seconds) => this.#update(seconds), draw: (alpha) => this.#draw(alpha) });
    // Type `game` in the browser's console to look inside it.
    Object.assign(globalThis, { game: this });
  }

  /** Controls for another player. */
  addInput<Other extends string>(controls: Record<Other, readonly string[]>): Input<Other> {
    const input = new Input(this.display.canvas, controls, this.buttons);
    this.inputs.push(input);
    for (const key of Object.values<readonly string[]>(controls).flat()) this.#gameKeys.add(key);
    return input;
  }

  /** Runs for each map as it loads, and may be async. `stage.scene` is then still the old one. */
  onScene(prepare: (scene: Scene) => unknown): Remove {
    return add(this.#prepares, prepare);
  }

  /** Runs after each step in which the world has moved. */
  onUpdate(update: (seconds: number) => void): Remove {
    return add(this.#updates, update);
  }

  /** Draws over the scene, once there is one, and under the screens. */
  onHud(draw: DrawHud): Remove {
    return add(this.#huds, draw);
  }

  /** Hit stop: holds the world for a moment. What is pressed meanwhile counts afterwards. */
  freeze(seconds: number): void {
    this.#frozenSeconds = Math.max(this.#frozenSeconds, seconds);
  }

  /** The top screen, if any is open. */
  get screen(): Screen | undefined {
    return this.#screens.at(-1);
  }

  open(screen: Screen): void {
    this.close(screen);
    this.#screens.push(screen);
  }

  close(screen = this.screen): void {
    this.#screens = this.#screens.filter((other) => other !== screen);
  }

  closeAll(): void {
    this.#screens = [];
  }

  /** Is the player in control: not paused, and with no screen in the way? */
  get playing(): boolean {
    return !this.paused && this.#screens.every((screen) => screen.playable);
  }

  /** What the mouse or finger points at, in the map's own coordinates, like an entity's x and y. */
  get pointer(): Point {
    const point = this.camera.toWorld(this.input.pointer);
    return this.stage.scene?.projection.worldToObject(point.x, point.y) ?? point;
  }

  /** From world pixels to HUD pixels. */
  toHud(point: Point, camera = this.camera): Point {
    const { x, y } = camera.toScreen(point);
    return { x: x / this.display.zoom, y: y / this.display.zoom };
  }

  async #prepare(scene: Scene): Promise<void> {
    for (const prepare of this.#prepares) await prepare(scene);
  }

  #update(seconds: number): void {
    const { stage, screen, debug } = this;
    // One step longer than the tool is open, so that the key that closed it is dropped too.
    const isDebugging = debug?.paused || this.#wasDebugging;
    this.#wasDebugging = debug?.paused ?? false;
    const isFrozen = this.#frozenSeconds > seconds / 2;
    const isBlocked = !this.#screens.every(({ playable }) => playable);
    const listening = !isDebugging && !isBlocked && !debug?.freeCamera;
    this.ui.update(!isDebugging);
    if (!(isFrozen && listening)) for (const input of this.inputs) input.update(listening);
    if (debug?.paused) return;

    this.#readShortcuts();
    this.timers.update(seconds);
    if (screen === this.screen) screen?.update?.(seconds);

    const isStill = this.paused || this.#screens.some(({ live, playable }) => !live && !playable);
    this.#frozenSeconds = isFrozen ? this.#frozenSeconds - seconds : this.#frozenSeconds;
    stage.paused = isStill || isFrozen;
    stage.update(seconds);
    const hasMoved = stage.scene && !stage.paused && !stage.travelling;
    if (hasMoved) for (const update of this.#updates) update(seconds);
    if (!isStill) this.camera.update(seconds);
    this.follower.update(stage.player, hasMoved ? seconds : 0);
  }

  /** M and F, unless the game has a use for them. */
  #readShortcuts(): void {
    const pressed = (action: 'mute' | 'fullscreen'): boolean =>
      this.ui.pressed(action) && !this.#gameKeys.has(UI_CONTROLS[action][0]);
    if (pressed('mute')) this.speaker.muted = !this.speaker.muted;
    if (pressed('fullscreen')) this.display.toggleFullscreen();
  }

  #draw(alpha: number): void {
    const { display, camera, debug } = this;
    const { scene } = this.stage;
    display.fit();
    if (!debug?.paused) scene?.interpolate(alpha);
    if (scene && !debug?.freeCamera) {
      this.follower.aim(camera, display, scene, debug?.paused ? undefined : alpha);
    }
    // A debug tool that is open draws the scene itself.
    if (!debug?.paused) {
      debug?.beforeDraw();
      if (scene) this.renderer.draw(scene, camera);
      this.#drawOver(scene);
    }
    debug?.afterDraw();
  }

  #drawOver(scene: Scene | undefined): void {
    const { display } = this;
    const { context } = this.renderer;
    this.buttons.length = 0;
    if (scene) {
      for (const draw of this.#huds) display.drawHud(context, (size) => draw(context, size));
    }
    this.stage.drawCurtain(context);
    // Only the top one, so that a menu never shows through the menu that it has opened.
    display.drawHud(context, (size) => this.screen?.draw(context, size));
    if (this.playing) for (const input of this.inputs) input.drawTouchStick(context);
  }
}

function add<Hook>(hooks: Set<Hook>, hook: Hook): Remove {
  hooks.add(hook);
  return () => void hooks.delete(hook);
}

function defaultCanvas(): HTMLCanvasElement {
  return document.getElementById('view') as HTMLCanvasElement;
}

function mapInAddress(): string | undefined {
  const name = new URLSearchParams(location.search).get('map');
  if (!name) return undefined;
  return /\.(tmx|tmj|json)$/.test(name) ? `maps/${name}` : `maps/${name}.tmx`;
}
