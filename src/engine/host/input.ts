// Named actions. The game asks "is `jump` pressed?", and one table says which controls mean `jump`.
import type { Point } from '../math/rect.ts';
import { checkControlNames } from './control-names.ts';
import { Controls, type Device } from './controls.ts';
import { connectedPads, Gamepads } from './gamepad.ts';
import { watchKeyboard } from './keyboard.ts';
import { buttonControl, Pointer, type ScreenButton } from './pointer.ts';

/**
 * The player's actions, from keyboard, gamepad, pointer and touch stick. Controls are named like
 * 'KeyW', 'Space', 'PadA', 'PadLeft', 'StickLeft', 'TouchLeft' and 'Pointer'.
 */
export class Input<Action extends string> {
  /** Each action with its controls. */
  readonly #bindings: [string, string[]][];
  readonly #controls = new Controls();
  readonly #gamepads = new Gamepads(this.#controls);
  readonly #pointerDevice: Pointer;
  /** In this step and in the one before. Actions at rest are left out. */
  #strengths = new Map<string, number>();
  #lastStrengths = new Map<string, number>();
  readonly #presses = new Set<string>();

  /** `buttons` is read at each press, so the game may change that list at any time. */
  constructor(
    canvas: HTMLCanvasElement,
    bindings: Record<Action, readonly string[]>,
    buttons: readonly ScreenButton[] = [],
  ) {
    const table = Object.entries<readonly string[]>(bindings);
    const bound = table.flatMap(([, controls]) => controls);
    checkControlNames(bound);
    this.#bindings = table.map(([action, own]) => [action, [...own, buttonControl(action)]]);
    watchKeyboard(this.#controls, bound);
    this.#pointerDevice = new Pointer(canvas, this.#controls, bound, buttons);
  }

  /**
   * Call at the start of each step. The answers below then hold for the whole step. If it is not
   * `listening`, every action is at rest, and what was pressed is dropped.
   */
  update(listening = true): void {
    const controls = this.#controls;
    this.#gamepads.read(connectedPads());
    this.#lastStrengths = this.#strengths;
    this.#strengths = new Map();
    this.#presses.clear();
    for (const [action, bound] of listening ? this.#bindings : []) {
      const strength = Math.max(...bound.map((control) => controls.strength(control)));
      if (strength > 0) this.#strengths.set(action, strength);
      if (bound.some((control) => controls.wasTapped(control))) this.#presses.add(action);
    }
    controls.forgetTaps();
  }

  held(action: Action): boolean {
    return this.#strengths.has(action);
  }

  /** True for one step each time that one of its controls goes down. */
  pressed(action: Action): boolean {
    return this.#presses.has(action);
  }

  /** True for one step when the last of its controls is let go. */
  released(action: Action): boolean {
    return this.#lastStrengths.has(action) && !this.held(action);
  }

  /** From -1 to 1. Sticks give the values in between. */
  axis(negative: Action, positive: Action): number {
    return (this.#strengths.get(positive) ?? 0) - (this.#strengths.get(negative) ?? 0);
  }

  /** Two axes as one arrow on the screen, at most 1 long, so that diagonals are no faster. */
  direction(left: Action, right: Action, up: Action, down: Action): Point {
    const x = this.axis(left, right);
    const y = this.axis(up, down);
    const length = Math.max(1, Math.hypot(x, y));
    return { x: x / length, y: y / length };
  }

  /** Where the mouse or finger is, in canvas pixels. `camera.toWorld` says what is under it. */
  get pointer(): Readonly<Point> {
    return this.#pointerDevice.position;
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
