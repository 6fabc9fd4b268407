// Something to drag. It is a real button over the canvas, so arrow keys and fingers move it too.
import { element } from '../../debug/dom.ts';
import { canvasPoint } from '../../engine/inspect.ts';
import { overlaps, rect, type Camera, type Point, type Rect } from '../../engine/index.ts';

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

/** From a tag to the point that it moves, in CSS pixels: the length of its tip. */
const TIP = 6;
/** Where a tag's middle lies from its point, in half tags. */
const SIDES = { below: [0, 1], above: [0, -1], left: [-1, 0], right: [1, 0] };

/** The tags of one pane. They keep inside it and off each other, so each can always be taken. */
export class Handles {
  readonly #all: Handle[] = [];

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly camera: Camera,
  ) {}

  add(options: HandleOptions): Handle {
    const handle = new Handle(options, this.canvas, this.camera);
    // A tag can be taken from a little way off, and that margin may lie over another tag.
    handle.button.onpointerdown = (event) => {
      const nearest = this.#all.toSorted((a, b) => a.distanceTo(event) - b.distanceTo(event))[0];
      nearest.take(event);
    };
    this.#all.push(handle);
    return handle;
  }

  place(): void {
    const taken: Rect[] = [];
    for (const handle of this.#all) if (handle.button.offsetParent) taken.push(handle.place(taken));
  }
}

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
    button.onpointermove = (event) => this.grip && this.moveBy(this.under(event), this.grip);
    button.addEventListener('lostpointercapture', () => (this.grip = undefined));
    button.onkeydown = (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.moveBy(options.at(), { x: arrow.x * step, y: arrow.y * step });
    };
  }

  /** Starts a drag. */
  take(event: PointerEvent): void {
    const [at, under] = [this.options.at(), this.under(event)];
    event.preventDefault(); // Or the keyboard would go to whichever tag was hit.
    this.button.focus({ preventScroll: true });
    this.button.setPointerCapture(event.pointerId);
    this.grip = { x: at.x - under.x, y: at.y - under.y };
  }

  /** From the pointer to the tag's edge, in CSS pixels. A hidden tag is never near. */
  distanceTo({ clientX: x, clientY: y }: PointerEvent): number {
    if (!this.button.offsetParent) return Number.MAX_VALUE;
    const { left, right, top, bottom } = this.button.getBoundingClientRect();
    return Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
  }

  /** Puts the tag by its point, clear of those in `taken`. All are in CSS pixels of the canvas. */
  place(taken: readonly Rect[]): Rect {
    const { canvas, button, options } = this;
    const { offsetWidth: width, offsetHeight: height } = button;
    const point = this.camera.toScreen(options.at());
    const scale = canvas.offsetWidth / canvas.width;
    const [across, down] = SIDES[options.side ?? 'below'];
    const x = point.x * scale + across * (width / 2 + TIP) - width / 2;
    const y = point.y * scale + down * (height / 2 + TIP) - height / 2;
    const tag = rect(
      clamp(x, 0, canvas.offsetWidth - width),
      clamp(y, 0, canvas.offsetHeight - height),
      width,
      height,
    );
    const way = tag.y < canvas.offsetHeight - 3 * height ? 1 : -1;
    while (taken.some((other) => overlaps(tag, other))) tag.y += way;
    Object.assign(button.style, { left: `${tag.x}px`, top: `${tag.y}px` });
    return tag;
  }

  private under(event: PointerEvent): Point {
    return this.camera.toWorld(canvasPoint(this.canvas, event));
  }

  private moveBy(from: Point, by: Point): void {
    this.options.move(this.inView({ x: from.x + by.x, y: from.y + by.y }));
  }

  /** Nothing can be dragged out of reach. */
  private inView({ x, y }: Point): Point {
    const { view } = this.camera;
    return {
      x: clamp(x, view.x, view.x + view.width),
      y: clamp(y, view.y, view.y + view.height),
    };
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
