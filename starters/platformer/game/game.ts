// The controls, the view and the sounds. It imports no other file of the game, so all can import it.
import { clamp, Game, MOVES, type Size } from 'pivot2d';

export const MUSIC = 'sounds/trail-tune.mp3';

/** ZzFX numbers: volume, randomness, frequency, attack, sustain, release, shape, and so on. */
export const SOUNDS = {
  jump: [0.5, 0.05, 260, 0.01, 0.03, 0.09, 1, 1, 14],
  acorn: [0.5, 0.02, 988, 0, 0.04, 0.14, 1, 1, 0, 0, 330, 0.05],
  stomp: [0.8, 0.1, 340, 0, 0.03, 0.12, 1, 1, -16],
  spring: [0.7, 0, 150, 0.01, 0.12, 0.2, 0, 1, 9, 0, 0, 0, 0, 0, 14],
  hurt: [0.6, 0.05, 280, 0, 0.08, 0.2, 2, 1, -5, 0, 0, 0, 0, 0.4],
  splash: [0.5, 0.1, 500, 0.02, 0.05, 0.4, 4, 1, -3, 0, 0, 0, 0, 4],
  chime: [0.6, 0, 523, 0.01, 0.2, 0.3, 1, 1, 0, 0, 131, 0.07, 0.07],
  home: [0.7, 0, 392, 0.01, 0.5, 0.7, 1, 1, 0, 0, 98, 0.11, 0.11],
};

/** In pixels of art. On an upright phone, a wide view would be too small to read. */
function viewForWindow(): Size {
  if (innerWidth < innerHeight) return { width: 208, height: 384 };
  return { width: clamp(Math.round((216 * innerWidth) / innerHeight), 384, 540), height: 216 };
}
const size = viewForWindow();
addEventListener('resize', () => Object.assign(size, viewForWindow()));

export const game = new Game({
  controls: {
    left: MOVES.left,
    right: MOVES.right,
    down: MOVES.down,
    jump: ['Space', 'KeyW', 'ArrowUp', 'PadA'],
  },
  sounds: Object.values(SOUNDS),
  size,
});

Object.assign(game.follower, {
  deadZone: { width: 16, height: 56 },
  easing: 0.18,
  lookAhead: { x: 0.55, y: 0 },
  offset: { x: 0, y: 4 },
});
