// The look of menus, dialogue, bars and buttons. Change the colours or the drawing to suit your art.
import { clamp, Sprite, type Frame, type Rect } from '../engine/index.ts';

export const THEME = {
  ink: '#1f1a2e',
  paper: '#fff8e7',
  edge: '#63402f',
  shade: '#ddb97c',
  accent: '#f7cf55',
  /** A button under the mouse. */
  hover: '#fce9b0',
  /** A button that cannot be chosen now. */
  disabled: '#b9b0a5',
  /** Laid over the game, behind a menu. */
  dim: '#1f1a2eb0',
  good: '#7fc45a',
  bad: '#d9654b',
};

type Pen = CanvasFillStrokeStyles & CanvasRect;

/** A paper box with rounded corners. */
export function drawPanel(context: Pen, { x, y, width, height }: Rect, color = THEME.paper): void {
  context.fillStyle = THEME.edge;
  context.fillRect(x + 1, y, width - 2, height);
  context.fillRect(x, y + 1, width, height - 2);
  context.fillStyle = THEME.shade;
  context.fillRect(x + 1, y + 1, width - 2, height - 2);
  context.fillStyle = color;
  context.fillRect(x + 1, y + 1, width - 2, height - 3);
}

/** `fraction` is from 0 to 1. Anything above 0 shows at least one pixel. */
export function drawBar(context: Pen, area: Rect, fraction: number, color = THEME.good): void {
  const { x, y, width, height } = area;
  const filled = Math.ceil((width - 2) * clamp(fraction, 0, 1));
  context.fillStyle = THEME.ink;
  context.fillRect(x, y, width, height);
  context.fillStyle = color;
  context.fillRect(x + 1, y + 1, filled, height - 2);
}

/** x and y are the top-left of the whole picture, clear margins included. */
export function drawFrame(context: CanvasDrawImage, frame: Frame, x: number, y: number): void {
  context.drawImage(frame.image, x + frame.trim.x, y + frame.trim.y);
}

export type Picture = Frame | Sprite;

export const frameOf = (it: Picture): Frame => (it instanceof Sprite ? it.frame : it);

/** Draws a picture without its clear margins in the middle of an area, made smaller if need be. */
export function drawFitted(context: CanvasRenderingContext2D, picture: Picture, area: Rect): void {
  const { image, trim } = frameOf(picture);
  const scale = Math.min(1, area.width / trim.width, area.height / trim.height);
  const [width, height] = [trim.width * scale, trim.height * scale];
  const x = Math.round(area.x + (area.width - width) / 2);
  const y = Math.round(area.y + (area.height - height) / 2);
  context.save();
  // Dropping pixels of the canvas would lose thin lines.
  context.imageSmoothingEnabled = scale * context.getTransform().a < 1;
  context.drawImage(image, x, y, width, height);
  context.restore();
}

/** A value, or a function that gives it afresh for each frame. */
export type Live<Value> = Value | (() => Value);
export type Text = Live<string>;

export function read<Value>(live: Live<Value>): Value {
  return typeof live === 'function' ? (live as () => Value)() : live;
}
