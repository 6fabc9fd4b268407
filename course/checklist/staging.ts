// Sets the running game up so that one exercise's effect is plain, and keeps its counters fresh.
import type { Scene } from '../../src/engine/index.ts';
import type { Show } from '../exercise.ts';
import { counterRow, COUNTERS, type Running } from './counters.ts';

const REFRESH_MS = 250;

/** Each is called after every frame, and may give something to show under the counters. */
const EXHIBITS = {
  minimap: async () => (await import('./minimap.ts')).drawMinimap,
  frames: async () => (await import('./frames.ts')).compareFrames,
  outlines: async () => (await import('./outlines.ts')).drawOutlines,
};

/** What src/debug puts on the window. */
type Debug = Omit<Running, 'scene'> & { panel: { shown: Record<string, boolean> } };

export async function stageExercise(show: Show, live: HTMLElement): Promise<void> {
  const exhibit = show.exhibit && (await EXHIBITS[show.exhibit]());
  const { debug } = window as { debug?: Debug };
  if (!debug) return void requestAnimationFrame(() => void stageExercise(show, live));
  // Reusing the last frame, or composing it by hand, would hide the cost of every exercise's work.
  for (const name of [...show.off, 'reuse', 'spans'] as const)
    debug.renderer.speedUps[name] = false;
  if (show.overlay) debug.panel.shown[show.overlay] = true;

  let known: Scene | undefined;
  let times: number[] = [];
  let shownAt = 0;

  function onFrame(running: Debug): void {
    requestAnimationFrame(() => onFrame(running));
    const { scene } = running.stage;
    if (!scene) return;
    if (scene !== known) prepare({ ...running, scene }, show, known === undefined);
    known = scene;
    times.push(Object.values(running.renderer.stats.ms).reduce((sum, ms) => sum + ms));
    const shown = exhibit?.({ ...running, scene });
    if (performance.now() - shownAt < REFRESH_MS) return;

    const median = times.sort((a, b) => a - b)[Math.floor(times.length / 2)];
    live.replaceChildren(
      ...show.counters.map((name) => counterRow(name, COUNTERS[name]({ ...running, scene }))),
      Object.assign(counterRow('Time to draw a frame', `${median.toFixed(1)} ms`), {
        className: 'time',
      }),
      shown ?? '',
    );
    times = [];
    shownAt = performance.now();
  }
  onFrame(debug);
}

function prepare({ scene, stage: { player } }: Running, show: Show, isFirst: boolean): void {
  if (show.withoutBaselines) {
    for (const { sprite } of scene.entities) sprite.baseline = undefined;
  }
  for (const layer of scene.layers)
    if (layer.className === show.hiddenLayers) layer.visible = false;
  const landmark = show.start && scene.findObject({ name: show.start.near });
  if (!isFirst || !player || !show.start || !landmark) return;
  player.x = landmark.x + show.start.x;
  player.y = landmark.y + show.start.y;
}
