// The viewer's ways to open a map: a sample, a dialog or a drop. It lists what is missing.
import { element } from '../../debug/dom.ts';
import { loadScene, Locator, type Scene } from '../../engine/index.ts';
import { fileButton, listDropped, type Named } from '../kit/dropped.ts';
import { loadMap, MAPS, type MapName } from '../kit/scenes.ts';
import { choiceSetting } from '../kit/settings.ts';
import { Shelf } from './shelf.ts';

const SAMPLES = Object.keys(MAPS) as MapName[];
/** Starts the menu's value for a dropped map, which might be named just like a sample. */
const DROPPED = '/';

export class Opener {
  readonly sample = choiceSetting('map', 'village', SAMPLES);
  onOpen: ((scene: Scene, name: string) => void) | undefined;

  private readonly shelf = new Shelf();
  private readonly menu = element('select');
  private readonly faults = element('div', { className: 'faults', role: 'alert' });
  /** Maps open in turn, so the last that was asked for is the one that stays. */
  private busy = Promise.resolve();

  constructor(parent: HTMLElement) {
    const add = (files: Named[] | Promise<Named[]>): void =>
      this.inTurn(async () => this.add(await files));
    this.listMaps(this.sample.value);
    parent.append(
      element('label', { className: 'menu' }, 'Map', this.menu),
      element(
        'div',
        { className: 'buttons' },
        fileButton('Choose files', { multiple: true }, add),
        fileButton('Choose a folder', { webkitdirectory: true }, add),
      ),
      this.faults,
    );
    this.menu.onchange = () => this.inTurn(() => this.open());
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      if (event.dataTransfer) add(listDropped(event.dataTransfer));
    });
  }

  private async add(files: Named[]): Promise<void> {
    const { shelf, menu } = this;
    await shelf.add(files);
    if (shelf.maps.length === 0)
      throw new Error('There is no map in that. Add a .tmx or .tmj file.');
    const same = shelf.maps.find((map) => DROPPED + map === menu.value);
    this.listMaps(DROPPED + (same ?? shelf.maps[0]));
    await this.open();
  }

  private async open(): Promise<void> {
    const { shelf, sample } = this;
    const { value } = this.menu;
    if (value.startsWith(DROPPED)) {
      const locator = new Locator({ readFile: shelf.readFile });
      const path = value.slice(DROPPED.length);
      this.onOpen?.(await loadScene(shelf.urlOf(path), { locator }), path.replace(/.*\//, ''));
    } else {
      sample.value = value as MapName;
      this.onOpen?.(await loadMap(sample.value), MAPS[sample.value]);
    }
  }

  private listMaps(chosen: string): void {
    this.menu.replaceChildren(
      ...this.shelf.maps.map((path) => new Option(path, DROPPED + path)),
      ...SAMPLES.map((name) => new Option(`${MAPS[name]} (sample)`, name)),
    );
    this.menu.value = chosen;
  }

  private inTurn(job: () => Promise<void>): void {
    this.busy = this.busy
      .then(() => {
        this.faults.replaceChildren();
        this.shelf.missing.clear();
        return job();
      })
      .catch((error: Error) => this.complain(error));
  }

  private complain(error: Error): void {
    const missing = [...this.shelf.missing].sort();
    const text =
      missing.length > 0 ? 'That map did not open. Drop what it lacks here:' : error.message;
    const list = element('ul', {}, ...missing.map((path) => element('li', {}, path)));
    this.faults.replaceChildren(element('p', {}, text), list);
  }
}
