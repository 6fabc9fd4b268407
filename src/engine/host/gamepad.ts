// Gamepads. They send no events, so they are read once a step. 'PadA', 'StickUp' (the left stick)
// and 'AimUp' (the right one) are on any pad; 'Pad2A', 'Stick2Up' and 'Aim2Up' on the second alone.
import { PAD_BUTTONS } from './control-names.ts';
import { DEAD_ZONE, type Controls } from './controls.ts';

const STICKS = ['Stick', 'Aim'];
/** Steps for which a doubted axis must rest in the middle. A trigger only passes through it. */
const STEPS_TO_TRUST = 30;

export class Gamepads {
  readonly #controls: Controls;
  /** The most slots that were ever in use: a pad that is unplugged has to let go. */
  #slots = 0;
  /** For each axis of a pad with an unknown layout: the steps left until it is trusted. */
  readonly #doubts = new Map<string, number>();

  constructor(controls: Controls) {
    this.#controls = controls;
  }

  read(pads: (Gamepad | null)[]): void {
    this.#slots = Math.max(this.#slots, pads.findLastIndex(Boolean) + 1);
    const states = Array.from({ length: this.#slots }, (_, slot) => this.#stateOf(pads[slot]));
    states.forEach((state, slot) => this.#report(String(slot + 1), [state]));
    this.#report('', states);
  }

  #stateOf(pad: Gamepad | null | undefined): PadState {
    const buttons = PAD_BUTTONS.map((_, index) => pad?.buttons[index]?.pressed ?? false);
    const axes = [0, 1, 2, 3].map((axis) => (pad ? this.#tiltOf(pad, axis) : 0));
    if (buttons.includes(true) || axes.some(Boolean)) this.#controls.device = 'pad';
    return { buttons, axes };
  }

  /** Pedals, throttles and some mice also count as gamepads, and their axes rest at one end. */
  #tiltOf(pad: Gamepad, axis: number): number {
    const tilt = pad.axes[axis] ?? 0;
    const isCentred = Math.abs(tilt) <= DEAD_ZONE;
    if (pad.mapping === '') {
      const key = `${pad.index} ${pad.id} ${axis}`;
      const doubt = this.#doubts.get(key) ?? (isCentred ? 0 : STEPS_TO_TRUST);
      this.#doubts.set(key, doubt && (isCentred ? doubt - 1 : STEPS_TO_TRUST));
      if (doubt > 0) return 0;
    }
    return isCentred ? 0 : tilt;
  }

  #report(number: string, states: PadState[]): void {
    PAD_BUTTONS.forEach((name, index) => {
      const isDown = states.some(({ buttons }) => buttons[index]);
      this.#controls.set(`Pad${number}${name}`, Number(isDown));
    });
    const tilt = (axis: number): number => states.reduce((sum, { axes }) => sum + axes[axis], 0);
    STICKS.forEach((name, at) => {
      this.#controls.setStick(name + number, tilt(2 * at), tilt(2 * at + 1));
    });
  }
}

interface PadState {
  buttons: boolean[];
  /** 0 within the dead zone, so that the drift of several pads does not add up. */
  axes: number[];
}

export function connectedPads(): (Gamepad | null)[] {
  try {
    return [...navigator.getGamepads()];
  } catch {
    // The page that embeds the game may forbid gamepads.
    return [];
  }
}
