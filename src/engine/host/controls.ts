// What the player is pushing right now. Keyboard, gamepad and pointer all report here by name.

/** What the player plays with. The mouse counts as part of the keyboard. */
export type Device = 'keys' | 'pad' | 'touch';

/** Sticks never rest exactly in the middle, and thumbs never push exactly straight. */
export const DEAD_ZONE = 0.25;
/** A stick has to come back this far before it presses again (hysteresis), since thumbs tremble. */
const RELEASE_ZONE = 0.15;

export class Controls {
  /** The one that was used last. */
  device: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';
  /** How far each control is pushed, up to 1. Those at rest are left out. */
  readonly #pushed = new Map<string, number>();
  /** Those that went down since this step began, even if they are already up again. */
  #nextPresses = new Set<string>();
  /** Those that went down between the last step and this one. */
  #presses = new Set<string>();
  /** Those whose press has been used. They count as at rest until they are let go. */
  readonly #consumed = new Set<string>();
  readonly #axes = new Map<string, StickAxis>();

  set(control: string, strength: number): void {
    if (strength > 0 && !this.#pushed.has(control)) this.tap(control);
    this.#hold(control, strength);
  }

  /** A press that is over at once. */
  tap(control: string): void {
    this.#nextPresses.add(control);
    this.#consumed.delete(control);
  }

  /**
   * Sets NAMELeft, NAMERight, NAMEUp and NAMEDown from a stick's position, -1 to 1 each way. A real
   * stick swings past its middle when it is let go, so it presses nothing for `settling` readings.
   */
  setStick(name: string, x: number, y: number, settling = 0): void {
    this.#setAxis(`${name}Left`, `${name}Right`, x, settling);
    this.#setAxis(`${name}Up`, `${name}Down`, y, settling);
  }

  /** A tap that began and ended between two steps counts as a full push for one step. */
  strength(control: string, evenIfConsumed = false): number {
    if (this.#consumed.has(control) && !evenIfConsumed) return 0;
    return this.#pushed.get(control) ?? (this.#presses.has(control) ? 1 : 0);
  }

  wentDown(control: string): boolean {
    return this.#presses.has(control);
  }

  beginStep(): void {
    this.#presses = this.#nextPresses;
    this.#nextPresses = new Set();
  }

  consume(): void {
    for (const control of this.#presses) if (this.#pushed.has(control)) this.#consumed.add(control);
    this.#presses.clear();
  }

  releaseAll(): void {
    this.#pushed.clear();
    this.#consumed.clear();
  }

  #hold(control: string, strength: number): void {
    if (strength > 0) return void this.#pushed.set(control, strength);
    this.#pushed.delete(control);
    this.#consumed.delete(control);
  }

  #setAxis(negative: string, positive: string, tilt: number, settling: number): void {
    const pastDeadZone = (part: number): number => (part > DEAD_ZONE ? Math.min(part, 1) : 0);
    this.#hold(negative, pastDeadZone(-tilt));
    this.#hold(positive, pastDeadZone(tilt));
    const axis = this.#axes.get(positive) ?? new StickAxis();
    this.#axes.set(positive, axis);
    if (axis.presses(tilt, settling)) this.tap(tilt < 0 ? negative : positive);
  }
}

/** Turns the motion of one axis of a stick into one press for each push. */
class StickAxis {
  /** The side of the push that is under way: -1, 1, or 0 for none. */
  #side = 0;
  #readingsToSettle = 0;

  presses(tilt: number, settling: number): boolean {
    if (tilt * this.#side > RELEASE_ZONE) return false;
    if (this.#side !== 0) this.#readingsToSettle = settling;
    this.#side = 0;
    if (this.#readingsToSettle-- > 0 || Math.abs(tilt) <= DEAD_ZONE) return false;
    this.#side = Math.sign(tilt);
    return true;
  }
}
