// Dragging, the wheel and pinching, turned into moves of a camera. Games, the debug tools and the
// lab all use this.
import { canvasPoint, type Point } from '../engine/index.ts';

/** The wheel's travel, in CSS pixels, that doubles the zoom. */
const WHEEL_TO_DOUBLE = 400;
/** CSS pixels for each unit of a wheel event, by its `deltaMode`: pixels, lines and pages. */
const WHEEL_UNITS = [1, 33, 400];

/** Everything is in canvas pixels. */
export interface Gestures {
  /** May a gesture start here, now? */
  allows(point: Point): boolean;
  /** The view has to move this far, for the world to stay under the pointer. */
  pan(dx: number, dy: number): void;
  zoom(about: Point, factor: number): void;
}

/** One pointer pans, and the wheel or a pinch zooms. Returns a function that stops it. */
export function watchGestures(canvas: HTMLCanvasElement, gestures: Gestures): () => void {
  const pointers = new Map<number, Point>();
  function onDown(event: PointerEvent): void {
    const point = canvasPoint(canvas, event);
    // The left button or the middle one.
    if (event.button <= 1 && gestures.allows(point)) pointers.set(event.pointerId, point);
  }
  function onMove(event: PointerEvent): void {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = canvasPoint(canvas, event);
    const other = [...pointers.values()].find((point) => point !== from);
    pointers.set(event.pointerId, to);
    // In a pinch, what lies between the two fingers stays between them.
    const share = other ? 0.5 : 1;
    gestures.pan((from.x - to.x) * share, (from.y - to.y) * share);
    if (!other) return;
    const between = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    gestures.zoom(between, distance(to, other) / distance(from, other));
  }
  function onUp(event: PointerEvent): void {
    pointers.delete(event.pointerId);
  }
  function onWheel(event: WheelEvent): void {
    const point = canvasPoint(canvas, event);
    if (!gestures.allows(point)) return;
    event.preventDefault();
    const travel = event.deltaY * WHEEL_UNITS[event.deltaMode];
    gestures.zoom(point, 2 ** (-travel / WHEEL_TO_DOUBLE));
  }

  const listening = new AbortController();
  const { signal } = listening;
  canvas.addEventListener('pointerdown', onDown, { signal });
  canvas.addEventListener('wheel', onWheel, { signal, passive: false });
  addEventListener('pointermove', onMove, { signal });
  addEventListener('pointerup', onUp, { signal });
  addEventListener('pointercancel', onUp, { signal });
  return () => listening.abort();
}

function distance(a: Point, b: Point): number {
  return Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
}
