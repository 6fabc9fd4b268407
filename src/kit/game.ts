// What every game sets up: canvas, camera, controls, sound and the loop. Read `#update` and `#draw`
// to see the order in which things happen.
import { Camera, Display, Input, Renderer, Speaker, Stage, Timers } from '../engine/index.ts';
import { startLoop } from '../engine/index.ts';
import type { Point, Scene, SceneSource, ScreenButton, Size, Sound } from '../engine/index.ts';
import { check, checkFunction, checkOptions } from './arguments.ts';
import { findMap, mapInAddress } from './chosen-map.ts';
import { UI_CONTROLS } from './controls.ts';
import { Follower, lendCamera } from './follower.ts';
import { Interrupted } from './interrupted.ts';
import { NoSceneNotice } from './no-scene.ts';
import { platformers } from './platformer/by-entity.ts';
import { SceneHooks } from './scene-hooks.ts';
import { Screens, worksUnder, type DrawHud, type Screen } from './screens.ts';

export interface GameSettings<Action extends string> {
  /** Each action, with the controls that do it. A game for the mouse alone needs none. */
  controls?: Record<Action, readonly string[]>;
  /** Loaded as soon as the browser allows sound. */
  sounds?: readonly Sound[];
  /** A fixed view, in art pixels, with bars around it. Without one, the game fills the window. */
  size?: Size;
  /** By default, the one with the id `view`. */
  canvas?: HTMLCanvasElement;
}

/** The debug tools, as the game meets them. */
export interface Debugger {
  /** While true, the game neither updates nor draws. */
  readonly paused: boolean;
  /** While true, the game leaves the camera alone, and the player stands still. */
  readonly freeCamera: boolean;
  beforeDraw(): void;
  /** Called on every frame, also while paused. */
  afterDraw(): void;
  /** Runs a step or a frame. It may keep an error from stopping the game. */
  guard(run: () => void): void;
}

/** Takes away what was added. */
type Remove = () => void;
type Update = (seconds: number) => void;

export class Game<Action extends string = string> {
  readonly display: Display;
  readonly renderer: Renderer;
  readonly camera = new Camera();
  readonly follower = new Follower();
  readonly stage = new Stage((scene) => this.#prepare(scene));
  readonly speaker: Speaker;
  /** The player's actions. They are at rest while a screen is open. */
  readonly input: Input<Action>;
  /** `input`, and those of the other players. */
  readonly inputs: Input<string>[] = [];
  readonly ui: Input<keyof typeof UI_CONTROLS>;
  /** These run on under menus. What happens in a map uses `scene.timers`. */
  readonly timers = new Timers();
  /** The on-screen buttons that were drawn in the last frame. */
  readonly buttons: (ScreenButton & { choose?(): unknown })[] = [];
  /** The map that the page's address asks for, as in ?map=meadow. The first `start` goes there. */
  readonly chosenMap = mapInAddress();
  /** While true, the world stands still. */
  paused = false;
  /** Does the pause menu open when the window loses the focus? */
  pausesOnBlur = true;
  debug: Debugger | undefined;
  /** What the first `start` was given. If a save changes that, the game starts afresh. */
  firstSource: SceneSource | undefined;

  readonly #screens = new Screens(this.stage);
  readonly #sceneHooks = new SceneHooks();
  readonly #steps = new Set<Update>();
  readonly #updates = new Set<Update>();
  readonly #huds = new Set<DrawHud>();
  readonly #notice = new NoSceneNotice();
  #frozenSeconds = 0;
  #wasDebugging = false;
  #starts = 0;
  /** Settles the promise of the last `start`, once the stage has had more than these arrivals. */
  #starting: { arrivals: number; resolve(): void; reject(error: Error): void } | undefined;
  /** Did the last `start` ask for a scene? */
  #wantsScene = false;
  /** What the game had set before its first `start`. Each later one goes back to it. */
  #firstView: Partial<Follower> = {};

  constructor(settings: GameSettings<Action> = {}) {
    checkOptions(settings, 'controls sounds size canvas', 'Game');
    const { controls, sounds, size, canvas = defaultCanvas() } = settings;
    this.display = new Display(canvas, size);
    this.renderer = new Renderer(canvas);
    this.speaker = new Speaker(sounds);
    this.input = this.addInput(controls ?? ({} as Record<Action, never>));
    this.ui = new Input(canvas, UI_CONTROLS, this.buttons);
    this.stage.onCrossing((from, to) => platformers.get(to)?.goOnFrom(platformers.get(from)));
  }

  /**
   * Starts the loop, and goes to a map, to the scene that a function gives, or to no scene. Each
   * later call starts anew: screens close, the pause ends, and the camera goes back to the player.
   * Resolves once the scene is there. A `start` that comes before that interrupts it.
   */
  start(source?: SceneSource): Promise<void> {
    const isSource = ['string', 'function', 'undefined'].includes(typeof source);
    check(isSource, "game.start needs a map's path, or a function that makes a scene", source);
    const isFirst = this.#starts++ === 0;
    if (isFirst) this.firstSource = source;
    if (isFirst) this.#startLoop();
    else this.#reset();
    const chosenMap = isFirst ? this.chosenMap : undefined;
    this.#wantsScene = Boolean(chosenMap ?? source);
    if (chosenMap) void this.#goToChosen(chosenMap);
    else if (source) void this.stage.goTo(source);
    else if (!isFirst) void this.stage.leave();
    else return Promise.resolve();
    return this.#nextArrival();
  }

  /** Controls for another player. */
  addInput<Other extends string>(controls: Record<Other, readonly string[]>): Input<Other> {
    const input = new Input(this.display.canvas, controls, this.buttons);
    this.inputs.push(input);
    return input;
  }

  /** Runs for each scene as it loads, and may be async. `stage.scene` is then still the old one. */
  onScene(prepare: (scene: Scene) => unknown): Remove {
    return add(this.#sceneHooks.hooks, prepare, 'game.onScene');
  }

  /** Runs before the world in every step: also under menus, while paused, and with no scene. */
  onStep(update: Update): Remove {
    return add(this.#steps, update, 'game.onStep');
  }

  /** Runs after each step in which the world has moved. */
  onUpdate(update: Update): Remove {
    return add(this.#updates, update, 'game.onUpdate');
  }

  /** Draws over the scene, once there is one, and under the screens. */
  onHud(draw: DrawHud): Remove {
    return add(this.#huds, draw, 'game.onHud');
  }

  /** Lets the scene in without waiting for the rest of the `onScene` hook that is running. */
  showScene(): void {
    this.#sceneHooks.stopWaiting();
  }

  /** Hit stop: holds the world for a moment. What is pressed meanwhile counts afterwards. */
  freeze(seconds: number): void {
    this.#frozenSeconds = Math.max(this.#frozenSeconds, seconds);
  }

  /** The top screen, if any is open. */
  get screen(): Screen | undefined {
    return this.screens.at(-1);
  }

  /** All that are open, back to front. */
  get screens(): readonly Screen[] {
    return this.#screens.list;
  }

  /** Opens a screen on top, or behind another. */
  open(screen: Screen, behind?: Screen): void {
    checkFunction(screen?.draw, "A screen's draw");
    if (screen.closeWith !== undefined) this.checkAction(screen.closeWith, 'closeWith');
    const top = this.screen;
    this.#screens.open(screen, behind);
    if (this.screen !== top) this.ui.consume();
  }

  close(screen = this.screen): void {
    if (screen && screen === this.screen) this.ui.consume();
    this.#screens.close((other) => other === screen);
  }

  closeAll(): void {
    this.ui.consume();
    this.#screens.close(() => true);
  }

  /** Is a screen keeping the player's actions from the game? */
  get blocked(): boolean {
    return this.#screens.blocksInput;
  }

  /** Is the player in control: not paused, and with no screen in the way? */
  get playing(): boolean {
    return !this.paused && !this.blocked;
  }

  /** Keeps this step's presses from the game until they are let go, since they have been used. */
  consumeInput(): void {
    for (const input of this.inputs) input.consume();
  }

  /** Throws unless one of the players has this action. */
  checkAction(action: string, caller: string): void {
    const actions = this.inputs.flatMap(({ bindings }) => Object.keys(bindings));
    check(actions.includes(action), `${caller} needs one of [${actions.join(', ')}]`, action);
  }

  /** What the mouse or finger points at, in the map's own coordinates, like an entity's x and y. */
  get pointer(): Point {
    return this.toMap(this.input.pointer);
  }

  /** From canvas pixels to the map's own coordinates. */
  toMap(onCanvas: Point): Point {
    const point = this.camera.toWorld(onCanvas);
    return this.stage.scene?.projection.worldToObject(point.x, point.y) ?? point;
  }

  /** From world pixels to HUD pixels. */
  toHud(point: Point, camera = this.camera): Point {
    const { x, y } = camera.toScreen(point);
    return { x: x / this.display.zoom, y: y / this.display.zoom };
  }

  #startLoop(): void {
    const { target, limits } = this.follower;
    this.#firstView = { target, limits };
    const run = (work: () => void): void => (this.debug ? this.debug.guard(work) : work());
    startLoop({
      update: (seconds) => run(() => this.#update(seconds)),
      draw: (alpha) => run(() => this.#draw(alpha)),
    });
    // Type `game` in the browser's console to look inside it.
    Object.assign(globalThis, { game: this });
  }

  #nextArrival(): Promise<void> {
    this.#starting?.reject(new Interrupted('The game was started anew.'));
    const arrival = new Promise<void>((resolve, reject) => {
      this.#starting = { arrivals: this.stage.arrivals, resolve, reject };
    });
    // Most games do not await it, and then an interruption concerns nobody.
    arrival.catch(() => {});
    return arrival;
  }

  #reset(): void {
    this.closeAll();
    this.paused = false;
    this.#frozenSeconds = 0;
    this.camera.shake(0, 0);
    Object.assign(this.follower, this.#firstView);
  }

  /** A game that starts anew meanwhile keeps the map that it has asked for. */
  async #goToChosen(likelyPath: string): Promise<void> {
    const path = await findMap(likelyPath);
    if (this.#starts === 1) await this.stage.goTo(path);
  }

  #prepare(scene: Scene): Promise<void> {
    // The hooks of a scene that has been given up may still be waiting for their dialogue.
    if (this.stage.travelling && this.#sceneHooks.isWaiting) {
      this.#screens.close(({ inScene }) => inScene);
    }
    return this.#sceneHooks.run(scene);
  }

  #update(seconds: number): void {
    const { stage, screen } = this;
    const isFrozen = this.#frozenSeconds > seconds / 2;
    this.#readInput(isFrozen);
    if (this.debug?.paused) return;

    this.#screens.followStage();
    this.#readShortcuts();
    this.#updateScreen(screen, seconds);
    this.timers.update(seconds);
    for (const step of [...this.#steps]) if (this.#steps.has(step)) step(seconds);

    const isStill = this.paused || this.#screens.stopsWorld;
    if (isFrozen) this.#frozenSeconds -= seconds;
    stage.paused = isStill || isFrozen;
    stage.update(seconds);
    if (this.#starting && stage.arrivals > this.#starting.arrivals) this.#starting.resolve();
    const hasMoved = stage.scene && !stage.paused && !stage.travelling;
    if (hasMoved) for (const update of this.#updates) update(seconds);
    if (!isStill) this.camera.update(seconds);
    this.follower.update(stage.player, hasMoved ? seconds : 0, stage.scene);

    const isEmpty = !stage.scene && !stage.travelling && !stage.failed && !this.#wantsScene;
    const hasHooks = this.#updates.size + this.#huds.size > 0;
    this.#notice.update(seconds, isEmpty && hasHooks && !this.#screens.stopsWorld);
  }

  #readInput(isFrozen: boolean): void {
    const { debug, ui } = this;
    // One step longer than the tool is open, so that the key that closed it is dropped too.
    const isDebugging = debug?.paused || this.#wasDebugging;
    this.#wasDebugging = debug?.paused ?? false;
    const listening = !isDebugging && !this.blocked && !debug?.freeCamera;
    ui.update(!isDebugging);
    for (const input of this.inputs) {
      if (isFrozen && listening) input.postpone();
      else input.update(listening);
    }
    const isForScreen = ui.pressed('confirm') || ui.pressed('back') || ui.pressed('point');
    if (this.blocked && isForScreen) this.consumeInput();
  }

  /** M and F, unless the game has a use for them. Confirm retries a first map that has failed. */
  #readShortcuts(): void {
    const { stage, ui } = this;
    const isFree = (key: string): boolean =>
      !this.inputs.some(({ bindings }) => Object.values(bindings).flat().includes(key));
    if (ui.pressed('mute') && isFree('KeyM')) this.speaker.muted = !this.speaker.muted;
    if (ui.pressed('fullscreen') && isFree('KeyF')) this.display.toggleFullscreen();
    if (stage.failed && !this.screen && ui.pressed('confirm')) void stage.reload();
  }

  /** `screen` was on top as the step began. One that has opened since waits for the next step. */
  #updateScreen(screen: Screen | undefined, seconds: number): void {
    const isPressed = (action: string): boolean =>
      action === this.ui.clicked?.action || this.inputs.some((it) => it.pressedAnyway(action));
    if (screen?.closeWith && isPressed(screen.closeWith)) this.close(screen);
    else this.buttons.find(({ action, choose }) => choose && isPressed(action))?.choose?.();
    if (screen === this.screen) screen?.update?.(seconds);
    if (screen !== this.screen) this.consumeInput();
  }

  #draw(alpha: number): void {
    const { display, camera, debug } = this;
    const { scene } = this.stage;
    display.fit();
    if (!debug?.paused) scene?.interpolate(alpha);
    if (debug?.freeCamera) lendCamera(camera);
    else if (scene) {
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
    const { display, screen, buttons } = this;
    const { context } = this.renderer;
    const drawHud = (draw: DrawHud): void => display.drawHud(context, (hud) => draw(context, hud));
    buttons.length = 0;
    if (scene) this.#huds.forEach(drawHud);
    if (this.blocked) {
      const stillWorks = buttons.filter(({ action }) => worksUnder(screen, action));
      buttons.splice(0, Infinity, ...stillWorks);
    }
    this.stage.drawCurtain(context);
    // Only the top one, so that a menu never shows through the menu that it has opened.
    drawHud((_, hud) => (screen ?? this.#notice).draw(context, hud));
    if (this.playing) for (const input of this.inputs) input.drawTouchStick(context);
  }
}

function add<Hook>(hooks: Set<Hook>, hook: Hook, caller: string): Remove {
  checkFunction(hook, caller);
  hooks.add(hook);
  return () => void hooks.delete(hook);
}

function defaultCanvas(): HTMLCanvasElement {
  return document.getElementById('view') as HTMLCanvasElement;
}
