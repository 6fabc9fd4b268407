// Demo: a world and a crowd of any size, against each of the speed-ups.
import { dragToLook } from '../../debug/free-camera.ts';
import { middleOf } from '../../debug/map-overlays.ts';
import { SPEED_UPS } from '../../debug/speed-ups.ts';
import { Camera } from '../../engine/index.ts';
import { Crowd } from '../kit/crowd.ts';
import type { Demo } from '../kit/lab.ts';
import type { Pane } from '../kit/pane.ts';
import { around, loadMap } from '../kit/scenes.ts';
import { FrameTimer } from './stress-timer.ts';
import { repeatMap } from './stress-world.ts';

export const stress: Demo = {
  id: 'stress',
  title: 'Stress',
  summary: 'Every speed-up, with a switch.',
  text: `Grow the world: the plain path pays for all of it, the fast one for what is on screen. Then
    grow the crowd, and find the switch that matters. A slow pane skips frames.`,
  exercises: [1, 2, 4, 7, 8, 9],

  async start(lab) {
    const meadow = await loadMap('meadow');
    const sprites = await Crowd.spritesFrom(meadow);
    const size = lab.controls.slider('world', 'World side', 64, {
      min: 48,
      max: 400,
      step: 16,
    });
    const count = lab.controls.slider('crowd', 'Crowd', 200, { min: 0, max: 10000, step: 100 });

    // Dragging either pane moves this, and both follow it.
    const shared = new Camera();
    const addPane = (title: string): Pane => {
      const timer = new FrameTimer();
      const pane = lab.addPane({
        title,
        scene: meadow,
        aim(camera) {
          camera.zoom = Math.max(1, Math.round(camera.height / 380)) * shared.zoom;
          const { x, y } = middleOf(pane.scene.bounds);
          camera.follow(around({ x: x + shared.x, y: y + shared.y }, 0, 0));
        },
        draw: (view) => timer.draw(view),
        after: ({ renderer }) => timer.plot(renderer.context),
        figures: ({ renderer: { stats } }) => ({
          'ms a frame': timer.milliseconds.toFixed(1),
          'draw calls': stats.drawCalls,
          'cells visited': stats.cellsVisited,
          'entities visited': stats.entitiesVisited,
        }),
      });
      dragToLook(pane.canvas, shared);
      return pane;
    };
    const [plain, fast] = [addPane('Off: the plain path'), addPane('On: your choice')];
    plain.renderer.speedUps.setAll(false);
    lab.controls.speedUps(fast.renderer.speedUps, SPEED_UPS);

    let crowd: Crowd;
    size.watch((tiles) => {
      const scene = (plain.scene = fast.scene = repeatMap(meadow, tiles));
      crowd = new Crowd(scene, sprites, around(middleOf(scene.bounds), 620, 400));
      crowd.resize(count.value);
    });
    count.watch((value) => crowd.resize(value));
    lab.onUpdate(() => crowd.walk());
  },
};
