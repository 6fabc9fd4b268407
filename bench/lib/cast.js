// The art of the scenes with a cast: many kinds of animated creature, each of its own size.
import { createCanvas } from './canvas.js';
import { createRandom } from './random.js';

/** Each picture of an animation shows for this many frames. */
export const FRAMES_A_PICTURE = 6;

/** A body with a dark rim and an eye, and limbs that swing as `phase` goes from 0 to 1. */
function paintCreature({ width, height }, { color, limbs }, phase, random) {
  const context = createCanvas({ width, height }).getContext('2d');
  const image = context.createImageData(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [u, v] = [(2 * x + 1) / width - 1, (2 * y + 1) / height - 1];
      const edge = 0.85 + 0.15 * Math.sin(limbs * Math.atan2(v, u) + 2 * Math.PI * phase);
      const out = Math.hypot(u, v) / edge;
      if (out > 1) continue;
      const isEye = Math.hypot(u - 0.35, v + 0.15) < 0.2;
      const own = out > 0.88 ? [20, 20, 30] : isEye ? [250, 240, 220] : color;
      const grain = 0.92 + 0.08 * random();
      image.data.set([own[0] * grain, own[1] * grain, own[2] * grain, 255], (y * width + x) * 4);
    }
  }
  context.putImageData(image, 0, 0);
  return context.canvas;
}

/** For each kind, a canvas for each picture of its animation. */
export function paintCast({ kinds, pictures, seed }) {
  const random = createRandom(13, seed);
  return kinds.map((size) => {
    const look = { color: [0, 0, 0].map(() => 50 + 200 * random()), limbs: 3 + (size.width % 4) };
    return Array.from({ length: pictures }, (_, at) =>
      paintCreature(size, look, at / pictures, random),
    );
  });
}

export const kindOf = ({ kinds }, { index }) => index % kinds.length;

/** Actors of one kind start at different pictures. */
export const firstPictureOf = ({ kinds, pictures }, { index }) =>
  Math.floor(index / kinds.length) % pictures;
