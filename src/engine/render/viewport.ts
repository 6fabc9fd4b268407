// From the camera to the screen. A frame is composed on whole pixels, at one canvas pixel for each
// pixel of the art, and scaled once when it is finished. That is why no zoom can open a seam.
import { Camera } from '../math/camera.ts';
import { rect, setRect, type Point } from '../math/rect.ts';
import { contextAtLeast } from '../pictures/canvas.ts';
import type { Layer } from '../scene/layer.ts';
import type { Scene } from '../scene/scene.ts';
import type { Surface } from './canvas2d.ts';
import { paintCustom } from './clipped.ts';
import { inWorld } from './custom-drawing.ts';

const SMALLEST_ZOOM = 1 / 256;

export class Viewport implements Surface {
  readonly screen = rect();
  readonly corner = { x: 0, y: 0 };
  context: CanvasRenderingContext2D;
  scale = 1;
  /** Whether scaling blends neighbouring pixels, as painted art needs. */
  smooth = false;
  /** Does game code draw among the items of this frame? */
  hasCustomDrawing = false;
  readonly #target: CanvasRenderingContext2D;
  #camera = new Camera();
  #buffer: CanvasRenderingContext2D | undefined;
  #hasOverlay = false;
  /** Is this frame on the canvas, and not only in the buffer? */
  #isShown = false;

  constructor(target: CanvasRenderingContext2D) {
    this.context = this.#target = target;
  }

  aim(camera: Camera, smooth: boolean): void {
    const { width, height } = this.#target.canvas;
    camera.resize(width, height);
    this.#camera = camera;
    this.smooth = smooth;
    this.hasCustomDrawing = false;
    const { zoom, jolt } = camera;
    const x = Math.round(camera.x) + jolt.x;
    const y = Math.round(camera.y) + jolt.y;
    if (!Number.isFinite(x + y + zoom) || zoom < SMALLEST_ZOOM) {
      throw new RangeError(
        `The camera is at ${x}, ${y} with zoom ${zoom}. All must be numbers, and zoom at least 1/256.`,
      );
    }
    // Smooth art is composed at full size, a half, a quarter and so on: never twice what is shown.
    this.scale = Math.min(smooth ? 2 ** Math.ceil(Math.log2(zoom)) : zoom, 1);
    // Smoothing blends the last column and row with the next, so those have to be painted too.
    const spare = smooth && zoom !== this.scale ? 1 / this.scale : 0;
    const sideOf = (pixels: number): number => pixels && this.#snapUp(pixels / zoom) + spare;
    setRect(this.screen, 0, 0, sideOf(width), sideOf(height));
    Object.assign(this.corner, { x: this.#snapUp(x), y: this.#snapUp(y) });
    const size = { width: this.screen.width * this.scale, height: this.screen.height * this.scale };
    if (zoom === this.scale) this.context = this.#target;
    else this.context = this.#buffer = contextAtLeast(size, this.#buffer);
  }

  /** The camera as one layer sees it, on whole pixels: moved by its parallax and its offset. */
  cameraFor(layer: Layer, offset: Point = layer.offset): Camera {
    const camera = this.#camera.forLayer(layer, offset);
    if (!this.smooth) return camera;
    const [zoom, { width, height }] = [this.scale, this.screen];
    const size = { width: width * zoom, height: height * zoom };
    const corner = { x: this.#snapUp(camera.x), y: this.#snapUp(camera.y) };
    return Object.assign(camera, corner, size, { zoom });
  }

  /** The same in world pixels, for entities: their places already include their layer's offset. */
  worldCameraFor(layer: Layer): Camera {
    return this.cameraFor(layer, { x: 0, y: 0 });
  }

  /** Has `paint` make the frame, then scales it onto the canvas, unless it is there already. */
  present(paint: () => void, overlays: Scene['overlays'] = []): void {
    const target = this.#target;
    this.#hasOverlay = overlays.length > 0;
    this.#isShown = this.context === target;
    target.save();
    reset(target, this.#isShown && (this.#hasOverlay || this.hasCustomDrawing));
    target.imageSmoothingEnabled = this.context.imageSmoothingEnabled = this.smooth;
    try {
      paint();
      for (const overlay of overlays) {
        const drawing = inWorld(overlay, this.screen, this.corner);
        paintCustom(this.context, drawing, this.screen, this.scale);
      }
      if (!this.#isShown) this.#scaleUp(this.context.canvas, 0, 0);
    } finally {
      target.restore();
    }
  }

  /** An image that needs nothing more drawn on it is scaled as it is, without the buffer. */
  show(image: CanvasImageSource, x: number, y: number): void {
    if (this.#isShown || this.#hasOverlay || this.smooth) this.context.drawImage(image, -x, -y);
    else this.#scaleUp(image, x, y);
  }

  #scaleUp(image: CanvasImageSource, x: number, y: number): void {
    const { width, height } = this.screen;
    const { zoom } = this.#camera;
    const [fromWidth, fromHeight] = [width * this.scale, height * this.scale];
    this.#target.drawImage(image, x, y, fromWidth, fromHeight, 0, 0, width * zoom, height * zoom);
    this.#isShown = true;
  }

  /** Smooth art keeps to the pixels that it is composed on, or it would shimmer as the view moves. */
  #snapUp(value: number): number {
    return this.smooth ? Math.ceil(value * this.scale) / this.scale : Math.ceil(value);
  }
}

/** A frame starts from the defaults, whatever a HUD left set on the context. */
function reset(context: CanvasRenderingContext2D, withPen: boolean): void {
  context.resetTransform();
  context.globalAlpha = 1;
  context.globalCompositeOperation = 'source-over';
  // eslint-disable-next-line pivot2d/oldest-browsers -- It is set only where it exists.
  if (context.filter && context.filter !== 'none') context.filter = 'none';
  if (context.shadowBlur || context.shadowOffsetX || context.shadowOffsetY)
    context.shadowColor = 'transparent';
  if (withPen) Object.assign(context, PEN).setLineDash([]);
}

/** These defaults matter only to drawing by game code, and are slow to set. */
const PEN = {
  strokeStyle: 'black',
  lineWidth: 1,
  lineCap: 'butt',
  lineJoin: 'miter',
  lineDashOffset: 0,
  font: '10px sans-serif',
  textAlign: 'start',
  textBaseline: 'alphabetic',
  letterSpacing: '0px',
  wordSpacing: '0px',
  shadowBlur: 0,
  shadowOffsetX: 0,
  shadowOffsetY: 0,
};
