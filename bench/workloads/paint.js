// Paints PNGs pixel by pixel from stacks of shapes, with a little grain so that no area is flat.
import { PNG } from 'pngjs';
import { createRandom } from '../lib/random.js';

/** Lays [red, green, blue, coverage] shapes over each other, back to front. */
function blend(shapes) {
  let color = [0, 0, 0];
  let alpha = 0;
  for (const shape of shapes) {
    const cover = shape[3];
    const total = cover + alpha * (1 - cover);
    if (cover)
      color = color.map((under, i) => (shape[i] * cover + under * alpha * (1 - cover)) / total);
    alpha = total;
  }
  return { color, alpha };
}

/** A sheet of cells. shapesAt(cell, x, y) is given the centre of a pixel within its cell. */
export function paint({ width, height, columns = 1, rows = 1, opaque, shapesAt }, seed) {
  const png = new PNG({ width: width * columns, height: height * rows });
  const noise = createRandom(3, seed);
  for (let y = 0; y < png.height; y++) {
    for (let x = 0; x < png.width; x++) {
      const cell = Math.floor(y / height) * columns + Math.floor(x / width);
      const { color, alpha } = blend(shapesAt(cell, (x % width) + 0.5, (y % height) + 0.5));
      const grain = 0.92 + 0.08 * noise();
      const pixel = [...color.map((channel) => channel * grain), Math.round(alpha * 255)];
      png.data.set(pixel, (y * png.width + x) * 4);
    }
  }
  return PNG.sync.write(png, opaque ? { colorType: 2 } : {});
}

/** How much of the pixel at x, y an oval with a soft edge covers, from 0 to 1. */
export function softOval(x, y, centreX, centreY, radiusX, radiusY) {
  const depth = 1 - Math.hypot((x - centreX) / radiusX, (y - centreY) / radiusY);
  return Math.max(0, Math.min(1, (depth * Math.min(radiusX, radiusY)) / 1.5));
}
