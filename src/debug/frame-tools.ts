// "Step through a frame" and "Why is this in front?", for the game's panel and for the lab alike.
// Whoever owns them stops the scene's clock while one is open, and calls `draw` after each frame.
import type { DrawItem, Point } from '../engine/index.ts';
import { element, showIfChanged } from './dom.ts';
import './frame-tools.css';
import { middleOf } from './map-overlays.ts';
import { INK, Pen } from './pen.ts';
import { nameOf, type View } from './view.ts';
import { cycleOf, itemsAt, whyBefore } from './why.ts';

export const TOOL_TITLES = { step: 'Step through a frame', why: 'Why is this in front?' };
export type Tool = keyof typeof TOOL_TITLES;

/** In a crowd, those further back than this are only counted. */
const MOST_LISTED = 12;

export class FrameTools {
  open: Tool | undefined;
  /** How many items of the draw list are shown. */
  step = 0;
  /** The pixel that is asked about, in world pixels. */
  probe: Point | undefined;

  private readonly title = element('h2');
  private readonly lines = element('ol');
  private readonly slider = element('input', {
    type: 'range',
    ariaLabel: 'Items drawn',
    oninput: () => (this.step = this.slider.valueAsNumber),
  });
  private readonly scrubber = element(
    'div',
    { className: 'scrubber' },
    element('button', { ariaLabel: 'Previous item', onclick: () => this.step-- }, '◀'),
    this.slider,
    element('button', { ariaLabel: 'Next item', onclick: () => this.step++ }, '▶'),
  );
  /** Put this on the page. It hides itself while no tool is open. */
  readonly card = element(
    'section',
    { className: 'frame-tools', hidden: true },
    element('button', { className: 'close', ariaLabel: 'Close', onclick: () => this.show() }, '×'),
    this.title,
    this.scrubber,
    this.lines,
  );

  /** Opens a tool, or closes the open one if given none. */
  show(tool?: Tool): void {
    this.open = tool;
    this.card.hidden = !tool;
    this.scrubber.hidden = tool !== 'step';
    this.title.textContent = tool ? TOOL_TITLES[tool] : '';
  }

  toggle(tool: Tool): void {
    this.show(this.open === tool ? undefined : tool);
  }

  /** `order` is the order in which the items were added, if that was not back to front. */
  draw(view: View, order: readonly DrawItem[] = view.renderer.list.items): void {
    if (this.open === 'step') showIfChanged(this.lines, this.drawStep(view, order));
    if (this.open === 'why') showIfChanged(this.lines, this.drawWhy(view));
  }

  private drawStep(view: View, order: readonly DrawItem[]): HTMLElement[] {
    const { items } = view.renderer.list;
    this.step = Math.min(Math.max(this.step, 0), items.length);
    Object.assign(this.slider, { max: items.length, value: this.step });
    const added = new Set(order.slice(0, this.step));
    view.renderer.paint(
      view.scene,
      items.filter((it) => added.has(it)),
    );

    const place = `${this.step} of ${items.length}`;
    if (this.step === 0) return [line(`${place}: background`, 'Drag the slider to add each item.')];
    const item = order[this.step - 1];
    Pen.onScreen(view).rects([item], INK.yellow);
    const size = `${item.width} × ${item.height} at ${item.x}, ${item.y}`;
    const lines = [line(`${place}: ${nameOf(item)}`, `${size}, in layer "${item.layer.name}"`)];
    // Neighbours in a list that is ordered by box need have nothing to do with each other.
    const met = itemsAt(view, middleOf(item)).filter((it) => added.has(it));
    const at = items.indexOf(item);
    const covering = met.find((it) => items.indexOf(it) > at);
    const covered = met.findLast((it) => items.indexOf(it) < at);
    if (covering) lines.push(line(`under ${nameOf(covering)}`, whyBefore(item, covering)));
    else if (covered) lines.push(line(`over ${nameOf(covered)}`, whyBefore(covered, item)));
    return lines;
  }

  private drawWhy(view: View): HTMLElement[] {
    const probe = (this.probe ??= middleOf(view.camera.view));
    const corner = view.camera.toWorld({ x: 0, y: 0 });
    const found = itemsAt(view, { x: probe.x - corner.x, y: probe.y - corner.y });
    const listed = found.slice(-MOST_LISTED);
    const pen = Pen.onScreen(view);
    pen.rects(listed.slice(-2, -1), INK.blue, { dashed: true });
    pen.rects(listed.slice(-1), INK.yellow);
    Pen.inWorld(view).dot(probe, INK.white);

    this.title.textContent = `${TOOL_TITLES.why} Click a pixel. The front is listed first.`;
    const reasonFor = (item: DrawItem): string => {
      const behind = found[found.indexOf(item) - 1];
      return behind ? whyBefore(behind, item) : 'drawn first, on the background';
    };
    const lines = listed.toReversed().map((item) => line(nameOf(item), reasonFor(item)));
    if (found.length > listed.length) lines.push(line('…', `${found.length - listed.length} more`));
    const cycle = listed.map((item) => cycleOf(view, item)).findLast(Boolean);
    if (cycle) lines.push(line('a cycle', cycle));
    return found.length > 0 ? lines : [line('background', 'nothing is drawn on this pixel')];
  }
}

function line(name: string, detail: string): HTMLElement {
  return element('li', {}, element('b', {}, name), ' ', element('span', {}, detail));
}
