// The composer's way with scaled pixel art, against the rule that a pixel shows what is under its centre.
import { expect, test } from 'vitest';
import { Brush } from '../../src/engine/fast/composer/brush.ts';
import { canStretch, stretch } from '../../src/engine/fast/composer/stretch.ts';
import { Texture } from '../../src/engine/fast/composer/texture.ts';
import { Coloring } from '../../src/engine/pictures/color.ts';
import { seeded } from '../support/random.ts';

const SIDE = 48;
const GROUND = 0xff010203 | 0;
const FLASH = 0xff3366cc | 0;

test('each pixel is the texel under its centre, at any scale and mirror, and inside the brush', () => {
  const { int, real, pick, chance } = seeded(25);
  let painted = 0;
  for (let run = 0; run < 400; run++) {
    const [width, height] = [int(1, 40), int(1, 40)];
    const texels = Int32Array.from({ length: width * height }, (_, at) =>
      chance(0.7) ? 0xff100000 | at : 0,
    );
    const texture = new Texture({ pixels: { width, height, data: new Uint8Array(texels.buffer) } });
    const scale = () => pick([1, -1]) * pick([real(0.2, 3), real(0.2, 3), 2, 0.5, 1e-4, 0, 300]);
    const [a, d] = [scale(), scale()];
    const [e, f] = [real(10, 38) - a * real(0, width), real(10, 38) - d * real(0, height)];
    const matrix = { a, b: 0, c: 0, d, e, f };
    const coloring = chance(0.2) ? new Coloring({ fill: '#cc6633' }) : undefined;
    const area = { left: int(0, 20), top: int(0, 20), right: int(21, SIDE), bottom: int(21, SIDE) };
    const pixels = new Int32Array(SIDE * SIDE).fill(GROUND);
    expect(canStretch(texture, matrix)).toBe(true);
    stretch(Object.assign(new Brush(pixels, SIDE), area, { coloring }), texture, matrix, {
      x: 0,
      y: 0,
    });

    const rightAt = (x, y, nudge) => {
      const u = Math.floor((x + 0.5 - e) / a + nudge);
      const v = Math.floor((y + 0.5 - f) / d);
      const isInArea = x >= area.left && x < area.right && y >= area.top && y < area.bottom;
      const texel = isInArea && u >= 0 && u < width && texels[v * width + u];
      return texel ? (coloring ? FLASH : texel) : GROUND;
    };
    const wrong = pixels.findIndex((pixel, at) =>
      [-1e-4, 1e-4].every((nudge) => pixel !== rightAt(at % SIDE, Math.floor(at / SIDE), nudge)),
    );
    expect(wrong, `run ${run}`).toBe(-1);
    if (pixels.some((pixel) => pixel !== GROUND)) painted++;
  }
  expect(painted).toBeGreaterThan(120);
});

test('one pixel that is stretched into a long bar ends on the right column', () => {
  const data = new Uint8Array([9, 9, 9, 255]);
  const texture = new Texture({ pixels: { width: 1, height: 1, data } });
  for (let length = 900; length < 1900; length++) {
    const pixels = new Int32Array(1920);
    const brush = Object.assign(new Brush(pixels, 1920), { right: 1920, bottom: 1 });
    stretch(brush, texture, { a: length, b: 0, c: 0, d: 1, e: 0, f: 0 }, { x: 0, y: 0 });
    expect(pixels.indexOf(0)).toBe(length);
  }
});
