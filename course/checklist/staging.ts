// Sets the running game up so that one exercise's effect is plain, and keeps its counters fresh.
import type { Scene } from '../../src/engine/index.ts';
import { namedProps } from '../../src/game/props.ts';
import type { Game } from '../../src/kit/index.ts';
import type { Show } from '../exercise.ts';
import { counterRow, COUNTERS, type Running } from './counters.ts';
import { compareFrames } from './frames.ts';
import { drawMinimap } from './minimap.ts';
import { drawOutlines } from './outlines.ts';

const REFRESH_MS = 250;

/** Each is called after every frame, and may give something to show under the counters. */
const EXHIBITS = { minimap: drawMinimap, frames: compareFrames, outlines: drawOutlines };

/** What src/debug puts on the window. */
declare const debug: { panel: { shown: Record<string, boolean> } };

/** Exercise 3's post may be in the map while the table that runs is still the starter's. */
export function leaveOutUnknownPost({ areas }: Scene): void {
  if (!namedProps()?.post) areas.find(({ name }) => name === 'post')?.remove();
}

/** Call it before the game starts. The counters go into `live`. */
export function stageExercise(game: Game, show: Show, live: HTMLElement): void {
  const { stage, renderer, camera } = game;
  // Reusing the last frame, or composing it by hand, would hide the cost of every exercise's work.
  for (const name of [...show.off, 'reuse', 'spans'] as const) renderer.speedUps[name] = false;

  let isFirstFrame = true;
  let times: number[] = [];
  let shownAt = 0;

  game.onScene((scene) => prepare(scene, show));
  game.onHud(() => {
    const { scene } = stage;
    if (!scene) return;
    const running = { stage, scene, renderer, camera };
    if (isFirstFrame) begin(running, show);
    isFirstFrame = false;
    times.push(Object.values(renderer.stats.ms).reduce((sum, ms) => sum + ms));
    const exhibit = show.exhibit && EXHIBITS[show.exhibit](running);
    if (performance.now() - shownAt < REFRESH_MS) return;

    const median = times.sort((a, b) => a - b)[Math.floor(times.length / 2)];
    const time = counterRow('Time to draw a frame', `${median.toFixed(1)} ms`);
    time.className = 'time';
    const counters = show.counters.map((name) => counterRow(name, COUNTERS[name](running)));
    live.replaceChildren(...counters, time, exhibit ?? '');
    times = [];
    shownAt = performance.now();
  });
}

function prepare({ entities, layers }: Scene, show: Show): void {
  if (show.withoutBaselines) for (const { sprite } of entities) sprite.baseline = undefined;
  for (const layer of layers) if (layer.className === show.hiddenLayers) layer.visible = false;
}

function begin({ scene, stage: { player } }: Running, { overlay, start }: Show): void {
  if (overlay) debug.panel.shown[overlay] = true;
  const landmark = start && scene.findObject({ name: start.near });
  if (!player || !start || !landmark) return;
  player.x = landmark.x + start.x;
  player.y = landmark.y + start.y;
}
