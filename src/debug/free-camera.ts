// A camera that goes where it is dragged: one pointer pans, and the wheel or a pinch zooms.
import { clamp, type Camera, type Point } from '../engine/index.ts';
import { watchGestures } from '../kit/gestures.ts';

const ZOOM = { least: 1 / 16, most: 32 };

/** It listens only while `isFree` says so. */
export function dragToLook(canvas: HTMLCanvasElement, camera: Camera, isFree = () => true): void {
  watchGestures(canvas, {
    allows: isFree,
    pan: (dx, dy) => pan(camera, dx, dy),
    zoom: (point, factor) => zoomAbout(camera, point, factor),
  });
}

/** By canvas pixels. */
export function pan(camera: Camera, dx: number, dy: number): void {
  camera.x += dx / camera.zoom;
  camera.y += dy / camera.zoom;
}

/** What lies under `point`, in canvas pixels, stays there. */
export function zoomAbout(camera: Camera, point: Point, factor: number): void {
  pan(camera, point.x, point.y);
  camera.zoom = clamp(camera.zoom * factor, ZOOM.least, ZOOM.most);
  pan(camera, -point.x, -point.y);
}
