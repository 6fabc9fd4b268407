// Draws lines and labels over a finished frame. They keep their size at any zoom, and have a dark
// edge so that they show on any art.
import { cornersOf, type Point, type Rect } from '../engine/index.ts';
import type { View } from './view.ts';

/** After Okabe and Ito's colours, which stay apart under the common kinds of colour blindness. */
export const INK = {
  blue: '#56b4e9',
  orange: '#e69f00',
  yellow: '#f0e442',
  pink: '#ff8ad0',
  white: '#ffffff',
  dark: '#14111f',
};

interface Style {
  closed?: boolean;
  filled?: boolean;
  dashed?: boolean;
  /** Hairline, and with no edge: for when there are many. */
  thin?: boolean;
}

export class Pen {
  /** Canvas pixels to a CSS pixel. */
  readonly unit = devicePixelRatio;

  /** `origin` is the point at the canvas's top-left, and `zoom` the canvas pixels to a unit. */
  constructor(
    readonly context: CanvasRenderingContext2D,
    private readonly zoom: number,
    private readonly origin: Point = { x: 0, y: 0 },
  ) {}

  /** Takes world pixels, as entities do. */
  static inWorld({ renderer, camera }: View): Pen {
    const { x, y } = camera.toWorld({ x: 0, y: 0 });
    return new Pen(renderer.context, camera.zoom, { x: x + camera.jolt.x, y: y + camera.jolt.y });
  }

  /** Takes screen space, as draw items do. */
  static onScreen({ renderer, camera }: View): Pen {
    return new Pen(renderer.context, camera.zoom);
  }

  /** Several lines as one path, which is far quicker than one by one. */
  lines(lines: readonly (readonly Point[])[], color: string, style: Style = {}): void {
    const { context, unit } = this;
    context.save();
    context.beginPath();
    for (const points of lines) {
      // In Chromium, `closePath` takes longer the longer the path is. Going round again does not.
      const route = style.closed ? [...points, ...points.slice(0, 2)] : points;
      route.forEach((point, at) => {
        const { x, y } = this.toCanvas(point);
        if (at === 0) context.moveTo(x, y);
        else context.lineTo(x, y);
      });
    }
    context.lineJoin = 'round';
    context.fillStyle = `${color}44`;
    if (style.filled) context.fill();
    if (!style.thin) this.stroke(INK.dark, 5);
    if (style.dashed) context.setLineDash([7 * unit, 5 * unit]);
    this.stroke(color, style.thin ? 1 : 3);
    context.restore();
  }

  rects(areas: readonly Rect[], color: string, style: Style = {}): void {
    this.lines(areas.map(cornersOf), color, { ...style, closed: true });
  }

  dot(point: Point, color: string): void {
    const { context } = this;
    const { x, y } = this.toCanvas(point);
    context.save();
    context.beginPath();
    context.arc(x, y, 4 * this.unit, 0, 2 * Math.PI);
    this.stroke(INK.dark, 3);
    context.fillStyle = color;
    context.fill();
    context.restore();
  }

  label(text: string, point: Point, color: string, align: CanvasTextAlign = 'center'): void {
    const { context, unit } = this;
    const { x, y } = this.toCanvas(point);
    context.save();
    context.font = `bold ${17 * unit}px system-ui, sans-serif`;
    context.textAlign = align;
    context.textBaseline = 'middle';
    context.lineJoin = 'round';
    context.lineWidth = 5 * unit;
    context.strokeStyle = INK.dark;
    context.strokeText(text, x, y);
    context.fillStyle = color;
    context.fillText(text, x, y);
    context.restore();
  }

  private toCanvas({ x, y }: Point): Point {
    return { x: (x - this.origin.x) * this.zoom, y: (y - this.origin.y) * this.zoom };
  }

  private stroke(color: string, cssPixels: number): void {
    this.context.strokeStyle = color;
    this.context.lineWidth = cssPixels * this.unit;
    this.context.stroke();
  }
}
