// Gamepads. They send no events, so they are read once a step. All of them count as one.
import type { Controls } from './controls.ts';

/** In the order of the browser's standard mapping, named as on an Xbox pad. */
const BUTTONS = 'A B X Y LB RB LT RT Back Start LS RS Up Down Left Right'.split(' ');

/** Buttons are 'PadA', 'PadStart', 'PadUp' and so on; the left stick is 'StickUp' and so on. */
export function readGamepads(controls: Controls): void {
  const pads = connectedPads();
  BUTTONS.forEach((name, index) => {
    controls.set(`Pad${name}`, pads.some((pad) => pad.buttons[index]?.pressed) ? 1 : 0);
  });
  const tilt = (axis: number): number => pads.reduce((sum, pad) => sum + (pad.axes[axis] ?? 0), 0);
  controls.setStick('Stick', tilt(0), tilt(1));
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // The page that embeds the game may forbid gamepads.
    return [];
  }
}
