// From the camera to the screen. A frame is composed on whole pixels, at one canvas pixel for each
// pixel of the art, and scaled once when it is finished. That is why no zoom can open a seam.
import { Camera } from '../math/camera.ts';
import { rect, setRect, type Point } from '../math/rect.ts';
import type { Layer } from '../scene/layer.ts';
import type { Scene } from '../scene/scene.ts';
import { createContext, paintOverlay, type Surface } from './canvas2d.ts';

const SMALLEST_ZOOM = 1 / 256;

/** These defaults matter only to drawing by game code, and are slow to set. */
const PEN = {
  ...{ strokeStyle: 'black', lineWidth: 1, lineCap: 'butt', lineJoin: 'miter', lineDashOffset: 0 },
  ...{ font: '10px sans-serif', textAlign: 'start', textBaseline: 'alphabetic' },
  ...{
    letterSpacing: '0px',
    wordSpacing: '0px',
    shadowBlur: 0,
    shadowOffsetX: 0,
    shadowOffsetY: 0,
  },
};

export class Viewport implements Surface {
  readonly screen = rect();
  readonly corner = { x: 0, y: 0 };
  context: CanvasRenderingContext2D;
  scale = 1;
  /** Whether scaling blends neighbouring pixels, as painted art needs. */
  smooth = false;
  /** Does an entity in this frame have a `draw`? */
  hasCustomDrawing = false;
  readonly #target: CanvasRenderingContext2D;
  readonly #view = new Camera();
  #camera = this.#view;
  #buffer: CanvasRenderingContext2D | undefined;
  #hasOverlay = false;
  /** Is this frame on the canvas, and not only in the buffer? */
  #isShown = false;

  constructor(target: CanvasRenderingContext2D) {
    this.context = this.#target = target;
  }

  aim(camera: Camera, smooth: boolean): void {
    const { width, height } = this.#target.canvas;
    (this.#camera = camera).resize(width, height);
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
    setRect(this.screen, 0, 0, this.#snapUp(width / zoom), this.#snapUp(height / zoom));
    Object.assign(this.corner, { x: this.#snapUp(x), y: this.#snapUp(y) });
    this.context = zoom === this.scale ? this.#target : this.#bufferForScreen();
  }

  /** The camera in one layer's own pixels. The result is reused by the next call. */
  viewOf(layer: Layer, offset: Point = layer.offset): Camera {
    const view = this.#camera.forLayer(layer, offset, this.#view);
    if (!this.smooth) return view;
    const [zoom, { width, height }] = [this.scale, this.screen];
    const size = { width: width * zoom, height: height * zoom };
    return Object.assign(view, size, { x: this.#snapUp(view.x), y: this.#snapUp(view.y), zoom });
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
      for (const overlay of overlays) paintOverlay(this, overlay);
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

  /** It only grows, so that a gradual zoom does not make a new one every frame. */
  #bufferForScreen(): CanvasRenderingContext2D {
    const [width, height] = [this.screen.width * this.scale, this.screen.height * this.scale];
    const buffer = this.#buffer;
    if (buffer && buffer.canvas.width >= width && buffer.canvas.height >= height) return buffer;
    const roomy = (size: number): number => Math.ceil((size + 1) / 128) * 128;
    return (this.#buffer = createContext(roomy(width), roomy(height)));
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
