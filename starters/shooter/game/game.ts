// The controls, the camera and the sounds. It imports no other file of the game, so all can import it.
import { Game, MOVES } from 'pivot2d';

export const MUSIC = 'sounds/farm-dance.mp3';

/** ZzFX numbers: volume, randomness, frequency, attack, sustain, release, shape, and so on. */
export const SOUNDS = {
  cast: [0.18, 0.1, 900, 0, 0.01, 0.07, 1, 1, -30],
  pop: [0.35, 0.25, 240, 0, 0.02, 0.1, 1, 1, -12, 0, 0, 0, 0, 0.6],
  spit: [0.3, 0.1, 170, 0.01, 0.04, 0.14, 2, 1, 5],
  hurt: [0.7, 0.05, 280, 0, 0.08, 0.25, 2, 1, -5, 0, 0, 0, 0, 0.4],
  chime: [0.6, 0, 587, 0.01, 0.2, 0.3, 1, 1, 0, 0, 147, 0.07, 0.07],
  wave: [0.6, 0, 147, 0.05, 0.3, 0.6, 1, 2, 0, 0, -37, 0.25],
  dawn: [0.7, 0, 392, 0.01, 0.5, 0.7, 1, 1, 0, 0, 98, 0.11, 0.11],
};

export const game = new Game({
  controls: {
    ...MOVES,
    aimLeft: ['AimLeft', 'TouchAimLeft'],
    aimRight: ['AimRight', 'TouchAimRight'],
    aimUp: ['AimUp', 'TouchAimUp'],
    aimDown: ['AimDown', 'TouchAimDown'],
    castAtPointer: ['Pointer'],
    castAtNearest: ['Space', 'PadA', 'PadRT', 'TouchAim'],
  },
  sounds: Object.values(SOUNDS),
});

Object.assign(game.follower, { easing: 0.12, lookAhead: { x: 0.2, y: 0.2 } });
