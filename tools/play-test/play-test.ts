// What a test can do with a running game.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { vi } from 'vitest';
import type { Point } from '../../src/engine/index.ts';
import { Random } from '../../src/engine/math/random.ts';
import type { Game } from '../../src/kit/index.ts';
import { Actions, startedGame } from './actions.ts';
import type { PlayedSound } from './audio.ts';
import { runToRest, untilLoaded } from './background.ts';
import { Devices } from './devices.ts';
import { IdleClock } from './idle.ts';
import { importAgain } from './imports.ts';
import { mash } from './mash.ts';
import { Server, type Files, type Network } from './network.ts';
import { Page, type Device } from './page.ts';
import { findText, nameOf, oneLine, type Place } from './places.ts';
import { importEngine, Screen, type ShownText } from './screen.ts';

export interface PlayOptions extends Partial<Device> {
  /** The same seed gives the same `Math.random`, and the same `mash`. */
  seed?: number;
  /** What follows the host in the page's address, such as '?map=forest'. */
  address?: string;
  /** What `localStorage` holds at the start. */
  storage?: Record<string, string>;
  /** Files that are served as if they were in public/. */
  files?: Files;
  network?: Network;
  /** An error that the game shows on the page fails the test, unless this is set. */
  allowErrors?: boolean;
}

/** An action of the game, one of the menus such as 'confirm', or a control such as 'PadA'. */
type Controls = string | readonly string[];

export interface Finger {
  moveTo(place: Place): Promise<void>;
  lift(): Promise<void>;
}

/** What is made anew each time that the page loads. */
interface Visit {
  page: Page;
  screen: Screen;
  devices: Devices;
  actions: Actions;
}

const STEPS_A_SECOND = 60;
/** Painting now and then is enough to find drawing code that throws. */
const STEPS_BETWEEN_PAINTS = 300;
/** A map has faded in by then. */
const STEPS_TO_START = 30;
/** A menu ignores a press that comes sooner than a player could read it. */
const SECONDS_TO_READ = 0.5;

export class PlayTest<Module> {
  /** What `load` gave. */
  module!: Module;
  /** What has been pressed so far, and when. */
  readonly log: string[] = [];
  readonly seed: number;

  readonly #load: () => Module | Promise<Module>;
  readonly #options: PlayOptions;
  readonly #server: Server;
  readonly #gameRandom: Random;
  readonly #mashRandom: Random;
  readonly #idle = new IdleClock(() => this.#nextFrame());
  #visit: Visit | undefined;
  #steps = 0;

  constructor(load: () => Module | Promise<Module>, options: PlayOptions) {
    this.#load = load;
    this.#options = options;
    this.#server = new Server(options.network ?? 'online', options.files ?? {});
    this.seed = options.seed ?? 1;
    this.#gameRandom = new Random(this.seed);
    this.#mashRandom = new Random(`mash ${this.seed}`);
  }

  /** The kit's `Game`, once it has been started. */
  get game(): Game {
    const game = startedGame();
    if (!game) throw new Error('No game has been started. Call game.start(), or export `start`.');
    return game;
  }

  /** How long the test has been playing. */
  get seconds(): number {
    return this.#steps / STEPS_A_SECOND;
  }

  /** Set it to make requests fail: 'offline', 'stalled', a status, or a function of the path. */
  set network(network: Network) {
    this.#note(`network ${String(network)}`);
    this.#server.network = network;
    this.#open.page.setOnline(network !== 'offline');
  }

  /** The path of every file that the game has asked for. */
  get requests(): string[] {
    return this.#server.requests;
  }

  /** Every sound that has been started since the page loaded. */
  get sounds(): PlayedSound[] {
    return this.#open.page.sounds;
  }

  // Time.

  /** Without a number, it waits for one step. */
  async wait(seconds = 1 / STEPS_A_SECOND): Promise<void> {
    for (let left = Math.round(seconds * STEPS_A_SECOND); left > 0; left--) await this.#step();
  }

  /** Waits until a function gives something true, or until a text is on the screen. */
  async until(condition: string | (() => unknown), seconds = 10): Promise<void> {
    const isMet = typeof condition === 'string' ? () => this.#shows(condition) : condition;
    const awaited = oneLine(String(condition)).slice(0, 200);
    const failure = new Error(`After ${seconds} s, the test still waits for: ${awaited}`);
    for (let left = Math.round(seconds * STEPS_A_SECOND); !(await isMet()); left--) {
      if (left <= 0) throw failure;
      await this.#step();
    }
  }

  // Keys and pads.

  /** Presses for one step, and lets go for one. */
  async press(controls: Controls): Promise<void> {
    await this.hold(controls, 1 / STEPS_A_SECOND);
    await this.#step();
  }

  /** Holds for some seconds, or until a function gives something true. Then lets go. */
  async hold(controls: Controls, time: number | (() => unknown), seconds?: number): Promise<void> {
    this.down(controls);
    await (typeof time === 'number' ? this.wait(time) : this.until(time, seconds));
    this.up(controls);
  }

  /** Holds until `up` is called. No time passes. */
  down(controls: Controls): void {
    for (const name of [controls].flat()) this.#open.actions.set(name, true);
  }

  /** Without an argument, it lets go of everything. */
  up(controls: Controls = this.#open.actions.held): void {
    for (const name of [controls].flat()) this.#open.actions.set(name, false);
  }

  /** Holds these, and lets go of all others. It skips what is false: `[isLate && 'jump']`. */
  holdOnly(controls: readonly (string | false | 0 | undefined)[]): void {
    const wanted = controls.filter((name) => typeof name === 'string');
    this.up(this.#open.actions.held.filter((name) => !wanted.includes(name)));
    this.down(wanted);
  }

  /**
   * Presses, holds and lets go at random. Without a list, it uses all actions of the game and of
   * its menus, and also clicks or touches anywhere.
   */
  async mash(seconds: number, controls?: readonly string[]): Promise<void> {
    const names = controls ?? this.#open.actions.names;
    await mash(this, this.#mashRandom, { seconds, names, points: !controls });
  }

  // The mouse and fingers.

  /** Moves the mouse. */
  async point(place: Place): Promise<void> {
    this.#open.devices.mouse.moveTo(this.#pointAt('point at', place));
    await this.#step();
  }

  /** Clicks, or taps on a touch screen. It first waits for a text to show, and reads it. */
  async click(place: Place): Promise<void> {
    if (typeof place === 'string') {
      await this.until(place);
      await this.wait(SECONDS_TO_READ);
    }
    const element = typeof place === 'string' && findText(this.texts(), place)?.element;
    if (!element) return (await this.#pressAt(place, this.#open.page.device.touch)).lift();
    this.#note(`click "${place}"`);
    await this.#idle.during(() => runToRest(() => element.click()));
    await this.#step();
  }

  /** Drags in a straight line, with the mouse or, on a touch screen, with a finger. */
  async drag(from: Place, to: Place, seconds = 0.2): Promise<void> {
    const [start, end] = [this.#pointOf(from), this.#pointOf(to)];
    const { touch } = this.#open.page.device;
    const pointer = touch ? this.#open.devices.newFinger() : this.#open.devices.mouse;
    const finger = await this.#pressAt(start, touch, pointer);
    this.#note(`drag to ${nameOf(end)}`);
    const steps = Math.max(1, Math.round(seconds * STEPS_A_SECOND));
    for (let step = 1; step <= steps; step++) {
      const between = (a: number, b: number): number => a + ((b - a) * step) / steps;
      pointer.moveTo({ x: between(start.x, end.x), y: between(start.y, end.y) });
      await this.#step();
    }
    await finger.lift();
  }

  /** Puts one more finger on the screen, and leaves it there. */
  touch(place: Place): Promise<Finger> {
    return this.#pressAt(place, true);
  }

  /** Turns the mouse wheel. A notch towards the player is 100. */
  async wheel(pixels: number): Promise<void> {
    this.#note(`wheel ${pixels}`);
    this.#open.devices.mouse.turnWheel(pixels);
    await this.#step();
  }

  /** Where a point of the map is in the window. It is given like an entity's x and y. */
  onScreen({ x, y }: Point): Point {
    const { camera, stage } = this.game;
    const world = stage.scene?.projection.objectToWorld(x, y) ?? { x, y };
    return this.#open.screen.toWindow(camera.toScreen(world));
  }

  // The screen.

  /** All text on the screen, as one line. */
  text(): string {
    return oneLine(
      this.texts()
        .map(({ text }) => text)
        .join(' '),
    );
  }

  /** Each text on the screen, with its rectangle in the window. */
  texts(): ShownText[] {
    const { page, screen } = this.#open;
    return screen.read(() => page.repeatFrame());
  }

  /** The screen as a PNG file, which is also saved if a path is given. */
  picture(path?: string): Buffer {
    this.#paint();
    const png = this.#open.screen.png();
    if (path) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, png);
    }
    return png;
  }

  // The window.

  async resize(width: number, height: number): Promise<void> {
    this.#note(`resize to ${width} x ${height}`);
    this.#open.page.resize({ width, height });
    await this.#step();
  }

  /** Goes to another tab for a while, and comes back. */
  async leave(seconds = 1): Promise<void> {
    this.#note(`leave for ${seconds} s`);
    this.#open.page.setHidden(true);
    await this.wait(seconds);
    this.#open.page.setHidden(false);
    await this.#step();
  }

  /** Loads the page anew. Only saves are kept: `game` and `module` are new ones afterwards. */
  reload(): Promise<void> {
    return this.#idle.during(() => this.#loadPage());
  }

  /** Stops the game. `playTest` does this when the test ends. */
  async close(): Promise<void> {
    await this.#idle.stop().finally(() => this.#closePage());
  }

  async #loadPage(): Promise<void> {
    const { width = 854, height = 480, pixelRatio = 1, touch = false } = this.#options;
    const last = this.#visit?.page;
    const device = last?.device ?? { width, height, pixelRatio, touch };
    const storage = last?.storage ?? this.#options.storage ?? {};
    const address = last ? location.href : (this.#options.address ?? '');
    await this.#closePage();
    this.#note('load the page');
    const engine = await importEngine();
    const random = (): number => this.#gameRandom.next();
    const page = new Page({ device, address, storage, server: this.#server, random });
    const screen = new Screen(engine);
    const devices = new Devices(page, screen.canvas);
    const actions = new Actions(devices, (deed) => this.#note(deed));
    this.#visit = { page, screen, devices, actions };

    const loading = (async () => {
      await importAgain();
      this.module = await this.#load();
      void (this.module as { start?: () => unknown } | undefined)?.start?.();
    })();
    await untilLoaded(loading, page.loopStarted);
    await runToRest(() => page.repeatFrame());
    for (let step = 0; step < STEPS_TO_START; step++) await this.#nextFrame();
  }

  async #closePage(): Promise<void> {
    const page = this.#visit?.page;
    this.#visit = undefined;
    await page?.close();
    vi.resetModules();
  }

  get #open(): Visit {
    if (!this.#visit) throw new Error('This play test is over. Is an `await` missing?');
    return this.#visit;
  }

  #step(): Promise<void> {
    return this.#idle.during(() => this.#nextFrame());
  }

  async #nextFrame(): Promise<void> {
    const { page } = this.#open;
    await runToRest(() => page.nextFrame());
    if (++this.#steps % STEPS_BETWEEN_PAINTS === 0) this.#paint();
    if (page.wantsReload) return this.#loadPage();
    if (this.#options.allowErrors) return;
    page.throwUncaught();
    const panel = document.getElementById('error-panel');
    if (panel) throw new Error(`The game shows an error: ${panel.textContent}`);
  }

  #paint(): void {
    const { page, screen } = this.#open;
    screen.paint(() => page.repeatFrame());
  }

  #note(deed: string): void {
    this.log.push(`${this.seconds.toFixed(2).padStart(8)} s  ${deed}`);
  }

  async #pressAt(
    place: Place,
    isFinger: boolean,
    pointer = isFinger ? this.#open.devices.newFinger() : this.#open.devices.mouse,
  ): Promise<Finger> {
    pointer.moveTo(this.#pointAt(isFinger ? 'touch' : 'click', place));
    pointer.setButton(0, true);
    await this.#step();
    return {
      moveTo: async (next) => {
        pointer.moveTo(this.#pointAt('slide to', next));
        await this.#step();
      },
      lift: async () => {
        if (isFinger) this.#note(`lift the finger at ${nameOf(pointer.place)}`);
        pointer.setButton(0, false);
        await this.#step();
      },
    };
  }

  /** The game learns what is under the pointer from the last frame that was painted. */
  #pointAt(deed: string, place: Place): Point {
    this.#paint();
    const point = this.#pointOf(place);
    this.#note(`${deed} ${nameOf(place)}`);
    if (point.x < 0 || point.y < 0 || point.x > innerWidth || point.y > innerHeight) {
      throw new Error(`Cannot ${deed} ${nameOf(place)}, which is outside the window.`);
    }
    return point;
  }

  #pointOf(place: Place): Point {
    if (typeof place !== 'string' && !('scene' in place)) return place;
    const area = typeof place === 'string' ? findText(this.texts(), place) : place.bounds;
    if (!area) throw new Error(`${nameOf(place)} is not on the screen, which says: ${this.text()}`);
    const middle = { x: area.x + area.width / 2, y: area.y + area.height / 2 };
    if (typeof place === 'string') return middle;
    return this.#open.screen.toWindow(this.game.camera.toScreen(middle));
  }

  #shows(words: string): boolean {
    return this.text().includes(oneLine(words));
  }
}
