// Named actions. The game asks "is `jump` pressed?", and one table says which controls mean `jump`.
import type { Point } from '../math/rect.ts';
import { unknownName } from './arguments.ts';
import { checkControlNames } from './control-names.ts';
import { Controls, type Device } from './controls.ts';
import { connectedPads, Gamepads } from './gamepad.ts';
import { watchKeyboard } from './keyboard.ts';
import { STEP } from './loop.ts';
import { buttonControl, Pointer, type ScreenButton } from './pointer.ts';

/** Seconds. Key repeat waits for the first, and then comes at the second. */
const REPEAT = { delay: 0.35, interval: 0.12 };
/** A stick repeats only when it is pushed at least this far. */
const TILT_TO_REPEAT = 0.5;
/** Letters, digits, arrows and sticks. Space, Enter and the pad's A, which work menus, are not. */
const STEERING_CONTROL = /^Key|\d$|(left|right|up|down)$/i;

/**
 * The player's actions, from keyboard, gamepad, pointer and touch stick. Controls are named like
 * 'KeyW', 'Space', 'PadA', 'PadLeft', 'StickLeft', 'TouchLeft' and 'Pointer'.
 */
export class Input<Action extends string> {
  /** Each action with its controls, as they were given. */
  readonly bindings: Readonly<Record<Action, readonly string[]>>;
  /** The same, with each action's on-screen button among its controls. */
  readonly #table: [string, string[]][];
  readonly #controls = new Controls();
  readonly #gamepads = new Gamepads(this.#controls);
  readonly #pointerDevice: Pointer;
  #isListening = true;
  /** In this step and in the one before. Actions at rest are left out. */
  #strengths = new Map<string, number>();
  #lastStrengths = new Map<string, number>();
  /** The actions that went down in this step, whether or not it is listening. */
  readonly #presses = new Set<string>();
  #clicked: ScreenButton | undefined;
  /** Steps so far, and the step of each action's last press and of the one before. */
  #step = 0;
  readonly #history = new Map<string, { last: number; before: number }>();
  /** The actions that repeat while they stay held, each with the step in which it began. */
  readonly #repeating = new Map<string, number>();
  /** The actions that steer: these four, and any that the game has read as an axis or on a grid. */
  readonly #directions = new Set(['left', 'right', 'up', 'down']);
  /** The actions whose last press has worked a screen or a button, and so does not steer. */
  readonly #taken = new Set<string>();
  #isPostponed = false;

  /** `buttons` is read at each press, so the game may change that list at any time. */
  constructor(
    canvas: HTMLCanvasElement,
    bindings: Record<Action, readonly string[]>,
    buttons: readonly ScreenButton[] = [],
  ) {
    const table = Object.entries<readonly string[]>(bindings);
    const bound = table.flatMap(([, controls]) => controls);
    checkControlNames(bound);
    this.bindings = bindings;
    this.#table = table.map(([action, own]) => [action, [...own, buttonControl(action)]]);
    watchKeyboard(this.#controls, bound);
    this.#pointerDevice = new Pointer(canvas, this.#controls, bound, buttons);
  }

  /**
   * Call at the start of each step. The answers below then hold for the whole step. If it is not
   * `listening`, every action is at rest, and what was pressed is dropped.
   */
  update(listening = true): void {
    this.#gamepads.read(connectedPads());
    this.#controls.beginStep();
    this.#step++;
    const resumes = listening && !this.#isListening;
    this.#isListening = listening;
    this.#isPostponed = false;
    this.#clicked = listening ? this.#pointerDevice.clicked : undefined;
    this.#pointerDevice.clicked = undefined;
    this.#lastStrengths = this.#strengths;
    this.#readActions();
    for (const action of this.#presses) {
      const before = this.#history.get(action)?.last ?? -Infinity;
      this.#history.set(action, { last: this.#step, before });
      this.#repeating.set(action, this.#step);
      this.#taken.delete(action);
    }
    if (resumes) for (const action of this.#directions) this.#repeating.set(action, this.#step);
    for (const action of this.#repeating.keys()) {
      if (!this.#strengths.has(action)) this.#repeating.delete(action);
    }
  }

  /** Call in place of `update`, to keep what is pressed now for the next `update`. */
  postpone(): void {
    this.#gamepads.read(connectedPads());
    this.#isPostponed = true;
    this.#lastStrengths = this.#strengths;
    this.#presses.clear();
  }

  /**
   * Says that this step's presses have been used. Their controls are at rest until they are let go,
   * nothing that is held repeats, and a finger that is down does not end as a tap. A direction loses
   * its press but stays held, since a player who holds one wants to move.
   */
  consume(): void {
    this.#controls.consume();
    this.#pointerDevice.cancelTaps();
    this.#clicked = undefined;
    this.#repeating.clear();
    if (!this.#isPostponed) this.#readActions();
  }

  #readActions(): void {
    const controls = this.#controls;
    this.#strengths = new Map();
    this.#presses.clear();
    for (const [action, bound] of this.#table) {
      const steers = this.#directions.has(action) && !this.#taken.has(action);
      const strength = Math.max(
        ...bound.map((it) => controls.strength(it, steers && STEERING_CONTROL.test(it))),
      );
      if (strength > 0 && this.#isListening) this.#strengths.set(action, strength);
      if (bound.some((control) => controls.wentDown(control))) this.#presses.add(action);
    }
  }

  held(action: Action): boolean {
    return this.#strengthOf(action) > 0;
  }

  /** True for one step each time that one of its controls goes down. */
  pressed(action: Action): boolean {
    this.#checkAction(action);
    return this.#isListening && this.#presses.has(action);
  }

  /** The same as `pressed`, but also while it is not listening. `consume` rests such a press whole. */
  pressedAnyway(action: Action): boolean {
    if (this.#presses.has(action)) this.#taken.add(action);
    return this.#presses.has(action);
  }

  /** Key repeat: true when it is pressed, and then again and again while it is held. In seconds. */
  repeated(action: Action, delay = REPEAT.delay, interval = REPEAT.interval): boolean {
    if (this.pressed(action)) return true;
    const start = this.#repeating.get(action);
    if (this.#isPostponed || start === undefined) return false;
    if (this.#strengthOf(action) < TILT_TO_REPEAT) return false;
    if (start === this.#step) return true;
    const stepsPastDelay = this.#step - start - stepsIn(delay);
    return stepsPastDelay >= 0 && stepsPastDelay % Math.max(stepsIn(interval), 1) === 0;
  }

  /** Seconds since it was last pressed before this step. */
  secondsSincePress(action: Action): number {
    const { last = -Infinity, before = -Infinity } = this.#history.get(action) ?? {};
    return (this.#step - (last === this.#step ? before : last)) * STEP;
  }

  /** True for one step when the last of its controls is let go. */
  released(action: Action): boolean {
    return !this.held(action) && this.#lastStrengths.has(action);
  }

  /** From -1 to 1. Sticks give the values in between. */
  axis(negative: Action, positive: Action): number {
    this.#directions.add(negative).add(positive);
    return this.#strengthOf(positive) - this.#strengthOf(negative);
  }

  /** Two axes as one arrow on the screen, at most 1 long, so that diagonals are no faster. */
  direction(left: Action, right: Action, up: Action, down: Action): Point {
    const x = this.axis(left, right);
    const y = this.axis(up, down);
    const length = Math.max(1, Math.hypot(x, y));
    return { x: x / length, y: y / length };
  }

  /** One move on a grid, with key repeat, if one is due: x or y is 1 or -1, and the other is 0. */
  gridStep(left: Action, right: Action, up: Action, down: Action): Point | undefined {
    const ways = [left, right, up, down];
    for (const way of ways) this.#directions.add(way);
    // A stick that is pushed at a slant goes the way that it leans most.
    const most = Math.max(...ways.map((it) => this.#strengthOf(it)));
    const way = ways.find((it) => this.repeated(it) && this.#strengthOf(it) === most);
    if (!way) return undefined;
    return {
      x: Number(way === right) - Number(way === left),
      y: Number(way === down) - Number(way === up),
    };
  }

  #strengthOf(action: Action): number {
    this.#checkAction(action);
    return this.#strengths.get(action) ?? 0;
  }

  #checkAction(action: Action): void {
    if (action in this.bindings) return;
    throw unknownName('This input has no action', action, Object.keys(this.bindings));
  }

  /** Where the mouse or finger is, in canvas pixels. `camera.toWorld` says what is under it. */
  get pointer(): Readonly<Point> {
    return this.#pointerDevice.position;
  }

  /** Is a mouse or a pen over the canvas? A finger never hovers. */
  get hovering(): boolean {
    return this.#pointerDevice.isHovering;
  }

  /** The on-screen button with `clicks` that was clicked in this step. */
  get clicked(): ScreenButton | undefined {
    return this.#clicked;
  }

  /** Set it to false, and a finger is always `Pointer`, never a stick. */
  get touchSticks(): boolean {
    return this.#pointerDevice.hasSticks;
  }
  set touchSticks(hasSticks: boolean) {
    this.#pointerDevice.hasSticks = hasSticks;
  }

  /** Where each finger on the screen is, or the mouse while it is pressed, in canvas pixels. */
  get fingers(): Readonly<Point>[] {
    return [...this.#pointerDevice.presses.values()].map(({ place }) => place);
  }

  /** What the player used last. */
  get device(): Device {
    return this.#controls.device;
  }

  /** Shows the touch stick while a finger holds it. Call after everything else is drawn. */
  drawTouchStick(context: CanvasRenderingContext2D): void {
    this.#pointerDevice.drawSticks(context);
  }
}

function stepsIn(seconds: number): number {
  return Math.round(seconds / STEP);
}
