// Mouse, pen and fingers. Any of them is the control 'Pointer'. A finger that drags is also a stick,
// 'TouchUp' and so on, which appears wherever the finger came down.
import type { Point } from '../math/rect.ts';
import type { Controls } from './controls.ts';

/** CSS pixels from the stick's middle to full tilt. */
const STICK_RADIUS = 40;

export class Pointer {
  readonly #canvas: HTMLCanvasElement;
  readonly #controls: Controls;
  /** Where it was last seen, in canvas pixels. */
  readonly position: Point = { x: 0, y: 0 };
  /** `middle` is in canvas pixels; `tilt` is at most 1 long. */
  #stick: { pointerId: number; middle: Point; tilt: Point } | undefined;

  constructor(canvas: HTMLCanvasElement, controls: Controls) {
    this.#canvas = canvas;
    this.#controls = controls;
    // Otherwise a drag scrolls the page.
    canvas.style.touchAction = 'none';
    canvas.addEventListener('pointerdown', (event) => this.#onDown(event));
    addEventListener('pointermove', (event) => this.#onMove(event));
    addEventListener('pointerup', (event) => this.#onUp(event));
    addEventListener('pointercancel', (event) => this.#onUp(event));
  }

  /** Draws in canvas pixels. */
  drawStick(context: CanvasRenderingContext2D): void {
    if (!this.#stick) return;
    const { middle, tilt } = this.#stick;
    const radius = STICK_RADIUS * devicePixelRatio;
    const disc = (x: number, y: number, size: number, color: string): void => {
      context.fillStyle = color;
      context.beginPath();
      context.arc(x, y, size, 0, 2 * Math.PI);
      context.fill();
    };
    disc(middle.x, middle.y, radius * 1.25, '#1f1a2e55');
    disc(middle.x + tilt.x * radius, middle.y + tilt.y * radius, radius / 2, '#fff8e7aa');
  }

  #onDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.#onMove(event);
    // Up first, so that a second finger is a press of its own while the first holds the stick.
    this.#controls.set('Pointer', 0);
    this.#controls.set('Pointer', 1);
    if (event.pointerType !== 'touch') return;
    const middle = { ...this.position };
    this.#stick ??= { pointerId: event.pointerId, middle, tilt: { x: 0, y: 0 } };
  }

  #onMove(event: PointerEvent): void {
    const canvas = this.#canvas;
    const { position } = this;
    const stick = this.#stick;
    const box = canvas.getBoundingClientRect();
    if (box.width === 0 || box.height === 0) return;
    position.x = ((event.clientX - box.left) * canvas.width) / box.width;
    position.y = ((event.clientY - box.top) * canvas.height) / box.height;
    if (stick?.pointerId !== event.pointerId) return;

    const x = position.x - stick.middle.x;
    const y = position.y - stick.middle.y;
    const fullTilt = Math.max(STICK_RADIUS * devicePixelRatio, Math.hypot(x, y));
    stick.tilt = { x: x / fullTilt, y: y / fullTilt };
    this.#controls.setStick('Touch', stick.tilt.x, stick.tilt.y);
  }

  #onUp(event: PointerEvent): void {
    this.#controls.set('Pointer', 0);
    if (this.#stick?.pointerId !== event.pointerId) return;
    this.#stick = undefined;
    this.#controls.setStick('Touch', 0, 0);
  }
}
