// The figures that the checklist can show, each read from the frame that was last drawn.
import { measureOverdraw } from '../../src/debug/overdraw.ts';
import {
  Frame,
  isOnCamera,
  type Camera,
  type Renderer,
  type Scene,
  type Stage,
} from '../../src/engine/index.ts';
import type { CounterName } from '../exercise.ts';

export interface Running {
  stage: Stage;
  scene: Scene;
  renderer: Renderer;
  camera: Camera;
}

const whole = (count: number): string => count.toLocaleString('en');

export const COUNTERS: Record<CounterName, (running: Running) => string> = {
  'Things on camera': ({ scene: { entities }, camera }) =>
    `${whole(entities.filter(({ bounds }) => isOnCamera(bounds, camera)).length)} of ${whole(entities.length)}`,
  'Tiles drawn': ({ renderer }) => whole(renderer.stats.tiles),
  'Entities drawn': ({ renderer }) => whole(renderer.stats.entities),
  'Cells visited': ({ renderer }) => whole(renderer.stats.cellsVisited),
  'Entities visited': ({ renderer }) => whole(renderer.stats.entitiesVisited),
  'Layers sorted from scratch': ({ renderer }) => whole(renderer.stats.fullSorts),
  'Level of the player': ({ stage }) => String(stage.player?.level ?? 'no player'),
  'Strips drawn': ({ renderer }) => whole(renderer.list.items.filter((item) => item.ground).length),
  'Writes a pixel': (running) => measureOverdraw(running).mean.toFixed(2),
  'Pixels in opaque boxes': ({ renderer }) => {
    const pictures = renderer.list.items.filter(({ picture }) => picture instanceof Frame);
    const boxes = pictures.map((item) => item.opaqueArea());
    return whole(boxes.reduce((sum, { width, height }) => sum + width * height, 0));
  },
};
