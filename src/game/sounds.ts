// The music is a file under public/. The effects are lists of ZzFX numbers: volume, randomness,
// frequency, attack, sustain, release, shape, and so on. The ZzFX designer page makes more.

export const MUSIC = 'sounds/village-waltz.mp3';

export const EFFECTS = {
  talk: [0.4, 0.15, 330, 0.005, 0.02, 0.03, 1],
  door: [0.7, 0, 150, 0.02, 0.05, 0.25, 1, 1, 0.6],
  found: [0.9, 0, 587, 0.01, 0.2, 0.3, 1, 1, 0, 0, 294, 0.09],
  cheer: [0.9, 0, 392, 0.01, 0.4, 0.7, 1, 1, 0, 0, 98, 0.11, 0.11],
  sheep: [0.5, 0.05, 300, 0.03, 0.25, 0.15, 2, 1, -0.1, 0, 0, 0, 0.07, 0, 0, 0, 0, 1, 0, 0.4],
  hen: [0.5, 0.1, 620, 0.005, 0.2, 0.05, 1, 1, -4, 0, 0, 0, 0.09, 0, 0, 0, 0, 1, 0, 0.5],
  cat: [0.5, 0.05, 620, 0.08, 0.15, 0.2, 1, 1, 3, -17],
};
