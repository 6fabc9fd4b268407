// What the player can do, and the controls that do it. Keys go by their place, not their letter.

export const CONTROLS = {
  left: ['KeyA', 'ArrowLeft', 'PadLeft', 'StickLeft', 'TouchLeft'],
  right: ['KeyD', 'ArrowRight', 'PadRight', 'StickRight', 'TouchRight'],
  up: ['KeyW', 'ArrowUp', 'PadUp', 'StickUp', 'TouchUp'],
  down: ['KeyS', 'ArrowDown', 'PadDown', 'StickDown', 'TouchDown'],
  confirm: ['Space', 'Enter', 'PadA', 'PadStart', 'Pointer'],
  tap: ['Pointer'],
  zoom1: ['Digit1', 'Numpad1'],
  zoom2: ['Digit2', 'Numpad2'],
  zoom3: ['Digit3', 'Numpad3'],
  mute: ['KeyM'],
  fullscreen: ['KeyF'],
};

export type Action = keyof typeof CONTROLS;
