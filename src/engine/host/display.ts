// Keeps a canvas sharp: one canvas pixel for each pixel of the device, and a whole-number zoom.
import type { Size } from '../math/rect.ts';

/** About this many art pixels fill the window, whatever its size: zoom 3 at 1280 x 720. */
const ART_IN_VIEW = 427 * 240;
/** CSS pixels. Art with smaller pixels is hard to make out, so a phone shows less of the world. */
const SMALLEST_ART_PIXEL = 2;

/** The canvas as the player sees it. CSS must give it a size; the display follows that. */
export class Display {
  /** Canvas pixels to an art pixel: a whole number that suits the window. */
  zoom = 1;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.fit();
  }

  /** Call just before drawing, since a canvas is wiped when its size changes. */
  fit(): void {
    const { canvas } = this;
    const box = canvas.getBoundingClientRect();
    // The browser snaps each edge to a device pixel, so rounding the size could be one pixel out.
    const snap = (cssPixels: number): number => Math.round(cssPixels * devicePixelRatio);
    const width = snap(box.right) - snap(box.left);
    const height = snap(box.bottom) - snap(box.top);
    // A hidden canvas keeps its size, so that nothing has to cope with a view of 0 x 0.
    if (width === 0 || height === 0) return;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    const filling = Math.round(Math.sqrt((width * height) / ART_IN_VIEW));
    this.zoom = Math.max(1, filling, snap(SMALLEST_ART_PIXEL));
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

  /** Browsers allow this only just after a key press or a tap, and not in every iframe. */
  toggleFullscreen(): void {
    if (!document.fullscreenEnabled) return;
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch((refusal: unknown) => console.warn('Fullscreen was refused:', refusal));
  }
}
