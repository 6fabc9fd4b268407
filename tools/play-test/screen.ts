// What the player sees. A game draws in every frame, since that is where it lays out its buttons
// and aims its camera. But pixels are slow to make, so most frames are not painted.
import type { SKRSContext2D } from '@napi-rs/canvas';
import { vi } from 'vitest';
import type { Point, Rect } from '../../src/engine/index.ts';
import { contextOfElement, pngOf } from './canvas.ts';

const PAINTING_METHODS = [
  'clearRect',
  'drawImage',
  'fill',
  'fillRect',
  'fillText',
  'putImageData',
  'stroke',
  'strokeRect',
  'strokeText',
] as const;

/** Some text on the screen. Its rectangle is in CSS pixels. */
export interface ShownText extends Rect {
  text: string;
  /** If it is a part of the page, and not drawn on the canvas. */
  element?: HTMLElement;
}

type Engine = typeof import('../../src/engine/host/text.ts') &
  typeof import('../../src/engine/renderer.ts');

/** Each run of a game has its own copy of the engine, so a plain import would give the wrong one. */
export async function importEngine(): Promise<Engine> {
  const text = await import('../../src/engine/host/text.ts');
  return { ...text, ...(await import('../../src/engine/renderer.ts')) };
}

export class Screen {
  readonly canvas = document.querySelector('canvas') as HTMLCanvasElement;
  readonly #textListeners: Engine['textListeners'];
  #isPainting = false;

  constructor({ Renderer, textListeners }: Engine) {
    this.#textListeners = textListeners;
    this.#callOnlyWhilePainting(Renderer.prototype, 'draw');
    const context = contextOfElement(this.canvas);
    for (const method of PAINTING_METHODS) this.#callOnlyWhilePainting(context, method);
  }

  /** Paints what `drawFrame` draws. */
  paint(drawFrame: () => void): void {
    this.#isPainting = true;
    try {
      drawFrame();
    } finally {
      this.#isPainting = false;
    }
    // Skia keeps a list of all drawing until a pixel is read.
    contextOfElement(this.canvas).getImageData(0, 0, 1, 1);
  }

  png(): Buffer {
    return pngOf(this.canvas);
  }

  /** The texts that `drawFrame` draws, back to front, and then those of the page. */
  read(drawFrame: () => void): ShownText[] {
    const texts: ShownText[] = [];
    const note = (text: string, area: Rect): void => {
      const from = this.toWindow(area);
      const to = this.toWindow({ x: area.x + area.width, y: area.y + area.height });
      texts.push({ text, ...from, width: to.x - from.x, height: to.y - from.y });
    };
    const context = contextOfElement(this.canvas);
    const fillText = vi.spyOn(context, 'fillText').mockImplementation((text, x, y) => {
      // `drawText` leaves some letters to the browser, and has reported those already.
      if (!texts.at(-1)?.text.includes(text)) note(text, areaOfText(context, text, { x, y }));
    });
    this.#textListeners.add(note);
    try {
      drawFrame();
    } finally {
      this.#textListeners.delete(note);
      fillText.mockRestore();
    }
    return [...texts, ...textsIn(document.body)].filter(({ text }) => text.trim());
  }

  /** From canvas pixels to CSS pixels. A game of a fixed size has bars around its canvas. */
  toWindow({ x, y }: Point): Point {
    const { width, height } = this.canvas;
    const scale = Math.min(innerWidth / width, innerHeight / height);
    return {
      x: innerWidth / 2 + (x - width / 2) * scale,
      y: innerHeight / 2 + (y - height / 2) * scale,
    };
  }

  #callOnlyWhilePainting<Name extends string>(owner: Record<Name, unknown>, name: Name): void {
    const method = owner[name] as (...all: unknown[]) => void;
    const isPainting = (): boolean => this.#isPainting;
    owner[name] = function (this: unknown, ...all: unknown[]): void {
      if (isPainting()) method.apply(this, all);
    };
  }
}

/** In canvas pixels. */
function areaOfText(context: SKRSContext2D, text: string, at: Point): Rect {
  const size = context.measureText(text);
  const { a, d, e, f } = context.getTransform();
  const share = { left: 0, start: 0, center: 0.5, right: 1, end: 1 }[context.textAlign];
  return {
    x: a * (at.x - size.width * share) + e,
    y: d * (at.y - size.actualBoundingBoxAscent) + f,
    width: a * size.width,
    height: d * (size.actualBoundingBoxAscent + size.actualBoundingBoxDescent),
  };
}

/** The page is not laid out, so its texts have no place and no size. */
function textsIn(element: HTMLElement): ShownText[] {
  if (element.hidden || element.style.display === 'none' || element.matches('script, style')) {
    return [];
  }
  const shown = (text: string): ShownText => ({ text, element, x: 0, y: 0, width: 0, height: 0 });
  if (element instanceof HTMLInputElement) return [shown(element.value)];
  return Array.from(element.childNodes).flatMap((child) => {
    if (child instanceof HTMLElement) return textsIn(child);
    return child.nodeType === Node.TEXT_NODE ? [shown(child.textContent ?? '')] : [];
  });
}
