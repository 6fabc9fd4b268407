// The skeleton of every demo: it runs the loop, draws the panes, and works the two frame tools.
import { element } from '../../debug/dom.ts';
import { canvasPoint } from '../../engine/inspect.ts';
import { FrameTools, TOOL_TITLES } from '../../debug/frame-tools.ts';
import { startLoop, type Point } from '../../engine/index.ts';
import { Controls } from './controls.ts';
import type { HandleOptions } from './handle.ts';
import type { Page } from './page.ts';
import { Pane, type PaneOptions } from './pane.ts';
import { choiceSetting, flagSetting, numberSetting } from './settings.ts';

export interface Demo {
  /** Names it in the address, and names its picture. */
  id: string;
  title: string;
  /** One line for the gallery, and a few sentences for its page. */
  summary: string;
  text: string;
  /** The exercises that must be solved before it shows what it should. */
  exercises: number[];
  /** Is it a page with no panes, and so with no clock and no frame tools? */
  isPlainPage?: boolean;
  start(lab: Lab): Promise<void>;
}

export class Lab {
  readonly controls: Controls;
  /** The pixel, in the world, that "Why is this in front?" starts on. */
  askAbout: (() => Point) | undefined;

  readonly tools = new FrameTools();
  /** While the clock is stopped, the address holds its time. */
  private readonly stoppedAt = numberSetting('time', 0, { min: 0, max: 1e6, step: 0.001 });
  /** Seconds. Whatever moves in a demo depends on this alone, so that a link can restore it. */
  time = this.stoppedAt.value;

  private readonly panes: Pane[] = [];
  private readonly movers: (() => void)[] = [];
  private readonly updates: ((seconds: number) => void)[] = [];
  private readonly playing = flagSetting('play', !matchMedia('(prefers-reduced-motion)').matches);

  constructor(readonly page: Page) {
    this.controls = new Controls(page.controls);
  }

  addPane(options: PaneOptions): Pane {
    const pane = new Pane(options);
    this.panes.push(pane);
    this.page.panes.append(pane.root);
    return pane;
  }

  /** To every pane so far. */
  addHandle(options: HandleOptions): void {
    for (const pane of this.panes) pane.addHandle(options);
  }

  /** Runs once a step, unless the demo is paused. */
  onUpdate(update: (seconds: number) => void): void {
    this.updates.push(update);
  }

  /** Runs before each frame, to put things where they are at `time`. */
  beforeFrame(move: () => void): void {
    this.movers.push(move);
  }

  run(): void {
    const { panes, tools, playing } = this;
    const chosen = numberSetting('pane', panes.length, { min: 1, max: panes.length });
    panes.forEach((pane, at) => {
      pane.caption.onclick = () => (chosen.value = at + 1);
      chosen.watch((value) => (pane.caption.ariaPressed = `${value === at + 1}`));
      this.addProbe(pane, () => (chosen.value = at + 1));
    });
    const saveTools = this.addToolbar();
    const isStopped = (): boolean => !playing.value || tools.open !== undefined;
    startLoop({
      update: (seconds) => {
        if (isStopped()) return;
        this.time += seconds;
        for (const scene of new Set(panes.map((pane) => pane.scene))) scene.update(seconds);
        for (const update of this.updates) update(seconds);
      },
      draw: () => {
        this.stoppedAt.value = isStopped() ? this.time : 0;
        if (isStopped()) this.time = this.stoppedAt.value;
        for (const { scene } of panes) scene.time = this.time;
        for (const move of this.movers) move();
        if (tools.open === 'why') tools.probe ??= this.askAbout?.();
        panes.forEach((pane, at) => pane.draw(chosen.value === at + 1 ? tools : undefined));
        saveTools();
      },
    });
  }

  /** A click picks a pixel, and so do the arrow keys on its handle. */
  private addProbe(pane: Pane, choose: () => void): void {
    const { tools } = this;
    const { canvas, camera } = pane;
    canvas.addEventListener('click', (event) => {
      if (tools.open) choose();
      if (tools.open === 'why') tools.probe = camera.toWorld(canvasPoint(canvas, event));
    });
    const { button } = pane.addHandle({
      label: 'pixel',
      side: 'right',
      step: 1,
      at: () => tools.probe ?? camera,
      move: (to) => (tools.probe = to),
    });
    button.classList.add('probe');
  }

  /** Returns a function that copies the tools' state into the address. */
  private addToolbar(): () => void {
    const { tools, playing, page } = this;
    const open = choiceSetting('tool', 'none', ['none', 'step', 'why']);
    const item = numberSetting('item', 0);
    const [x, y] = [numberSetting('pixelX', Infinity), numberSetting('pixelY', Infinity)];
    tools.step = item.value;
    if (Number.isFinite(x.value + y.value)) tools.probe = { x: x.value, y: y.value };
    if (open.value !== 'none') tools.show(open.value);
    open.watch((tool) => (document.body.dataset.tool = tool));
    addEventListener('keydown', ({ code, ctrlKey, metaKey, altKey, repeat, target }) => {
      if (ctrlKey || metaKey || altKey || repeat) return;
      if (target instanceof Element && target.closest('dialog, select')) return;
      if (code === 'Escape') tools.show();
      // The same key as in the game's debug tools.
      if (code === 'KeyP') tools.toggle('step');
    });
    page.notes.append(tools.card);

    const pause = element('button', {
      className: 'pause',
      onclick: () => (playing.value = !playing.value),
    });
    playing.watch((on) => (pause.textContent = on ? 'Pause' : 'Play'));
    page.toolbar.append(pause);
    for (const tool of ['step', 'why'] as const) {
      const button = element('button', { onclick: () => tools.toggle(tool) }, TOOL_TITLES[tool]);
      open.watch((value) => (button.ariaPressed = `${value === tool}`));
      page.toolbar.append(button);
    }
    return () => {
      open.value = tools.open ?? 'none';
      item.value = tools.step;
      if (tools.probe) [x.value, y.value] = [Math.floor(tools.probe.x), Math.floor(tools.probe.y)];
    };
  }
}
