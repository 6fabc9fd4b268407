// What a test can do with a running game.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { vi } from 'vitest';
import { checkControlNames } from '../../src/engine/host/control-names.ts';
import type { Entity, Point } from '../../src/engine/index.ts';
import type { Game } from '../../src/kit/index.ts';
import type { PlayedSound } from './audio.ts';
import { runToRest } from './background.ts';
import { Devices } from './devices.ts';
import { Server, type Files, type Network } from './network.ts';
import { Page, type Device } from './page.ts';
import { Screen, type ShownText } from './screen.ts';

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

/** Some text on the screen, an entity, or a point of the window in CSS pixels. */
export type Place = string | Entity | Point;

/** An action of the game, one of the menus such as 'confirm', or a control such as 'PadA'. */
type Controls = string | readonly string[];

export interface Finger {
  moveTo(place: Place): Promise<void>;
  lift(): Promise<void>;
}

const STEPS_A_SECOND = 60;
/** Painting now and then is enough to find drawing code that throws. */
const STEPS_BETWEEN_PAINTS = 300;
/** Seconds. A map has faded in by then. */
const LONGEST_START = 0.5;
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
  readonly #gameRandom: () => number;
  readonly #mashRandom: () => number;
  readonly #held = new Set<string>();
  #visit: { page: Page; screen: Screen; devices: Devices } | undefined;
  #page: Page | undefined;
  #bindings: Record<string, readonly string[]>[] = [];
  #steps = 0;

  constructor(load: () => Module | Promise<Module>, options: PlayOptions) {
    this.#load = load;
    this.#options = options;
    this.#server = new Server(options.network ?? 'online', options.files ?? {});
    this.seed = options.seed ?? 1;
    this.#gameRandom = seeded(this.seed);
    this.#mashRandom = seeded(~this.seed);
  }

  /** The kit's `Game`, once it has been started. */
  get game(): Game {
    const { game } = globalThis as { game?: Game };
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
  }

  /** The path of every file that the game has asked for. */
  get requests(): string[] {
    return this.#server.requests;
  }

  /** Every sound that has been started since the page loaded. */
  get sounds(): PlayedSound[] {
    return this.#open.page.sounds;
  }

  /** What `navigator.getGamepads` gives. Using a pad's control plugs one in. */
  get pads(): (Gamepad | null)[] {
    return this.#open.page.pads;
  }

  // Time.

  /** Without a number, it waits for one step. */
  async wait(seconds = 1 / STEPS_A_SECOND): Promise<void> {
    for (let left = Math.round(seconds * STEPS_A_SECOND); left > 0; left--) await this.#step();
  }

  /** Waits until a function gives something true, or until a text is on the screen. */
  async until(condition: string | (() => unknown), seconds = 10): Promise<void> {
    const isMet = typeof condition === 'string' ? () => this.#shows(condition) : condition;
    const failure = new Error(`After ${seconds} s, the test still waits for: ${String(condition)}`);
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
    for (const name of [controls].flat()) this.#set(name, true);
  }

  /** Without an argument, it lets go of everything. */
  up(controls: Controls = [...this.#held]): void {
    for (const name of [controls].flat()) this.#set(name, false);
  }

  /** Holds these, and lets go of all others. It skips what is false: `[isLate && 'jump']`. */
  holdOnly(controls: readonly (string | false | 0 | undefined)[]): void {
    const wanted = controls.filter((name) => typeof name === 'string');
    this.up([...this.#held].filter((name) => !wanted.includes(name)));
    this.down(wanted);
  }

  /**
   * Presses, holds and lets go at random. Without a list, it uses all actions of the game and of
   * its menus, and also clicks or touches anywhere.
   */
  async mash(seconds: number, controls?: readonly string[]): Promise<void> {
    const random = this.#mashRandom;
    const names = controls ?? [...new Set(this.#bindings.flatMap(Object.keys))];
    const usable = names.filter((name) => this.#controlFor(name));
    const anywhere = (): Point => ({ x: random() * innerWidth, y: random() * innerHeight });
    const end = this.seconds + seconds;
    while (this.seconds < end) {
      const name = usable[Math.floor(random() * usable.length)];
      const choice = controls ? random() * 0.9 : random();
      if (choice < 0.5) this.#set(name, !this.#held.has(name));
      else if (choice < 0.8) await this.press(name);
      else if (choice < 0.9) this.up();
      else if (choice < 0.95) await this.click(anywhere());
      else await this.drag(anywhere(), anywhere(), random());
      await this.wait(Math.max(random() ** 2 / 2, 1 / STEPS_A_SECOND));
    }
    this.up();
    await this.#step();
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
    const element = typeof place === 'string' && this.#find(place)?.element;
    if (!element) return (await this.#pressAt(place, this.#open.page.device.touch)).lift();
    this.#note(`click "${place}"`);
    await runToRest(() => element.click());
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

  /** All text on the screen, with one space for each line break, so that wrapping does not matter. */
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
  async reload(): Promise<void> {
    const { width = 854, height = 480, pixelRatio = 1, touch = false } = this.#options;
    const device = this.#page?.device ?? { width, height, pixelRatio, touch };
    const storage = this.#page?.storage ?? this.#options.storage ?? {};
    await this.close();
    this.#note('load the page');
    const address = this.#options.address ?? '';
    const page = new Page({
      device,
      address,
      storage,
      server: this.#server,
      random: this.#gameRandom,
    });
    this.#page = page;
    const screen = await Screen.open();
    this.#visit = { page, screen, devices: new Devices(page, screen.canvas) };
    await this.#watchInputs();

    this.module = await this.#load();
    const { start } = (this.module ?? {}) as { start?: () => unknown };
    await runToRest(() => void start?.());
    page.repeatFrame();
    await this.wait(LONGEST_START);
  }

  /** Stops the game. `playTest` does this when the test ends. */
  async close(): Promise<void> {
    const page = this.#page;
    this.#page = this.#visit = undefined;
    this.#held.clear();
    await page?.close();
    vi.resetModules();
  }

  async #watchInputs(): Promise<void> {
    const module = await import('../../src/engine/host/input.ts');
    const tables: Record<string, readonly string[]>[] = (this.#bindings = []);
    const value = new Proxy(module.Input, {
      construct(Input, all: unknown[]): object {
        const isTable = (it: unknown): boolean => Object.getPrototypeOf(it) === Object.prototype;
        tables.push(all.find(isTable) as Record<string, string[]>);
        return Reflect.construct(Input, all) as object;
      },
    });
    Object.defineProperty(module, 'Input', { value });
  }

  get #open(): { page: Page; screen: Screen; devices: Devices } {
    if (!this.#visit) throw new Error('This play test is over. Is an `await` missing?');
    return this.#visit;
  }

  async #step(): Promise<void> {
    const { page } = this.#open;
    await runToRest(() => page.nextFrame());
    if (++this.#steps % STEPS_BETWEEN_PAINTS === 0) this.#paint();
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

  #set(name: string, isDown: boolean): void {
    if (this.#held.has(name) === isDown) return;
    const control = this.#controlFor(name);
    if (!control) throw new Error(`Only a finger can do '${name}'. Use touch() or drag().`);
    if (isDown) this.#held.add(name);
    else this.#held.delete(name);
    this.#note(
      `${isDown ? 'hold' : 'let go of'} ${name}${control === name ? '' : ` (${control})`}`,
    );
    // Two actions may share a key, which is down while either is held.
    const isShared = [...this.#held].some((it) => it !== name && this.#controlFor(it) === control);
    if (!isShared) this.#open.devices.set(control, isDown);
  }

  /** An action's first control that needs no finger. */
  #controlFor(name: string): string | undefined {
    const table = this.#bindings.find((actions) => Object.hasOwn(actions, name));
    try {
      if (!table) checkControlNames([name]);
    } catch (cause) {
      const actions = [...new Set(this.#bindings.flatMap(Object.keys))].join(', ');
      throw new Error(`'${name}' is no action and no control. The actions are: ${actions}.`, {
        cause,
      });
    }
    return (table?.[name] ?? [name]).find((control) => !control.startsWith('Touch'));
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
    const area = typeof place === 'string' ? this.#find(place) : place.bounds;
    if (!area) throw new Error(`${nameOf(place)} is not on the screen, which says: ${this.text()}`);
    const middle = { x: area.x + area.width / 2, y: area.y + area.height / 2 };
    if (typeof place === 'string') return middle;
    return this.#open.screen.toWindow(this.game.camera.toScreen(middle));
  }

  #shows(words: string): boolean {
    return this.text().includes(oneLine(words));
  }

  /** The frontmost text that is just these words, or else the frontmost that has them in it. */
  #find(words: string): ShownText | undefined {
    const texts = this.texts().filter(({ text }) => oneLine(text).includes(oneLine(words)));
    return texts.findLast(({ text }) => oneLine(text) === oneLine(words)) ?? texts.at(-1);
  }
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

function nameOf(place: Place): string {
  if (typeof place === 'string') return `"${place}"`;
  const where = `${Math.round(place.x)}, ${Math.round(place.y)}`;
  return 'scene' in place ? `the ${place.name || place.className || 'entity'} at ${where}` : where;
}

/** SplitMix32. */
function seeded(seed: number): () => number {
  return () => {
    seed = (seed + 0x9e3779b9) | 0;
    const mixed = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((again ^ (again >>> 15)) >>> 0) / 2 ** 32;
  };
}
