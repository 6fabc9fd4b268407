// An item of a menu whose value changes with left and right: a bar, or words between two arrows.
import { clamp, rect, type Rect } from '../engine/index.ts';

export interface Slider {
  /** A number from 0 to 1 shows as a bar. Anything else shows as words, after the label. */
  value(): number | string;
  /** Called with -1 for left, and 1 for right. */
  change(step: number): unknown;
}

/** HUD pixels. */
export const BAR_WIDTH = 42;
export const ARROW_WIDTH = 14;
/** A slider with finer steps follows a finger over several frames. */
const MOST_STEPS = 100;

/** How full its bar is, if it has one. */
export function fractionOf(slider: Partial<Slider>): number | undefined {
  const value = slider.value?.();
  // Ten steps of 0.1 do not add up to exactly 1.
  const isFraction = typeof value === 'number' && Math.abs(value - 0.5) < 0.5 + 1e-6;
  return isFraction ? clamp(value, 0, 1) : undefined;
}

export function barIn({ x, y, width, height }: Rect): Rect {
  return rect(x + width - ARROW_WIDTH - BAR_WIDTH, y + Math.floor(height / 2) - 5, BAR_WIDTH, 7);
}

/** A press that holds a slider's bar. */
export class BarDrag {
  readonly #slider: Slider;
  readonly #bar: Rect;
  /** How far one `change` moves the bar. That is known only once it has been tried. */
  #stepSize = 0;

  constructor(slider: Slider, cell: Rect) {
    this.#slider = slider;
    this.#bar = barIn(cell);
  }

  /** Steps the value to the nearest that it has to the pointer's x. */
  moveTo(x: number): void {
    const slider = this.#slider;
    const wanted = clamp((x - this.#bar.x) / this.#bar.width, 0, 1);
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const before = Number(slider.value());
      if (Math.abs(wanted - before) <= this.#stepSize / 2 + 1e-6) return;
      slider.change(Math.sign(wanted - before));
      const moved = Math.abs(Number(slider.value()) - before);
      if (!moved) return;
      this.#stepSize = Math.max(this.#stepSize, moved);
    }
  }
}
