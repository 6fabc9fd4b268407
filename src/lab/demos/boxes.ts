// Demo: isometric boxes, and a cycle that no order can draw.
import { drawBox } from '../../debug/depth-overlays.ts';
import { middleOf } from '../../debug/map-overlays.ts';
import { INK, Pen } from '../../debug/pen.ts';
import type { View } from '../../debug/view.ts';
import {
  boundsOf,
  cornersOf,
  overlaps,
  type DrawItem,
  type Entity,
  type Point,
} from '../../engine/index.ts';
import { pivotOf } from '../../engine/inspect.ts';
import type { Demo, Lab } from '../kit/lab.ts';
import { lookAt, type Pane } from '../kit/pane.ts';
import { around, find, loadMap } from '../kit/scenes.ts';
import { numberSetting } from '../kit/settings.ts';

const BEAMS = { stone: 'stone beam', wood: 'wooden beam', brick: 'brick beam' };
/** Object pixels. Moving in steps makes it easy to bring two faces together. */
const SNAP = 4;

export const boxes: Demo = {
  id: 'boxes',
  title: 'Isometric boxes',
  summary: 'Exact order, even for a cycle.',
  text: `A box is behind another if it ends, on some axis, before the other begins. Here each of the
    three is behind one and in front of another, so no order of whole pictures is right. The engine
    finds the cycle and cuts the pictures into strips until it is gone.`,
  exercises: [12],

  async start(lab) {
    const scene = await loadMap('courtyard');
    const beams = Object.values(BEAMS).map((name) => find(scene, name));
    const middle = middleOf(boundsOf(beams.flatMap((beam) => cornersOf(beam.bounds))));
    // Clear a space to work in.
    for (const entity of scene.entities) {
      if (!beams.includes(entity) && overlaps(entity.bounds, around(middle, 400, 300)))
        entity.remove();
    }

    const piecesOf = ({ renderer }: View): DrawItem[] =>
      renderer.list.items.filter((item) => beams.some((beam) => beam === item.source));
    const addPane = (title: string, rule: 'y' | 'box'): Pane =>
      lab.addPane({
        title,
        scene,
        aim: lookAt(around(middle, 150, 98)),
        before: () => (beams[0].layer.sort = rule),
        after(view) {
          const pieces = piecesOf(view);
          if (showBoxes.value && rule === 'box')
            for (const piece of pieces) drawBox(view, piece, INK.blue, false);
          if (!showCuts.value || pieces.length <= beams.length) return;
          const { y, height } = boundsOf(pieces.flatMap(cornersOf));
          const cuts = pieces
            .filter((piece) => piece.x > piece.left + piece.picture.trim.x)
            .map(({ x }) => [
              { x, y },
              { x, y: y + height },
            ]);
          Pen.onScreen(view).lines(cuts, INK.yellow, { thin: cuts.length > 8 });
        },
        figures: (view) => ({
          'pieces drawn': piecesOf(view).length,
          cycle:
            rule === 'y'
              ? 'not looked for'
              : piecesOf(view).length > beams.length
                ? 'found and cut'
                : 'none',
        }),
      });
    addPane('Off: by y plus pivot', 'y');
    const pane = addPane('On: by box', 'box');

    const [stone, wood, brick] = Object.keys(BEAMS).map((key, at) =>
      makeMovable(lab, pane, key, beams[at]),
    );
    const showCuts = lab.controls.toggle('cuts', 'Show cuts', true);
    const showBoxes = lab.controls.toggle('boxes', 'Show boxes', false);
    const arrange = (gap: number) => (): void => {
      stone({ x: gap / 2, y: gap / 2 });
      wood({ x: -gap, y: gap });
      brick({ x: gap, y: -gap });
    };
    lab.controls.buttons({ 'Make a cycle': arrange(0), 'Pull apart': arrange(8) });
    lab.askAbout = () => middle;
  },
};

/** A handle for x and y, and a slider for z. Returns a function that shifts it from its start. */
function makeMovable(lab: Lab, pane: Pane, key: string, beam: Entity): (by: Point) => void {
  const start = { x: beam.x, y: beam.y, z: beam.z };
  const range = { min: -200, max: 200, step: SNAP };
  const x = numberSetting(`${key}X`, 0, range).watch((by) => (beam.x = start.x + by));
  const y = numberSetting(`${key}Y`, 0, range).watch((by) => (beam.y = start.y + by));
  const z = lab.controls.slider(`${key}Z`, `Lift ${key}`, start.z, { min: 0, max: 48, step: SNAP });
  z.watch((height) => (beam.z = height));
  const corner = (): Point => ({ x: pivotOf(beam).x, y: pivotOf(beam).y - beam.z });
  pane.addHandle({
    label: key,
    step: 2 * SNAP,
    at: corner,
    move(to) {
      const { projection } = beam.scene;
      const [from, wanted] = [corner(), to].map((point) =>
        projection.worldToObject(point.x, point.y),
      );
      x.value += wanted.x - from.x;
      y.value += wanted.y - from.y;
    },
  });
  return (by) => ([x.value, y.value, z.value] = [by.x, by.y, start.z]);
}
