// Demo: render layers, each with its own rule, and what a sort costs.
import { INK } from '../../debug/pen.ts';
import { byDepth, Entity, Frame, Sprite, type DrawItem } from '../../engine/index.ts';
import { pivotOf } from '../../engine/inspect.ts';
import { Crowd, STEP } from '../kit/crowd.ts';
import { History } from '../kit/history.ts';
import type { Demo } from '../kit/lab.ts';
import { lookAt } from '../kit/pane.ts';
import { around, find, loadMap, makeDraggable } from '../kit/scenes.ts';

const RULES = {
  none: (): number => 0,
  y: byDepth,
  own: (a: DrawItem, b: DrawItem): number => byDepth(b, a),
};
const RULE_NAMES = { none: 'none', y: 'y + pivot', own: 'reversed' };

export const layers: Demo = {
  id: 'layers',
  title: 'Render layers',
  summary: 'A rule each, and a cheap sort.',
  text: `Layers are drawn in turn, each by its own rule: the ring is always under the crowd, the arrow
    always over it. Little changes between frames, so insertion sort repairs the last order in about
    one comparison a sprite. Shuffle, and it gives up for a full sort.`,
  exercises: [5, 6, 9],

  async start(lab) {
    const scene = await loadMap('meadow');
    const player = find(scene, 'player');
    const middle = pivotOf(find(scene, 'statue'));
    const things = player.layer;
    const crowd = new Crowd(
      scene,
      await Crowd.kindsFrom(scene),
      around({ x: middle.x, y: middle.y + 10 }, 190, 150),
    );
    const ring = scene.spawn(RING, {
      name: 'ring',
      layer: scene.addLayer({ name: 'under', sort: 'none' }, things),
    });
    const over = scene.addLayer({ name: 'over', sort: 'none', level: 1 });
    const arrow = scene.spawn(ARROW, { name: 'arrow', layer: over });
    const under = ring.layer;

    lab.controls
      .slider('crowd', 'Crowd', 50, { min: 0, max: 1000, step: 10 })
      .watch((count) => crowd.resize(count));
    const rule = lab.controls.choice('rule', "Crowd's rule", 'y', RULE_NAMES);
    lab.controls.toggle('oneLayer', 'All in one layer', false).watch((together) => {
      [ring.layer, arrow.layer] = together ? [things, things] : [under, over];
    });
    const shuffling = lab.controls.toggle('shuffle', 'Shuffle', false);
    lab.beforeFrame(() => crowd.walk(shuffling.value));

    for (const [title, insertionSort] of [
      ['Full sort', false],
      ['Insertion sort', true],
    ] as const) {
      const history = new History(10);
      let comparisons = 0;
      let drawnAt = 0;
      const { renderer } = lab.addPane({
        title,
        scene,
        aim: lookAt(around(middle, 160, 130)),
        before() {
          [ring.x, ring.y, arrow.x, arrow.y] = [player.x, player.y + 6, player.x, player.y - 26];
          things.sort = (a, b) => {
            comparisons++;
            return RULES[rule.value](a, b);
          };
        },
        draw({ renderer, camera }) {
          // While the clock stands still, the last order is right already, and a repair would look
          // free. So the step before is drawn first, and the count is that of a game that runs.
          if (scene.time === drawnAt) {
            crowd.walk(shuffling.value, scene.time - STEP);
            renderer.draw(scene, camera);
            crowd.walk(shuffling.value);
          }
          drawnAt = scene.time;
          comparisons = 0;
          renderer.draw(scene, camera);
          history.add(comparisons);
        },
        figures: ({ renderer }) => ({
          'sprites sorted': renderer.list.items.filter((item) => item.layer === things).length,
          'comparisons a frame': Math.round(history.mean()),
          'layers, back to front': layersDrawn(renderer.list.items),
        }),
      });
      renderer.speedUps.insertionSort = insertionSort;
    }
    makeDraggable(lab, player, middle, { x: -36, y: 36 });
  },
};

function layersDrawn(items: DrawItem[]): string {
  const ofEntities = items.filter((item) => item.source instanceof Entity);
  return [...new Set(ofEntities.map((item) => item.layer.name))].join(', ');
}

const RING = new Sprite(
  Frame.paint(40, 18, (context) => {
    context.ellipse(20, 9, 18, 7, 0, 0, 2 * Math.PI);
    Object.assign(context, { strokeStyle: INK.dark, fillStyle: INK.blue });
    context.fill();
    context.stroke();
  }),
);

const ARROW = new Sprite(
  Frame.paint(21, 11, (context) => {
    for (const [inset, color] of [
      [0, INK.dark],
      [1, INK.yellow],
    ] as const) {
      context.fillStyle = color;
      for (let row = inset; row < 11 - inset; row++) {
        context.fillRect(row + inset, row, 21 - 2 * (row + inset), 1);
      }
    }
  }),
);
