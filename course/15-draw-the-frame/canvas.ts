// A canvas that only notes what is drawn on it.
import type { Point, Size } from '../../src/engine/math/rect.ts';
import { expect, fail, refuse, show } from '../checking/expect.ts';
import { Picture } from './world.ts';

export interface Drawn extends Point {
  picture: Picture;
}

/** An answer may call these, but they draw no picture. */
const IGNORED = `beginPath closePath moveTo lineTo rect roundRect arc arcTo ellipse bezierCurveTo
  quadraticCurveTo clip fill stroke strokeRect fillText strokeText setLineDash`.split(/\s+/);

export function contextInto(drawn: Drawn[], canvas: Size): CanvasRenderingContext2D {
  let origin = { x: 0, y: 0 };
  const saved: Point[] = [];

  function transform(a = 1, b = 0, c = 0, d = 1, e = 0, f = 0): void {
    expect(
      a === 1 && b === 0 && c === 0 && d === 1,
      'The canvas was scaled or turned. The zoom is 1, so pictures need only be moved.',
    );
    origin = { x: origin.x + e, y: origin.y + f };
  }
  function setTransform(first?: number | DOMMatrix2DInit, ...rest: number[]): void {
    origin = { x: 0, y: 0 };
    if (typeof first !== 'object') transform(first, ...rest);
    else transform(first.a, first.b, first.c, first.d, first.e, first.f);
  }
  /** Clearing or filling the whole canvas wipes out what was drawn before. */
  function cover(x: number, y: number, width: number, height: number): void {
    const [left, top] = [x + origin.x, y + origin.y];
    const isWhole =
      left <= 0 && top <= 0 && left + width >= canvas.width && top + height >= canvas.height;
    if (isWhole) drawn.length = 0;
  }
  function drawImage(picture: unknown, ...numbers: number[]): void {
    if (!(picture instanceof Picture)) {
      const advice = picture
        ? "Give it a tile, or a thing's `image`."
        : 'Skip the cells that are empty.';
      refuse(`drawImage was given ${show(picture, 2)} as its image. ${advice}`);
    }
    const { name, width, height } = picture;
    const part = numbers.length === 8 ? numbers.splice(0, 4) : undefined;
    if (part && part.join() !== [0, 0, width, height].join()) {
      fail(
        `The ${name} is a whole image of ${width}x${height}, but you drew the part ${show(part)} of it.`,
      );
    }
    const [x, y, drawnWidth = width, drawnHeight = height] = numbers;
    if (drawnWidth !== width || drawnHeight !== height) {
      fail(`The ${name} is ${width}x${height}, but you drew it at ${drawnWidth}x${drawnHeight}.`);
    }
    drawn.push({ picture, x: x + origin.x, y: y + origin.y });
  }

  const context = {
    ...Object.fromEntries(IGNORED.map((name) => [name, () => {}])),
    canvas,
    drawImage,
    clearRect: cover,
    fillRect: cover,
    save: () => saved.push(origin),
    restore: () => (origin = saved.pop() ?? origin),
    transform,
    setTransform,
    getTransform: () => ({ a: 1, b: 0, c: 0, d: 1, e: origin.x, f: origin.y }),
    resetTransform: () => setTransform(),
    reset: () => (setTransform(), (drawn.length = 0)),
    translate: (x: number, y: number) => transform(1, 0, 0, 1, x, y),
    scale: (x: number, y: number) => transform(x, 0, 0, y),
    rotate: (angle: number) => transform(Math.cos(angle), Math.sin(angle)),
  };
  return context as unknown as CanvasRenderingContext2D;
}
