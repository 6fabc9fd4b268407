// What the player sees. A game draws in every frame, since that is where it lays out its buttons
// and aims its camera. But pixels are slow to make, so most frames are not painted.
import { vi } from 'vitest';
import type { Rect } from '../../src/engine/index.ts';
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

type TextModule = typeof import('../../src/engine/host/text.ts');
type RendererModule = typeof import('../../src/engine/renderer.ts');

export class Screen {
  readonly canvas = document.querySelector('canvas') as HTMLCanvasElement;
  readonly #text: TextModule;
  #isPainting = false;

  /** The engine is imported here so that it is the copy that this run of the game uses. */
  static async open(): Promise<Screen> {
    const text = await import('../../src/engine/host/text.ts');
    return new Screen(text, await import('../../src/engine/renderer.ts'));
  }

  private constructor(text: TextModule, { Renderer }: RendererModule) {
    this.#text = text;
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
    const { drawText, textWidth, LINE_HEIGHT } = this.#text;
    const screen = contextOfElement(this.canvas);
    const { fillText } = screen;
    let isInDrawText = false;

    const ownFont = vi.spyOn(screen, 'fillText').mockImplementation((text, x, y, ...rest) => {
      const size = screen.measureText(text);
      const [left, above] = [size.actualBoundingBoxLeft, size.actualBoundingBoxAscent];
      const height = above + size.actualBoundingBoxDescent;
      const area = { x: x - left, y: y - above, width: size.width, height };
      if (!isInDrawText) texts.push({ text, ...this.#areaInWindow(area, screen) });
      fillText(text, x, y, ...rest);
    });
    const pixelFont = vi.spyOn(this.#text, 'drawText');
    pixelFont.mockImplementation((context, text, x, y, style = {}) => {
      const { scale = 1, align = 'left' } = style;
      const width = textWidth(text) * scale;
      // The last line has no gap below it.
      const height = (text.split('\n').length - 1 / 3) * LINE_HEIGHT * scale;
      const area = { x: x - width * { left: 0, center: 0.5, right: 1 }[align], y, width, height };
      texts.push({ text, ...this.#areaInWindow(area, context) });
      isInDrawText = true;
      drawText(context, text, x, y, style);
      isInDrawText = false;
    });
    try {
      drawFrame();
    } finally {
      ownFont.mockRestore();
      pixelFont.mockRestore();
    }
    return [...texts, ...textsIn(document.body)].filter(({ text }) => text.trim());
  }

  /** From canvas pixels to CSS pixels. A game of a fixed size has bars around its canvas. */
  toWindow({ x, y }: { x: number; y: number }): { x: number; y: number } {
    const { width, height } = this.canvas;
    const scale = Math.min(innerWidth / width, innerHeight / height);
    return {
      x: innerWidth / 2 + (x - width / 2) * scale,
      y: innerHeight / 2 + (y - height / 2) * scale,
    };
  }

  #areaInWindow(
    area: Rect,
    context: { getTransform(): Record<'a' | 'd' | 'e' | 'f', number> },
  ): Rect {
    const { a, d, e, f } = context.getTransform();
    const corner = (x: number, y: number): { x: number; y: number } =>
      this.toWindow({ x: a * x + e, y: d * y + f });
    const from = corner(area.x, area.y);
    const to = corner(area.x + area.width, area.y + area.height);
    return { ...from, width: to.x - from.x, height: to.y - from.y };
  }

  #callOnlyWhilePainting<Name extends string>(owner: Record<Name, unknown>, name: Name): void {
    const method = owner[name] as (...all: unknown[]) => void;
    const isPainting = (): boolean => this.#isPainting;
    owner[name] = function (this: unknown, ...all: unknown[]): void {
      if (isPainting()) method.apply(this, all);
    };
  }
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
