// Something to drag. It is a real button over the canvas, so arrow keys and fingers move it too.
import { canvasPoint, element } from '../../debug/dom.ts';
import type { Camera, Point } from '../../engine/index.ts';

export interface HandleOptions {
  label: string;
  /** Both in world pixels. */
  at(): Point;
  move(to: Point): void;
  /** Which side of its point the button is on, so that it hides nothing that matters. */
  side?: 'below' | 'above' | 'left' | 'right';
  /** World pixels for each press of an arrow key. */
  step?: number;
}

export const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export class Handle {
  readonly button: HTMLButtonElement;
  /** From the pointer to the handle's point, while it is held. */
  private grip: Point | undefined;

  constructor(
    private readonly options: HandleOptions,
    private readonly canvas: HTMLCanvasElement,
    private readonly camera: Camera,
  ) {
    const { label, side = 'below', step = 2 } = options;
    const ariaLabel = `Move ${label}: drag, or use the arrow keys`;
    const button = (this.button = element(
      'button',
      { className: `handle ${side}`, ariaLabel },
      label,
    ));
    const under = (event: PointerEvent): Point => camera.toWorld(canvasPoint(canvas, event));

    button.onpointerdown = (event) => {
      button.setPointerCapture(event.pointerId);
      this.grip = { x: options.at().x - under(event).x, y: options.at().y - under(event).y };
    };
    button.onpointermove = (event) => this.grip && this.moveBy(under(event), this.grip);
    button.addEventListener('lostpointercapture', () => (this.grip = undefined));
    button.onkeydown = (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.moveBy(options.at(), { x: arrow.x * step, y: arrow.y * step });
    };
  }

  /** Puts the button on its point. */
  place(): void {
    const { x, y } = this.camera.toScreen(this.inView(this.options.at()));
    this.button.style.left = `${(100 * x) / this.canvas.width}%`;
    this.button.style.top = `${(100 * y) / this.canvas.height}%`;
  }

  private moveBy(from: Point, by: Point): void {
    this.options.move(this.inView({ x: from.x + by.x, y: from.y + by.y }));
  }

  /** Nothing can be dragged out of reach. */
  private inView({ x, y }: Point): Point {
    const { view } = this.camera;
    return {
      x: Math.min(Math.max(x, view.x), view.x + view.width),
      y: Math.min(Math.max(y, view.y), view.y + view.height),
    };
  }
}
