// Demo: a world and a crowd of any size, against each of the speed-ups.
import { element } from '../../debug/dom.ts';
import { dragToLook } from '../../debug/free-camera.ts';
import { middleOf } from '../../debug/map-overlays.ts';
import { SPEED_UPS } from '../../debug/speed-ups.ts';
import type { View } from '../../debug/view.ts';
import { Camera, Entity, Layer } from '../../engine/index.ts';
import { Crowd } from '../kit/crowd.ts';
import type { Demo } from '../kit/lab.ts';
import type { Pane } from '../kit/pane.ts';
import { around, loadMap } from '../kit/scenes.ts';
import { numberSetting } from '../kit/settings.ts';
import { FrameTimer } from './stress-timer.ts';
import { repeatMap } from '../kit/repeat-map.ts';

/** A speed-up may come and go from frame to frame, so a remark stays up for this long. */
const REMARK_MS = 1500;
const DEGREES_A_SECOND = 90;

export const stress: Demo = {
  id: 'stress',
  title: 'Stress',
  summary: 'Every speed-up, with a switch.',
  text: `Grow the world: the plain path pays for all of it, the fast one for what is on screen. Then
    grow the crowd, and find the switch that matters. What is visited and not culled is listed, to be
    drawn. A slow pane skips frames.`,
  exercises: [1, 2, 4, 7, 8, 9],

  async start(lab) {
    const meadow = await loadMap('meadow');
    const kinds = await Crowd.kindsFrom(meadow);
    const size = lab.controls.slider('world', 'World side', 64, {
      min: 48,
      max: 400,
      step: 16,
    });
    const count = lab.controls.slider('crowd', 'Crowd', 200, { min: 0, max: 10000, step: 100 });

    // Dragging either pane moves this, and both follow it.
    const [x, y] = [numberSetting('x', 0), numberSetting('y', 0)];
    const zoom = numberSetting('zoom', 1, { min: 1 / 16, max: 32, step: 0.0025 });
    const shared = Object.assign(new Camera(), { x: x.value, y: y.value, zoom: zoom.value });
    lab.beforeFrame(() => ([x.value, y.value, zoom.value] = [shared.x, shared.y, shared.zoom]));
    const addPane = (title: string): Pane => {
      const timer = new FrameTimer();
      const pane = lab.addPane({
        title,
        scene: meadow,
        aim(camera) {
          camera.zoom = Math.max(1, Math.round(camera.height / 380)) * zoom.value;
          const middle = middleOf(pane.scene.bounds);
          camera.follow(around({ x: middle.x + x.value, y: middle.y + y.value }, 0, 0));
        },
        draw: (view) => timer.draw(view),
        after: ({ renderer }) => timer.plot(renderer.context),
        figures: ({ renderer: { stats, list } }) => ({
          'ms a frame': timer.milliseconds.toFixed(1),
          listed: list.items.length,
          'draw calls': stats.drawCalls,
          visited: stats.cellsVisited + stats.entitiesVisited,
        }),
      });
      dragToLook(pane.canvas, shared);
      return pane;
    };
    const [plain, fast] = [addPane('Off: the plain path'), addPane('On: your choice')];
    plain.renderer.speedUps.setAll(false);
    lab.controls.speedUps(fast.renderer.speedUps, SPEED_UPS);
    const spinning = lab.controls.toggle('spin', 'Spin the crowd', false);

    let crowd: Crowd;
    size.watch((tiles) => {
      const scene = (plain.scene = fast.scene = repeatMap(meadow, tiles));
      crowd = new Crowd(scene, kinds, around(middleOf(scene.bounds), 620, 400));
      crowd.resize(count.value);
    });
    count.watch((value) => crowd.resize(value));
    lab.beforeFrame(() => {
      crowd.walk();
      crowd.members.forEach((member, at) => {
        member.rotation = spinning.value ? at + lab.time * DEGREES_A_SECOND : 0;
      });
    });

    const remark = element('p', { className: 'remark' });
    lab.page.notes.append(remark);
    const lastTrue = new Map<string, number>();
    lab.beforeFrame(() => {
      const now = performance.now();
      for (const one of remarksOn(fast)) lastTrue.set(one, now);
      const text = [...lastTrue]
        .flatMap(([one, at]) => (now - at < REMARK_MS ? one : []))
        .join(' ');
      if (remark.textContent !== text) remark.textContent = text;
    });
  },
};

/** One speed-up can hide what another does. These say so, whenever the figures would mislead. */
function remarksOn({ renderer }: View): string[] {
  const { speedUps, painted, patches } = renderer;
  const remarks = [];
  if (speedUps.chunks && !(speedUps.cullTiles && speedUps.cellRange)) {
    remarks.push('Baked chunks stand in for the tiles, so culling those saves nothing.');
  } else if (speedUps.cellRange && !speedUps.cullTiles) {
    remarks.push('Cell range still leaves out most tiles.');
  }
  if (speedUps.grid && !speedUps.cullEntities) {
    remarks.push('Spatial grid still leaves out most entities.');
  }
  if (painted.some(({ source }) => !(source instanceof Entity || source instanceof Layer))) {
    remarks.push('Here the span painter joins the sprites into one call, turned or not.');
  } else if (patches) {
    remarks.push('Reuse draws only what has changed.');
  }
  return remarks;
}
