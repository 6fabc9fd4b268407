// The game's one `Game`, with its controls. Keys go by their place, not by their letter.
import { Game, MOVES } from 'pivot2d';
import { EFFECTS } from './sounds.ts';

export const game = new Game({
  controls: {
    ...MOVES,
    talk: ['Space', 'Enter', 'PadA', 'Tap'],
    zoom1: ['Digit1', 'Numpad1'],
    zoom2: ['Digit2', 'Numpad2'],
    zoom3: ['Digit3', 'Numpad3'],
  },
  sounds: Object.values(EFFECTS),
});
