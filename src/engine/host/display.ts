// Keeps a canvas sharp: one canvas pixel for each pixel of the device, and a whole-number zoom.
import type { Size } from '../math/rect.ts';
import { contentBox } from './canvas-box.ts';
import { showUncaughtErrors } from './error-panel.ts';

/** About this many art pixels fill the window, whatever its size: zoom 3 at 1280 x 720. */
const ART_IN_VIEW = 427 * 240;
/** CSS pixels. Art with smaller pixels is hard to make out, so a phone shows less of the world. */
const SMALLEST_ART_PIXEL = 2;

/** The canvas as the player sees it. It follows the size that CSS gives the canvas. */
export class Display {
  /** Canvas pixels to an art pixel: a whole number that suits the window. */
  zoom = 1;

  /** With a `size`, in art pixels, it always shows that much, with bars where the window is larger. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly size?: Size,
  ) {
    // A game may fail while it sets itself up, before the loop has started.
    showUncaughtErrors();
    // The canvas is a little too large, and the browser shrinks it smoothly. That keeps the art's
    // pixels equal in size, which they would not be at a zoom such as 2.7.
    if (size) Object.assign(canvas.style, { objectFit: 'contain', imageRendering: 'auto' });
    this.fit();
  }

  /** Call just before drawing, since a canvas is wiped when its size changes. */
  fit(): void {
    const { size } = this;
    const box = contentBox(this.canvas);
    // The browser snaps each edge to a device pixel, so rounding the size could be one pixel out.
    const snap = (cssPixels: number): number => Math.round(cssPixels * devicePixelRatio);
    const width = snap(box.x + box.width) - snap(box.x);
    const height = snap(box.y + box.height) - snap(box.y);
    // A hidden canvas keeps its size, so that nothing has to cope with a view of 0 x 0.
    if (width <= 0 || height <= 0) return;
    if (size) {
      this.zoom = Math.ceil(Math.min(width / size.width, height / size.height));
      this.#resize(size.width * this.zoom, size.height * this.zoom, box);
    } else {
      const filling = Math.round(Math.sqrt((width * height) / ART_IN_VIEW));
      this.zoom = Math.max(1, filling, snap(SMALLEST_ART_PIXEL));
      this.#resize(width, height, box);
    }
  }

  #resize(width: number, height: number, box: Size): void {
    const { canvas } = this;
    if (canvas.width === width && canvas.height === height) return;
    const css = getComputedStyle(canvas);
    const before = { width: css.width, height: css.height };
    Object.assign(canvas, { width, height });
    // A canvas with no CSS size grows with its pixels, and then would need yet more of them.
    const after = contentBox(canvas);
    for (const side of ['width', 'height'] as const) {
      if (Math.abs(after[side] - box[side]) > 1) canvas.style[side] = before[side];
    }
  }

  /** The size of the HUD: the canvas, in art pixels. */
  get hudSize(): Size {
    return {
      width: Math.floor(this.canvas.width / this.zoom),
      height: Math.floor(this.canvas.height / this.zoom),
    };
  }

  /** Calls `draw` with the context set to art pixels, 0, 0 being the canvas's top-left corner. */
  drawHud(context: CanvasRenderingContext2D, draw: (size: Size) => void): void {
    context.save();
    context.setTransform(this.zoom, 0, 0, this.zoom, 0, 0);
    context.imageSmoothingEnabled = false;
    draw(this.hudSize);
    context.restore();
  }

  /** False on an iPhone, and in an iframe that does not allow it. */
  get canGoFullscreen(): boolean {
    return Boolean(document.fullscreenEnabled);
  }

  /** Browsers allow this only just after a key press or a tap. */
  toggleFullscreen(): void {
    if (!this.canGoFullscreen) return;
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch((refusal: unknown) => console.warn('Fullscreen was refused:', refusal));
  }
}
