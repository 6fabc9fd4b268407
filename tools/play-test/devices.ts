// The keyboard, gamepads, mouse and fingers. The game hears of them just as it does in a browser.
import { PAD_BUTTONS } from '../../src/engine/host/control-names.ts';
import type { Point } from '../../src/engine/index.ts';
import type { Page } from './page.ts';

const PAD_BUTTON = /^Pad(\d?)(\w+)$/;
const PAD_STICK = /^(Stick|Aim)(\d?)(Left|Right|Up|Down)$/;
const MOUSE_BUTTONS: Partial<Record<string, number>> = { Pointer: 0, Tap: 0, PointerRight: 2 };

interface Pad {
  buttons: { pressed: boolean; value: number }[];
  axes: number[];
}

/** A finger on the screen, or the mouse. Places are in CSS pixels. */
export class Pointer {
  place: Point = { x: innerWidth / 2, y: innerHeight / 2 };
  #buttons = 0;

  /** The mouse has the id 1. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly id: number,
  ) {}

  moveTo(place: Point): void {
    this.place = place;
    if (this.id === 1 || this.#buttons) this.#send('pointermove', -1);
  }

  setButton(button: number, isDown: boolean): void {
    const before = this.#buttons;
    const bit = button === 0 ? 1 : 2;
    this.#buttons = isDown ? before | bit : before & ~bit;
    if (this.#buttons === before) return;
    // While one mouse button is held, a browser reports the other's presses as moves.
    if (before && this.#buttons) this.#send('pointermove', button);
    else this.#send(isDown ? 'pointerdown' : 'pointerup', button);
  }

  turnWheel(deltaY: number): void {
    const event = new WheelEvent('wheel', { deltaY, bubbles: true, cancelable: true });
    this.#dispatch(Object.assign(event, { clientX: this.place.x, clientY: this.place.y }));
  }

  #send(type: string, button: number): void {
    const event = new PointerEvent(type, {
      pointerId: this.id,
      pointerType: this.id === 1 ? 'mouse' : 'touch',
      clientX: this.place.x,
      clientY: this.place.y,
      button,
      buttons: this.#buttons,
      bubbles: true,
      cancelable: true,
    });
    this.#dispatch(event);
  }

  #dispatch(event: Event): void {
    Object.defineProperty(event, 'timeStamp', { value: performance.now() });
    this.canvas.dispatchEvent(event);
  }
}

export class Devices {
  readonly mouse: Pointer;
  readonly #page: Page;
  #lastPointerId = 1;

  constructor(page: Page, canvas: HTMLCanvasElement) {
    this.#page = page;
    this.mouse = new Pointer(canvas, 1);
  }

  newFinger(): Pointer {
    return new Pointer(this.mouse.canvas, ++this.#lastPointerId);
  }

  /** `control` is a name such as 'KeyW', 'PadA', 'Stick2Left' or 'Pointer'. */
  set(control: string, isDown: boolean): void {
    const [button, stick] = [PAD_BUTTON.exec(control), PAD_STICK.exec(control)];
    const mouseButton = MOUSE_BUTTONS[control];
    if (mouseButton !== undefined) {
      this.mouse.setButton(mouseButton, isDown);
    } else if (button) {
      const state = { pressed: isDown, value: Number(isDown) };
      this.#pad(button[1]).buttons[PAD_BUTTONS.indexOf(button[2])] = state;
    } else if (stick) {
      const [, name, number, way] = stick;
      const axis = (name === 'Aim' ? 2 : 0) + (way === 'Up' || way === 'Down' ? 1 : 0);
      const tilt = way === 'Left' || way === 'Up' ? -1 : 1;
      this.#pad(number).axes[axis] = isDown ? tilt : 0;
    } else {
      const key = { code: control, key: keyOf(control), bubbles: true, cancelable: true };
      document.body.dispatchEvent(new KeyboardEvent(isDown ? 'keydown' : 'keyup', key));
    }
  }

  /** A pad is plugged in when it is first used, and so are those before it. */
  #pad(number: string): Pad {
    const { pads } = this.#page;
    const slot = Number(number || 1) - 1;
    for (let index = 0; index <= slot; index++) {
      const buttons = PAD_BUTTONS.map(() => ({ pressed: false, value: 0 }));
      const pad = { index, id: 'Pad', connected: true, mapping: 'standard', buttons };
      pads[index] ??= { ...pad, axes: [0, 0, 0, 0] } as unknown as Gamepad;
    }
    return pads[slot] as unknown as Pad;
  }
}

/** What the key types on an English keyboard, or else its name. */
function keyOf(code: string): string {
  if (code === 'Space') return ' ';
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? code;
}
