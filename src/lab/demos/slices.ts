// Demo: a slanted barn, cut into strips that each have their own depth.
import { drawSlices } from '../../debug/depth-overlays.ts';
import { middleOf } from '../../debug/map-overlays.ts';
import { INK, Pen } from '../../debug/pen.ts';
import type { View } from '../../debug/view.ts';
import { Sprite, type DrawItem } from '../../engine/index.ts';
import { pivotOf } from '../../engine/inspect.ts';
import type { Demo } from '../kit/lab.ts';
import { lookAt } from '../kit/pane.ts';
import { around, find, frontOf, loadMap, makeDraggable } from '../kit/scenes.ts';

export const slices: Demo = {
  id: 'slices',
  title: 'Slices',
  summary: 'A depth for each strip of a wall.',
  text: `A slanted barn has no single depth: one pivot is wrong at one end or the other. Cut into
    strips, each takes the depth of its lowest solid pixel: the yellow line. Lower the threshold, and
    the soft shadow counts as wall. A baseline drawn in Tiled overrides the pixels.`,
  exercises: [5, 6, 11],

  async start(lab) {
    const scene = await loadMap('village');
    const [barn, player] = ['barn', 'player'].map((name) => find(scene, name));
    const drawn = barn.sprite;
    const measured = new Sprite(drawn.frame, { ...drawn, baseline: undefined });
    const { controls } = lab;
    const width = controls.slider('width', 'Strip width', drawn.slice, { min: 1, max: 84 });
    const threshold = controls.slider('threshold', 'Threshold', drawn.sliceThreshold, {
      min: 0,
      max: 0.95,
      step: 0.05,
    });
    controls
      .toggle('baseline', 'Use the baseline', false)
      .watch((on) => (barn.sprite = on ? drawn : measured));
    const showStrips = controls.toggle('strips', 'Show strips', true);

    const stripsOf = ({ renderer }: View): DrawItem[] =>
      renderer.list.items.filter((item) => item.source === barn);
    const drawPivotLine = (view: View): void => {
      const { x, width } = barn.bounds;
      Pen.inWorld(view).lines([[x, x + width].map((x) => ({ x, y: pivotOf(barn).y }))], INK.yellow);
    };
    for (const [title, sliced] of [
      ['Off: one pivot', false],
      ['On: strips', true],
    ] as const) {
      lab.addPane({
        title,
        scene,
        aim: lookAt(around(middleOf(barn.bounds), 200, 130)),
        before() {
          barn.slice = sliced ? width.value : 0;
          barn.sliceThreshold = threshold.value;
        },
        after: (view) => showStrips.value && (sliced ? drawSlices : drawPivotLine)(view),
        figures: (view) => ({
          'draws of the barn': stripsOf(view).length,
          'mean height of the line': meanHeight(stripsOf(view)).toFixed(1),
          'in front': frontOf(view, barn, player),
        }),
      });
    }
    makeDraggable(lab, player, { ...barn.bounds }, { x: 22, y: 94 });
  },
};

/** Above the picture's bottom edge, in pixels. */
function meanHeight(strips: DrawItem[]): number {
  const sum = (of: (strip: DrawItem) => number): number =>
    strips.reduce((all, strip) => all + of(strip), 0);
  return sum((it) => (it.top + it.size.height - it.depth) * it.width) / sum((it) => it.width);
}
