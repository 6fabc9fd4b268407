// Sets the running game up so that one exercise's effect is plain, and keeps its counters fresh.
import { element } from '../../src/debug/dom.ts';
import type { Scene } from '../../src/engine/index.ts';
import type { Show } from '../exercise.ts';
import { COUNTERS, type Running } from './counters.ts';
import { drawMinimap } from './minimap.ts';

const REFRESH_MS = 250;

/** What src/debug puts on the window. */
type Debug = Omit<Running, 'scene'> & { panel: { shown: Record<string, boolean> } };

export function stageExercise(show: Show, live: HTMLElement): void {
  const { debug } = window as { debug?: Debug };
  if (!debug) return void requestAnimationFrame(() => stageExercise(show, live));
  // Reusing the last frame would hide the cost of every exercise's work.
  for (const name of [...show.off, 'reuse' as const]) debug.renderer.speedUps[name] = false;
  if (show.overlay) debug.panel.shown[show.overlay] = true;

  const minimap = document.createElement('canvas');
  const row = (label: string, value: string): HTMLElement =>
    element('div', {}, label, element('b', {}, value));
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
    if (performance.now() - shownAt < REFRESH_MS) return;

    const median = times.sort((a, b) => a - b)[Math.floor(times.length / 2)];
    live.replaceChildren(
      ...show.counters.map((name) => row(name, COUNTERS[name]({ ...running, scene }))),
      row('Time to draw a frame', `${median.toFixed(1)} ms`),
      show.minimap ? drawMinimap(minimap, scene, running.camera) : '',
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
