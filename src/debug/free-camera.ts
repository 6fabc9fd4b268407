// A camera that goes where it is dragged: one pointer pans, and the wheel or a pinch zooms.
import type { Camera, Point } from '../engine/index.ts';
import { canvasPoint } from '../engine/inspect.ts';

const ZOOM = { least: 1 / 16, most: 32 };
/** The wheel's travel, in CSS pixels, that doubles the zoom. */
const WHEEL_TO_DOUBLE = 400;

/** It listens only while `isFree` says so. */
export function dragToLook(canvas: HTMLCanvasElement, camera: Camera, isFree = () => true): void {
  const pointers = new Map<number, Point>();
  canvas.addEventListener('pointerdown', (event) => {
    if (!isFree() || event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, canvasPoint(canvas, event));
  });
  canvas.addEventListener('lostpointercapture', (event) => pointers.delete(event.pointerId));
  canvas.addEventListener('pointermove', (event) => {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = canvasPoint(canvas, event);
    const other = [...pointers.values()].find((point) => point !== from);
    pointers.set(event.pointerId, to);
    if (other) zoomAbout(camera, other, distance(to, other) / distance(from, other));
    else pan(camera, from.x - to.x, from.y - to.y);
  });
  const onWheel = (event: WheelEvent): void => {
    if (!isFree()) return;
    event.preventDefault();
    zoomAbout(camera, canvasPoint(canvas, event), 2 ** (-event.deltaY / WHEEL_TO_DOUBLE));
  };
  canvas.addEventListener('wheel', onWheel, { passive: false });
}

/** By canvas pixels. */
export function pan(camera: Camera, dx: number, dy: number): void {
  camera.x += dx / camera.zoom;
  camera.y += dy / camera.zoom;
}

/** What lies under `point`, in canvas pixels, stays there. */
export function zoomAbout(camera: Camera, point: Point, factor: number): void {
  pan(camera, point.x, point.y);
  camera.zoom = Math.min(Math.max(camera.zoom * factor, ZOOM.least), ZOOM.most);
  pan(camera, -point.x, -point.y);
}

function distance(a: Point, b: Point): number {
  return Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
}
