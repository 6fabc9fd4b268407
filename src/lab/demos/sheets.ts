// Demo: the image cache filling and evicting, and the sheet packer's page.
import { element } from '../../debug/dom.ts';
import { middleOf } from '../../debug/map-overlays.ts';
import { Locator, showError } from '../../engine/index.ts';
import type { Demo, Lab } from '../kit/lab.ts';
import { lookAt } from '../kit/pane.ts';
import { around, loadMap, MAPS, type MapName } from '../kit/scenes.ts';
import { drawCache } from './sheets-cache.ts';
import { showPacker } from './sheets-packer.ts';

const MEGABYTE = 2 ** 20;
const SECONDS_A_MAP = 3;

export const sheets: Demo = {
  id: 'sheets',
  title: 'Sprite sheets',
  summary: 'Pack the pictures; keep what fits.',
  text: `A picture is fetched once, and decoded to four bytes a pixel. The map in play pins its own.
    The others stay decoded while they fit the budget; then the longest unused is evicted, and costs
    a decode, but no request, to bring back. The packer makes many files one sheet.`,
  exercises: [],

  async start(lab) {
    const { controls } = lab;
    const show = controls.choice('show', 'Show', 'cache', {
      cache: 'The cache',
      packer: 'The packer',
    });
    const map = controls.choice('map', 'Map', 'village', MAPS);
    const budget = controls.slider('budget', 'Budget, MB', 6, { min: 1, max: 8, step: 0.5 });
    const touring = controls.toggle('tour', 'Tour the maps', true);

    const [roomy, tight] = [
      await addPane(lab, 'Room for everything'),
      await addPane(lab, 'Within a budget'),
    ];
    budget.watch((megabytes) => tight(map.value, new Locator({ budget: megabytes * MEGABYTE })));
    let secondsHere = 0;
    map.watch((name) => {
      secondsHere = 0;
      for (const goTo of [roomy, tight]) goTo(name);
    });
    lab.onUpdate((seconds) => {
      if (!touring.value || show.value !== 'cache' || (secondsHere += seconds) < SECONDS_A_MAP)
        return;
      const names = Object.keys(MAPS) as MapName[];
      map.value = names[(names.indexOf(map.value) + 1) % names.length];
    });

    const packer = element('div', { className: 'packer-page' });
    let mounting: Promise<void> | undefined;
    lab.page.panes.append(packer);
    show.watch((shown) => {
      document.body.dataset.show = shown;
      if (shown === 'packer') mounting ??= showPacker(packer);
    });
  },
};

/** A pane with a cache of its own. Returns a function that changes its map, and perhaps its cache. */
async function addPane(lab: Lab, title: string): Promise<(name: MapName, fresh?: Locator) => void> {
  let locator = new Locator();
  let latest = 0;
  const pane = lab.addPane({
    title,
    scene: await loadMap('village', locator),
    aim: (camera) => lookAt(around(middleOf(pane.scene.bounds), 400, 300))(camera),
    after: ({ renderer }) => drawCache(renderer.context, locator.stats),
    figures() {
      const { decodedBytes, pinnedBytes, requests, decodes } = locator.stats;
      const inMegabytes = (bytes: number): string => (bytes / MEGABYTE).toFixed(1);
      return {
        'MB decoded': inMegabytes(decodedBytes),
        'MB pinned': inMegabytes(pinnedBytes),
        requests,
        decodes,
      };
    },
  });
  return (name, fresh) => {
    locator = fresh ?? locator;
    const trip = ++latest;
    loadMap(name, locator).then((scene) => {
      if (trip !== latest) return scene.dispose();
      pane.scene.dispose();
      pane.scene = scene;
    }, showError);
  };
}
