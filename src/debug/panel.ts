// The debug panel and its keys. It starts folded, showing only the two counts.
import GUI from 'lil-gui';
import type { Renderer, Stage } from '../engine/index.ts';
import { listMaps } from '../kit/chosen-map.ts';
import { TOOL_TITLES, type FrameTools } from './frame-tools.ts';
import { NextMap } from './next-map.ts';
import { OVERLAYS } from './overlays.ts';
import { SPEED_UP_LABELS, SPEED_UPS } from './speed-ups.ts';
import './panel.css';

export class Panel {
  freeCamera = false;
  /** By each overlay's label. */
  readonly shown: Record<string, boolean> = {};
  readonly nextMap: NextMap;

  private readonly gui = new GUI({ width: 220 }).close();
  /** By KeyboardEvent.code, as the game's own keys are. */
  private readonly actions = new Map<string, () => void>();
  private readonly pageTitle = document.title;
  private counts = '';

  constructor(
    private readonly stage: Stage,
    private readonly renderer: Renderer,
    private readonly tools: FrameTools,
    private readonly onMapChosen: () => void,
  ) {
    this.nextMap = new NextMap(stage, (path) => this.goTo(path));
    this.addMaps();
    this.addSwitch(this, 'freeCamera', 'Free camera', 'V');
    for (const { label, key } of OVERLAYS) {
      this.shown[label] = false;
      this.addSwitch(this.shown, label, label, key);
    }
    this.addButton(this.gui, TOOL_TITLES.step, 'P', () => tools.toggle('step'));
    this.addButton(this.gui, TOOL_TITLES.why, 'E', () => tools.toggle('why'));
    this.addSpeedUps();

    this.actions.set('Comma', () => tools.step--).set('Period', () => tools.step++);
    this.actions.set('Escape', () => tools.show());
    addEventListener('keydown', (event) => this.onKey(event));
    // A control that was clicked hands the keyboard back to the game.
    this.gui.domElement.addEventListener('click', ({ detail, target }) => {
      if (detail > 0 && !(target instanceof HTMLSelectElement)) setTimeout(blur);
    });
  }

  showCounts(): void {
    const { tiles, entities } = this.renderer.stats;
    const counts = `${tiles} tile${tiles === 1 ? '' : 's'}, ${entities} ${entities === 1 ? 'entity' : 'entities'}`;
    if (counts === this.counts) return;
    this.counts = counts;
    this.gui.title(counts);
    document.title = `${counts} · ${this.pageTitle}`;
  }

  private goTo(path: string): Promise<void> {
    this.tools.show();
    blur();
    this.onMapChosen();
    return this.stage.goTo(path);
  }

  private addMaps(): void {
    const { nextMap } = this;
    const choice = {
      get map(): string {
        return nextMap.path;
      },
      set map(path: string) {
        void nextMap.tryInTurn([path, nextMap.path].filter(Boolean));
      },
    };
    const menu = this.gui.add(choice, 'map', []).name('Map [N]').listen();
    menu.domElement.style.setProperty('--name-width', '35%');
    this.handKeysBack(menu.domElement);
    // Maps come and go while the game runs, so the list is fetched whenever it is wanted.
    this.gui.onOpenClose(async () => {
      const paths = await listMaps();
      menu.options(Object.fromEntries(paths.map((path) => [path.replace(/^maps\//, ''), path])));
    });
    this.actions.set('KeyN', () => void nextMap.go());
  }

  /** A list that was opened by a click and closed with no choice would keep the keys for itself. */
  private handKeysBack(list: HTMLElement): void {
    let wasClicked = false;
    list.addEventListener('pointerdown', () => (wasClicked = true));
    list.addEventListener('focusout', () => (wasClicked = false));
    // While the list is open, the page hears no keys.
    list.addEventListener('keyup', ({ code }) => code === 'Escape' && blur());
    list.addEventListener('keydown', (event) => {
      if (!wasClicked) return;
      event.preventDefault();
      blur();
    });
  }

  private addSpeedUps(): void {
    const { speedUps } = this.renderer;
    const folder = this.gui.addFolder('Speed-ups').close();
    const anyOn = (): boolean => SPEED_UPS.some((name) => speedUps[name]);
    this.addButton(folder, 'All off, all on', 'O', () => speedUps.setAll(!anyOn()));
    for (const name of SPEED_UPS) folder.add(speedUps, name).name(SPEED_UP_LABELS[name]).listen();
  }

  private addSwitch<T>(owner: T, name: keyof T, label: string, key: string): void {
    const control = this.gui.add(owner, name).name(`${label} [${key}]`).listen();
    this.actions.set(`Key${key}`, () => control.setValue(!control.getValue()));
  }

  private addButton(folder: GUI, label: string, key: string, press: () => void): void {
    folder.add({ press }, 'press').name(`${label} [${key}]`);
    this.actions.set(`Key${key}`, press);
  }

  private onKey(event: KeyboardEvent): void {
    const { code, target } = event;
    const typing =
      target instanceof HTMLElement &&
      (target.isContentEditable ||
        target.matches('textarea, select, input:not([type=checkbox], [type=range])'));
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    // A key that the game has bound is the game's, unless the game is paused.
    if (event.defaultPrevented && !this.tools.open) return;
    // Only stepping repeats while its key is held.
    if (!event.repeat || code === 'Comma' || code === 'Period') this.actions.get(code)?.();
  }
}

function blur(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
