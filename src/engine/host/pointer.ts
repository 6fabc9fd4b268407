// Mouse, pen and fingers. Each press has one job from start to end, chosen where it comes down: it
// holds an on-screen button, it is a stick ('TouchUp' and so on), or it is the control 'Pointer'.
import { contains, type Point, type Rect } from '../math/rect.ts';
import { canvasPoint } from './canvas-box.ts';
import type { Controls } from './controls.ts';

/** CSS pixels from a stick's middle to full tilt. */
const STICK_RADIUS = 40;
/** CSS pixels. A press that goes further is a drag, and no tap. */
const LONGEST_SLIP = 10;
/** Milliseconds. A thumb that stays longer on a stick was resting there. */
const LONGEST_TAP = 500;

/** A part of the canvas, in canvas pixels, that holds an action down while it is pressed. */
export interface ScreenButton {
  action: string;
  area: Rect;
  /** If true, it holds nothing down. It is `input.clicked` when a press begins and ends on it. */
  clicks?: boolean;
}

interface Press {
  /** 'Pointer', a stick's name, or a button's control. */
  control: string;
  down: PointerEvent;
  /** In canvas pixels. */
  place: Point;
  /** A stick's middle is in canvas pixels, and its tilt is at most 1 long. */
  stick?: { middle: Point; tilt: Point };
  /** The button that it came down on, or has slid to. */
  button?: ScreenButton;
  /** Has it been dragged or used, so that lifting it is no tap? */
  cannotTap?: boolean;
}

/** From left to right. */
const STICKS = ['Touch', 'TouchAim'];
/** The sticks that any Input on a canvas uses. They share the screen, also between two players. */
const sticksInUse = new WeakMap<HTMLCanvasElement, string[]>();

export const buttonControl = (action: string): string => `button for ${action}`;

export class Pointer {
  /** Where it was last seen, in canvas pixels. A finger that steers does not move it. */
  position: Point = { x: 0, y: 0 };
  /** Is a mouse or a pen over the canvas? A finger never hovers. */
  isHovering = false;
  /** The button that was clicked since the last step. */
  clicked: ScreenButton | undefined;
  /** While false, no finger starts a stick. */
  hasSticks = true;
  /** By pointer id. */
  readonly presses = new Map<number, Press>();
  readonly #canvas: HTMLCanvasElement;
  readonly #controls: Controls;
  readonly #buttons: readonly ScreenButton[];
  /** The sticks that its own Input uses. */
  readonly #sticks: string[];

  constructor(
    canvas: HTMLCanvasElement,
    controls: Controls,
    bound: readonly string[],
    buttons: readonly ScreenButton[],
  ) {
    this.#canvas = canvas;
    this.#controls = controls;
    this.#buttons = buttons;
    this.#sticks = STICKS.filter((name) =>
      ['Left', 'Right', 'Up', 'Down'].some((way) => bound.includes(name + way)),
    );
    const used = [...(sticksInUse.get(canvas) ?? []), ...this.#sticks];
    sticksInUse.set(
      canvas,
      STICKS.filter((name) => used.includes(name)),
    );
    // Otherwise a drag scrolls the page.
    canvas.style.touchAction = 'none';
    canvas.addEventListener('pointerdown', (event) => this.#onDown(event));
    addEventListener('pointermove', (event) => this.#onMove(event));
    addEventListener('pointerup', (event) => this.#onUp(event));
    addEventListener('pointercancel', (event) => this.#onUp(event));
    canvas.addEventListener('pointerleave', () => (this.isHovering = false));
    canvas.addEventListener('contextmenu', (event) => {
      if (bound.includes('PointerRight') || controls.device === 'touch') event.preventDefault();
    });
  }

  /** The presses that are under way will not end as taps or clicks. */
  cancelTaps(): void {
    this.clicked = undefined;
    for (const press of this.presses.values()) press.cannotTap = true;
  }

  /** Draws in canvas pixels. */
  drawSticks(context: CanvasRenderingContext2D): void {
    const radius = STICK_RADIUS * devicePixelRatio;
    // Each disc is both dark and light, so that it shows on any ground.
    const disc = (x: number, y: number, size: number, color: string, outline: string): void => {
      context.save();
      context.fillStyle = color;
      context.strokeStyle = outline;
      context.lineWidth = 2 * devicePixelRatio;
      context.beginPath();
      context.arc(x, y, size, 0, 2 * Math.PI);
      context.fill();
      context.stroke();
      context.restore();
    };
    for (const { stick } of this.presses.values()) {
      if (!stick) continue;
      const { middle, tilt } = stick;
      disc(middle.x, middle.y, radius * 1.25, '#1f1a2e55', '#fff8e788');
      disc(
        middle.x + tilt.x * radius,
        middle.y + tilt.y * radius,
        radius / 2,
        '#fff8e7aa',
        '#1f1a2e88',
      );
    }
  }

  #onDown(event: PointerEvent): void {
    const controls = this.#controls;
    const place = canvasPoint(this.#canvas, event);
    const isFinger = event.pointerType === 'touch';
    controls.device = isFinger ? 'touch' : 'keys';
    this.isHovering = !isFinger;
    if (!isFinger) this.position = place;
    if (event.button === 2) controls.set('PointerRight', 1);
    if (event.button !== 0) return;

    const button = this.#buttonAt(place);
    const press: Press = { control: 'Pointer', down: event, place, button };
    const here = sticksInUse.get(this.#canvas)?.at(place.x < this.#canvas.width / 2 ? 0 : -1);
    const stick = this.#sticks.find((name) => name === here);
    if (button) press.control = button.clicks ? 'Click' : buttonControl(button.action);
    else if (isFinger && this.hasSticks && stick && !this.#isHeld(stick)) {
      press.control = stick;
      press.stick = { middle: place, tilt: { x: 0, y: 0 } };
    } else this.position = place;
    this.presses.set(event.pointerId, press);
    controls.set(press.control, 1);
    // Each finger is a press of its own, even while another holds the same control.
    controls.tap(press.control);
  }

  #onMove(event: PointerEvent): void {
    // While one mouse button is held, the browser reports the other's presses as moves.
    if (event.button === 0 || event.button === 2) {
      if (!(event.buttons & (event.button || 1))) this.#onUp(event);
      else if (event.target === this.#canvas) this.#onDown(event);
    }
    const place = canvasPoint(this.#canvas, event);
    const press = this.presses.get(event.pointerId);
    if (event.pointerType !== 'touch' || press?.control === 'Pointer') this.position = place;
    this.isHovering = event.pointerType !== 'touch' && this.#isOnCanvas(place);
    if (!press) return;

    const x = event.clientX - press.down.clientX;
    const y = event.clientY - press.down.clientY;
    press.place = place;
    if (press.button) return this.#slide(press, press.button);
    press.cannotTap ||= Math.hypot(x, y) > LONGEST_SLIP;
    if (!press.stick) return;
    const fullTilt = Math.max(STICK_RADIUS, Math.hypot(x, y));
    press.stick.tilt = { x: x / fullTilt, y: y / fullTilt };
    this.#controls.setStick(press.control, x / fullTilt, y / fullTilt);
  }

  /** A thumb that slides to another button holds that one. One that slips off keeps its own. */
  #slide(press: Press, from: ScreenButton): void {
    const to = this.#buttonAt(press.place);
    if (!to || to.action === from.action || to.clicks || from.clicks) return;
    const before = press.control;
    press.button = to;
    press.control = buttonControl(to.action);
    if (!this.#isHeld(before)) this.#controls.set(before, 0);
    this.#controls.set(press.control, 1);
  }

  #onUp(event: PointerEvent): void {
    const controls = this.#controls;
    if (event.button === 2) return controls.set('PointerRight', 0);
    const press = this.presses.get(event.pointerId);
    if (!press) return;
    this.presses.delete(event.pointerId);
    if (!this.#isHeld(press.control)) controls.set(press.control, 0);
    if (press.stick) controls.setStick(press.control, 0, 0);
    if (press.cannotTap || event.type === 'pointercancel') return;
    const { button, place } = press;
    if (button?.clicks && contains(button.area, place.x, place.y)) this.clicked = button;

    // Only now is it known that a finger on a stick meant to tap.
    const tappedStick = press.stick && event.timeStamp - press.down.timeStamp < LONGEST_TAP;
    if (tappedStick) controls.tap('Pointer');
    if (!tappedStick && press.control !== 'Pointer') return;
    this.position = place;
    controls.tap('Tap');
  }

  #buttonAt({ x, y }: Point): ScreenButton | undefined {
    return this.#buttons.findLast(({ area }) => contains(area, x, y));
  }

  #isOnCanvas({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.#canvas.width && y < this.#canvas.height;
  }

  #isHeld(control: string): boolean {
    return [...this.presses.values()].some((press) => press.control === control);
  }
}
