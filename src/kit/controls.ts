// Ready-made controls. Keys go by their place on the keyboard, not by their letter.

export type Move = 'left' | 'right' | 'up' | 'down';

/** Every way to steer, for a game with one player. */
export const MOVES = {
  left: ['KeyA', 'ArrowLeft', 'PadLeft', 'StickLeft', 'TouchLeft'],
  right: ['KeyD', 'ArrowRight', 'PadRight', 'StickRight', 'TouchRight'],
  up: ['KeyW', 'ArrowUp', 'PadUp', 'StickUp', 'TouchUp'],
  down: ['KeyS', 'ArrowDown', 'PadDown', 'StickDown', 'TouchDown'],
};

/** WASD, the first gamepad, and the touch stick. */
export const PLAYER_1 = {
  left: ['KeyA', 'Pad1Left', 'Stick1Left', 'TouchLeft'],
  right: ['KeyD', 'Pad1Right', 'Stick1Right', 'TouchRight'],
  up: ['KeyW', 'Pad1Up', 'Stick1Up', 'TouchUp'],
  down: ['KeyS', 'Pad1Down', 'Stick1Down', 'TouchDown'],
};

/** The arrows, the second gamepad, and a touch stick on the right half of the screen. */
export const PLAYER_2 = {
  left: ['ArrowLeft', 'Pad2Left', 'Stick2Left', 'TouchAimLeft'],
  right: ['ArrowRight', 'Pad2Right', 'Stick2Right', 'TouchAimRight'],
  up: ['ArrowUp', 'Pad2Up', 'Stick2Up', 'TouchAimUp'],
  down: ['ArrowDown', 'Pad2Down', 'Stick2Down', 'TouchAimDown'],
};

/** What screens read, as `game.ui`. */
export const UI_CONTROLS = {
  left: ['KeyA', 'ArrowLeft', 'PadLeft', 'StickLeft'],
  right: ['KeyD', 'ArrowRight', 'PadRight', 'StickRight'],
  up: ['KeyW', 'ArrowUp', 'PadUp', 'StickUp'],
  down: ['KeyS', 'ArrowDown', 'PadDown', 'StickDown'],
  confirm: ['Space', 'Enter', 'NumpadEnter', 'PadA', 'PadStart'],
  back: ['Escape', 'PadB', 'PadStart'],
  pause: ['Escape', 'PadStart'],
  tap: ['Tap'],
  point: ['Pointer'],
  mute: ['KeyM'],
  fullscreen: ['KeyF'],
};
