import { expect, test, vi } from 'vitest';
import { Display } from '../../src/engine/host/display.ts';
import { useFakePage } from '../support/page.ts';

const page = useFakePage();

test.each([
  [1280, 720, 1, [1280, 720, 3]],
  [1536, 864, 1.25, [1920, 1080, 4]],
  [853.33, 480, 1.5, [1280, 720, 3]],
  [390, 844, 3, [1170, 2532, 6]],
  [200, 100, 0.25, [50, 25, 1]],
])('a window of %d x %d at pixel ratio %d gives size and zoom %j', (width, height, ratio, want) => {
  vi.stubGlobal('devicePixelRatio', ratio);
  const { canvas, zoom } = new Display(page.canvas({ left: 0, top: 0, width, height }));
  expect([canvas.width, canvas.height, zoom]).toEqual(want);
});

test('a canvas between device pixels covers as many as the browser paints', () => {
  const { canvas } = new Display(page.canvas({ left: 0.4, top: 0, width: 100.3, height: 100 }));
  expect(canvas.width).toBe(101);
});

test('a canvas that shrinks to nothing keeps its size, and follows again when it is back', () => {
  const box = { left: 0, top: 0, width: 640, height: 360 };
  const display = new Display(page.canvas(box));
  box.width = 0;
  display.fit();
  expect(display.canvas.width).toBe(640);
  box.width = 800;
  display.fit();
  expect(display.canvas.width).toBe(800);
});
