// "Measure this computer": a bare Canvas2D loop against the engine, by frames really shown.
import { element } from '../../debug/dom.ts';
import type { Scene } from '../../engine/index.ts';
import type { Demo } from '../kit/lab.ts';
import { loadMap } from '../kit/scenes.ts';
import { copyableText } from '../kit/share.ts';
import { tableOf } from '../kit/table.ts';
import { CONTESTANTS, pebbles, type Contestant } from './contestants.ts';
import './measure.css';
import {
  cellsOf,
  frameRate,
  HEADINGS,
  isHeldBack,
  reportOf,
  verdictOn,
  type Row,
} from './results.ts';
import { Action, SCENES, SCREEN, type SceneName } from './scenes.ts';

const NAMES = Object.keys(SCENES) as SceneName[];
const LABELS = { loop: 'the bare loop', plain: 'the plain path', fast: 'the default path' };
/** While the display holds a scene back, it is run again with this many times the sprites. */
const GROWTH = 4;
const MOST_SPRITES = 40_000;
/** A trial's share of the time of a measurement. */
const TRIAL = 0.15;

export const measure: Demo = {
  id: 'measure',
  title: 'Measure this computer',
  summary: 'Check our speed on your own.',
  text: `The benchmark's action scenes are drawn three ways: by a bare Canvas2D loop, by the engine
    with no speed-ups (plain), and by the engine as it comes (default). The figures are frames shown
    a second. Each scene is given more sprites until the display is no longer the limit. It takes
    about a minute and a half, and the picture flickers. Close other programs first.`,
  exercises: [1, 2, 4, 5, 6, 7, 8, 9, 13, 14],
  isPlainPage: true,

  async start({ controls, page }) {
    const map = await loadMap('meadow');
    const labels = Object.fromEntries(['all', ...NAMES].map((name) => [name, name]));
    const chosen = controls.choice('scene', 'Scene', 'all', labels);
    const seconds = controls.slider('seconds', 'Seconds each', 2, { min: 0.2, max: 10, step: 0.2 });
    const track = new Track(map);
    const button = element('button', { className: 'start' }, 'Start');
    let running: AbortController | undefined;
    button.onclick = async ({ detail }) => {
      // The second click of a double click would stop what the first has started.
      if (detail > 1) return;
      if (running) return running.abort();
      running = new AbortController();
      button.textContent = 'Stop';
      const names = NAMES.filter((name) => ['all', name].includes(chosen.value));
      await track.run(names, seconds.value, running.signal);
      running = undefined;
      button.textContent = 'Start';
    };
    page.controls.append(button, track.status);
    page.panes.append(track.root);
  },
};

class Track {
  readonly status = element('p', { role: 'status' }, 'Ready.');
  readonly #screen = element('div', { className: 'screen' });
  readonly #results = element('div', {}, tableOf([HEADINGS]));
  readonly root = element('div', { className: 'track' }, this.#screen, this.#results);

  /** By scene. A result stays until that scene has been measured again. */
  readonly #rows = new Map<SceneName, Row>();
  #displayRate = 0;

  constructor(private readonly map: Scene) {}

  async run(names: SceneName[], seconds: number, stop: AbortSignal): Promise<void> {
    try {
      this.status.textContent = 'Measuring the display…';
      this.#screen.scrollIntoView({ block: 'nearest' });
      const displayRate = await frameRate(() => {}, seconds / 2, stop);
      for (const name of names) {
        this.#rows.set(name, await this.#measureCrowd(name, displayRate, seconds, stop));
        this.#displayRate = displayRate;
        this.#show();
      }
      this.status.textContent = 'Done.';
    } catch (error) {
      this.status.textContent = stop.aborted ? 'Stopped.' : String(error);
    }
  }

  #show(): void {
    const rows = [...this.#rows.values()];
    const displayRate = this.#displayRate;
    this.#results.replaceChildren(
      tableOf([HEADINGS, ...rows.map((row) => cellsOf(row, displayRate))]),
      element('p', { className: 'verdict' }, verdictOn(rows, displayRate)),
      copyableText(reportOf(rows, displayRate), 'Result', 4),
    );
  }

  /** Grows a scene until the display no longer holds it back. Short trials find that size. */
  async #measureCrowd(
    scene: SceneName,
    displayRate: number,
    seconds: number,
    stop: AbortSignal,
  ): Promise<Row> {
    let sprites = SCENES[scene].actors;
    for (; sprites * GROWTH <= MOST_SPRITES; sprites *= GROWTH) {
      const trial = await this.#measureScene(scene, sprites, seconds * TRIAL, stop);
      if (isHeldBack(trial, displayRate)) continue;
      const row = await this.#measureScene(scene, sprites, seconds, stop);
      if (!isHeldBack(row, displayRate)) return row;
    }
    return this.#measureScene(scene, sprites, seconds, stop);
  }

  async #measureScene(
    scene: SceneName,
    sprites: number,
    seconds: number,
    stop: AbortSignal,
  ): Promise<Row> {
    const rates = { loop: 0, plain: 0, fast: 0 };
    for (const name of Object.keys(CONTESTANTS) as Contestant[]) {
      this.status.textContent = `${scene}, ${sprites} sprites: ${LABELS[name]}…`;
      // Each gets its own canvas and pictures, so that none gains from what another has cached.
      const canvas = element('canvas', { ...SCREEN, role: 'img', ariaLabel: scene });
      const action = new Action(SCENES[scene], sprites);
      const frames = pebbles(action.scene.sprite);
      const draw = await CONTESTANTS[name]({ action, map: this.map, frames, canvas });
      draw();
      this.#screen.replaceChildren(canvas);
      const frame = (): void => {
        action.step();
        draw();
      };
      // The first frames go on compiling code and filling caches.
      await frameRate(frame, seconds / 2, stop);
      rates[name] = await frameRate(frame, seconds, stop);
    }
    return { scene, sprites, rates };
  }
}
