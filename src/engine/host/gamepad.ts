// Gamepads. They send no events, so they are read once a step. 'PadA', 'StickUp' (the left stick)
// and 'AimUp' (the right one) are on any pad; 'Pad2A', 'Stick2Up' and 'Aim2Up' on the second alone.
import { PAD_BUTTONS } from './control-names.ts';
import { DEAD_ZONE, type Controls } from './controls.ts';

const STICKS = ['Stick', 'Aim'];
/** Steps for which a suspect axis must rest in the middle. A pedal only passes through it. */
const STEPS_TO_TRUST = 30;
/** Steps for which a stick swings to and fro after it is let go. */
const STEPS_TO_SETTLE = 6;

export class Gamepads {
  readonly #controls: Controls;
  /** Each player's slot in the browser's list. A player keeps their number as others unplug. */
  readonly #players: (number | undefined)[] = [];
  /** For each axis of a pad with an unknown layout: the steps left until it is trusted. */
  readonly #stepsToTrust = new Map<string, number>();

  constructor(controls: Controls) {
    this.#controls = controls;
  }

  read(pads: (Gamepad | null)[]): void {
    this.#assignPlayers(pads);
    const states = pads.map((pad) => this.#stateOf(pad));
    this.#players.forEach((slot, index) => {
      this.#report(String(index + 1), slot === undefined ? [] : [states[slot]]);
    });
    this.#report('', states);
  }

  /** A new pad gets the lowest free number. A device with no buttons is no player's pad. */
  #assignPlayers(pads: (Gamepad | null)[]): void {
    const players = this.#players;
    players.forEach((slot, index) => {
      if (slot !== undefined && !pads[slot]) players[index] = undefined;
    });
    pads.forEach((pad, slot) => {
      if (!pad?.buttons.length || players.includes(slot)) return;
      const free = players.indexOf(undefined);
      players[free < 0 ? players.length : free] = slot;
    });
  }

  #stateOf(pad: Gamepad | null | undefined): PadState {
    const buttons = PAD_BUTTONS.map((_, index) => pad?.buttons[index]?.pressed ?? false);
    const axes = [0, 1, 2, 3].map((axis) => (pad ? this.#tiltOf(pad, axis) : 0));
    if (buttons.includes(true) || axes.some((tilt) => Math.abs(tilt) > DEAD_ZONE))
      this.#controls.device = 'pad';
    return { buttons, axes };
  }

  /** Pedals, throttles and some mice also count as gamepads, and their axes rest at one end. */
  #tiltOf(pad: Gamepad, axis: number): number {
    const tilt = pad.axes[axis] ?? 0;
    const isCentred = Math.abs(tilt) <= DEAD_ZONE;
    if (pad.mapping === '') {
      // Only the first two axes are sure to be a stick. The next is often a trigger.
      if (axis >= 2) return 0;
      const key = `${pad.index} ${pad.id} ${axis}`;
      const left = this.#stepsToTrust.get(key) ?? (isCentred ? 0 : STEPS_TO_TRUST);
      this.#stepsToTrust.set(key, left && (isCentred ? left - 1 : STEPS_TO_TRUST));
      if (left > 0) return 0;
    }
    return tilt;
  }

  #report(number: string, states: PadState[]): void {
    PAD_BUTTONS.forEach((name, index) => {
      const isDown = states.some(({ buttons }) => buttons[index]);
      this.#controls.set(`Pad${number}${name}`, Number(isDown));
    });
    // The stick that is pushed furthest counts, so that the drift of several does not add up.
    const tilt = (axis: number): number =>
      states.reduce(
        (most, { axes }) => (Math.abs(axes[axis]) > Math.abs(most) ? axes[axis] : most),
        0,
      );
    STICKS.forEach((name, at) => {
      this.#controls.setStick(name + number, tilt(2 * at), tilt(2 * at + 1), STEPS_TO_SETTLE);
    });
  }
}

interface PadState {
  buttons: boolean[];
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
