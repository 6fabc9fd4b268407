// Times a pane's frames, painting included, and plots them.
import { element } from '../../debug/dom.ts';
import { INK, Pen } from '../../debug/pen.ts';
import type { View } from '../../debug/view.ts';
import { History } from '../kit/history.ts';

/** After a frame slower than this, in ms, a pane rests, so that the page still answers. */
const SLOW = 25;
const REST_FOR_EACH_MS = 4;
/** CSS pixels. */
const HEIGHT = 110;
const LABELS_WIDTH = 76;
/** The plot is logarithmic: each line is ten times the one below. */
const LINES = [1, 10, 100];
const [LEAST, MOST] = [0.2, 1500];

export class FrameTimer {
  private readonly history = new History(90);
  private readonly onePixel = element('canvas', { width: 1, height: 1 }).getContext('2d', {
    willReadFrequently: true,
  });
  private restsUntil = 0;

  get milliseconds(): number {
    return this.history.mean(this.restsUntil > 0 ? 2 : 15);
  }

  draw({ scene, renderer, camera }: View): void {
    const start = performance.now();
    if (start < this.restsUntil) return;
    renderer.draw(scene, camera);
    // A browser puts off painting until someone needs the pixels.
    this.onePixel?.drawImage(renderer.context.canvas, 0, 0);
    this.onePixel?.getImageData(0, 0, 1, 1);
    const took = performance.now() - start;
    this.history.add(took);
    this.restsUntil = took > SLOW ? start + took * (1 + REST_FOR_EACH_MS) : 0;
  }

  plot(context: CanvasRenderingContext2D): void {
    const unit = devicePixelRatio;
    const { width, height } = context.canvas;
    const pen = new Pen(context, unit, { x: -LABELS_WIDTH, y: -height / unit });
    const across = width / unit - LABELS_WIDTH;
    const yOf = (ms: number): number =>
      (-HEIGHT * Math.log(Math.min(Math.max(ms, LEAST), MOST) / LEAST)) / Math.log(MOST / LEAST);

    context.fillStyle = INK.dark;
    context.fillRect(0, height - HEIGHT * unit, width, HEIGHT * unit);
    for (const ms of LINES) {
      pen.lines([[0, across].map((x) => ({ x, y: yOf(ms) }))], '#7f7b91', { thin: true });
      pen.label(`${ms} ms`, { x: -4, y: yOf(ms) }, INK.white, 'right');
    }
    const { values, length } = this.history;
    pen.lines([values.map((ms, at) => ({ x: (at * across) / length, y: yOf(ms) }))], INK.yellow);
  }
}
