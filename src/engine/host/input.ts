// Named actions. The game asks "is `jump` pressed?", and one table says which controls mean `jump`.
import type { Point } from '../math/rect.ts';
import { Controls } from './controls.ts';
import { readGamepads } from './gamepad.ts';
import { watchKeyboard } from './keyboard.ts';
import { Pointer } from './pointer.ts';

/**
 * The player's actions, from keyboard, gamepad, pointer and touch stick. Controls are named like
 * 'KeyW', 'Space', 'PadA', 'PadLeft', 'StickLeft', 'TouchLeft' and 'Pointer'.
 */
export class Input<Action extends string> {
  readonly #bindings: Record<Action, readonly string[]>;
  readonly #controls = new Controls();
  readonly #pointerDevice: Pointer;
  /** In this step and in the one before. Actions at rest are left out. */
  #strengths = new Map<Action, number>();
  #lastStrengths = new Map<Action, number>();
  readonly #presses = new Set<Action>();

  constructor(canvas: HTMLCanvasElement, bindings: Record<Action, readonly string[]>) {
    this.#bindings = bindings;
    const bound = Object.values<readonly string[]>(bindings).flat();
    const mistake = bound.find((control) => !/^[A-Z]\w/.test(control));
    if (mistake !== undefined) {
      throw new Error(
        `No control is named '${mistake}'. Write 'KeyW', 'Digit1', 'Space' and so on.`,
      );
    }
    watchKeyboard(this.#controls, bound);
    this.#pointerDevice = new Pointer(canvas, this.#controls);
  }

  /** Call at the start of each step. The answers below then hold for the whole step. */
  update(): void {
    const controls = this.#controls;
    readGamepads(controls);
    this.#lastStrengths = this.#strengths;
    this.#strengths = new Map();
    this.#presses.clear();
    for (const action in this.#bindings) {
      const bound = this.#bindings[action];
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

  /** Shows the touch stick while a finger holds it. Call after everything else is drawn. */
  drawTouchStick(context: CanvasRenderingContext2D): void {
    this.#pointerDevice.drawStick(context);
  }
}
