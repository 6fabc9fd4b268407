// Demo: a crowd drawn by hand, front to back, skipping the pixels that would not show.
import { element } from '../../debug/dom.ts';
import { middleOf } from '../../debug/map-overlays.ts';
import { INK, Pen } from '../../debug/pen.ts';
import type { View } from '../../debug/view.ts';
import { Entity, type DrawItem } from '../../engine/index.ts';
import { Crowd } from '../kit/crowd.ts';
import type { Demo } from '../kit/lab.ts';
import { lookAt } from '../kit/pane.ts';
import { repeatMap } from '../kit/repeat-map.ts';
import { around, loadMap } from '../kit/scenes.ts';
import { HandCanvas } from './by-hand-canvas.ts';
import { RowsView } from './by-hand-rows.ts';

const isSprite = (item: DrawItem): boolean => item.source instanceof Entity;

export const byHand: Demo = {
  id: 'by-hand',
  title: 'A crowd by hand',
  summary: 'Front to back, and skip the rest.',
  text: `A draw call pays for a sprite's whole rectangle. By hand, we can skip its runs of clear
    pixels: that is run-length encoding. Going front to back, we can skip the hidden ones too, here
    pink. With a bit for each pixel, "mask AND NOT covered" finds both, 32 pixels at once.`,
  exercises: [5, 6],

  async start(lab) {
    const meadow = await loadMap('meadow');
    const scene = repeatMap(meadow, 32, []);
    const middle = middleOf(scene.bounds);
    const area = around({ x: middle.x, y: middle.y + 12 }, 100, 84);
    const crowd = new Crowd(scene, await Crowd.kindsFrom(meadow), area);
    const { controls } = lab;
    const count = controls.slider('crowd', 'Crowd', 100, { min: 10, max: 600, step: 10 });
    const share = controls.slider('added', 'Added, %', 60, { min: 1, max: 100 });
    const row = controls.slider('row', 'Row', 7, { min: 0, max: 23 });
    count.watch((size) => crowd.resize(size));

    const rows = new RowsView();
    const composed = element('canvas');
    let hand = new HandCanvas(0, 0);
    let last: DrawItem | undefined;
    let composedFor = '';

    function compose({ renderer: { list, screen } }: View): void {
      const steps = lab.tools.open === 'step' ? lab.tools.step : Infinity;
      const added = inOrderOfAdding(list.items).slice(0, steps).filter(isSprite);
      last = added.at(-1);
      const wanted = [count.value, added.length, row.value, screen.width, screen.height].join();
      if (wanted === composedFor) return;
      composedFor = wanted;
      hand = new HandCanvas(screen.width, screen.height);
      const fates = added.map((item) => hand.addBehind(item));
      rows.root.style.visibility = last ? '' : 'hidden';
      if (last) rows.show(last, fates[added.length - 1], row.value);
      Object.assign(composed, { width: hand.width, height: hand.height });
      composed.getContext('2d')?.putImageData(new ImageData(hand.pixels, hand.width), 0, 0);
    }

    lab.addPane({
      title: 'Front to back',
      scene,
      aim: lookAt(around(middle, 160, 120)),
      before() {
        // They stand still, so that one of them can be studied.
        scene.time = 0;
        crowd.walk();
      },
      draw(view) {
        view.renderer.draw(scene, view.camera);
        keepFront(view.renderer.list.items, share.value / 100);
        compose(view);
      },
      drawTool(view, tools) {
        if (last?.source instanceof Entity) tools.probe ??= middleOf(last.source.bounds);
        tools.draw(view, inOrderOfAdding(view.renderer.list.items));
      },
      after(view) {
        const { renderer, camera } = view;
        renderer.paint(
          scene,
          renderer.list.items.filter((item) => !isSprite(item)),
        );
        const { context } = renderer;
        context.imageSmoothingEnabled = false;
        context.drawImage(composed, 0, 0, hand.width * camera.zoom, hand.height * camera.zoom);
        if (last && share.value < 100 && !lab.tools.open)
          Pen.onScreen(view).rects([last], INK.yellow);
      },
      figures() {
        const { clear, hidden, written } = hand.counts;
        return { pixels: clear + hidden + written, clear, hidden, written };
      },
    });
    lab.page.panes.append(rows.root);
  },
};

/** The ground, and then the sprites from the front. */
function inOrderOfAdding(items: DrawItem[]): DrawItem[] {
  return [...items.filter((item) => !isSprite(item)), ...items.filter(isSprite).reverse()];
}

/** Takes the sprites that are not added yet out of the draw list, which the two tools read too. */
function keepFront(items: DrawItem[], share: number): void {
  const sprites = items.filter(isSprite);
  const notAdded = new Set(sprites.slice(0, -Math.ceil(sprites.length * share)));
  items.splice(0, Infinity, ...items.filter((item) => !notAdded.has(item)));
}
