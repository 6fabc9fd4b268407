// The viewer's ways to open a map: a sample, a dialog or a drop. It lists what is missing.
import { element } from '../../debug/dom.ts';
import type { Scene } from '../../engine/index.ts';
import { fileButton, listDropped, type Named } from '../kit/dropped.ts';
import type { Page } from '../kit/page.ts';
import { loadMap, MAPS, type MapName } from '../kit/scenes.ts';
import { choiceSetting } from '../kit/settings.ts';
import { Drop } from './drop.ts';
import { fileNameOf } from './paths.ts';
import type { Shelf } from './shelf.ts';
import { Shelves } from './shelves.ts';

const SAMPLES = Object.keys(MAPS) as MapName[];
/** Starts the menu's value for a dropped map, which might be named just like a sample. */
const DROPPED = '/';
const DID_NOT_OPEN = 'That map did not open.';
const NO_MAP = 'There is no map in that: no .tmx or .tmj file.';
const KEPT = 'The files are kept for the next map that you drop.';
const ABOUT_WORLDS = 'A .world file only says where maps lie. Drop the maps, to see one at a time.';

export class Opener {
  readonly sample = choiceSetting('map', 'village', SAMPLES);
  onOpen: ((scene: Scene, name: string) => void) | undefined;

  private readonly shelves = new Shelves();
  private readonly menu = element('select', { autocomplete: 'off' });
  private readonly project = element('small', { className: 'project' });
  private readonly faults = element('div', { className: 'faults', role: 'alert' });
  private readonly sign = element('div', { className: 'sign', role: 'status' });
  /** Maps open in turn, so the last that was asked for is the one that stays. */
  private busy = Promise.resolve();

  constructor(private readonly page: Page) {
    const add = (files: Named[] | Promise<Named[]>): void =>
      this.inTurn(async () => this.add(await files));
    this.listMaps(this.sample.value);
    page.controls.append(
      element('label', { className: 'menu' }, 'Map', this.menu),
      element(
        'div',
        { className: 'buttons' },
        fileButton('Choose files', { multiple: true }, add),
        fileButton('Choose a folder', { webkitdirectory: true }, add),
      ),
      this.faults,
      this.project,
    );
    page.showsOwnFiles = () => this.shelf !== undefined;
    this.menu.onchange = () => this.inTurn(() => this.open());
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      if (event.dataTransfer) add(listDropped(event.dataTransfer));
    });
  }

  /** The shelf of the map in the menu, unless that is a sample. */
  private get shelf(): Shelf | undefined {
    return this.shelves.all.find(({ map }) => DROPPED + map === this.menu.value);
  }

  private async add(files: Named[]): Promise<void> {
    const drop = await Drop.of(files);
    const shelf = this.shelves.add(drop, this.shelf);
    if (shelf) {
      this.listMaps(DROPPED + shelf.map);
      await this.open();
    }
    if (drop.maps.length > 0 || shelf?.uses(drop)) return;
    if (files.some(([path]) => /\.world$/i.test(path))) this.say(ABOUT_WORLDS);
    else this.say(shelf ? `This map needs nothing of that. ${KEPT}` : `${NO_MAP} ${KEPT}`);
  }

  private async open(): Promise<void> {
    // The last map goes out of sight, or it would pass for this one.
    this.cover('Loading…');
    this.project.textContent = '';
    await (this.shelf ? this.openDropped(this.shelf) : this.openSample());
  }

  private async openSample(): Promise<void> {
    this.sample.value = this.menu.value as MapName;
    try {
      this.show(await loadMap(this.sample.value), MAPS[this.sample.value]);
    } catch (error) {
      const onclick = (): void => this.inTurn(() => this.open());
      this.cover(DID_NOT_OPEN, element('button', { onclick }, 'Try again'));
      throw error;
    }
  }

  private async openDropped(shelf: Shelf): Promise<void> {
    const { scene, error, missing } = await shelf.open();
    if (scene) this.show(scene, fileNameOf(shelf.map));
    else this.cover(DID_NOT_OPEN);
    if (error) this.say(error.message);
    this.list(`Drop what it lacks here (${missing.length} missing):`, missing);

    const extras = (replaces: boolean): string[] =>
      [...shelf.extras]
        .filter(([, extra]) => extra.replaces === replaces)
        .map(([path, { file }]) => (path === file.path ? path : `${path}, by ${file.path}`));
    this.list('Replaced from another drop, for this map alone:', extras(true));
    this.list('Completed from another drop:', extras(false));
    const projects = shelf.projects.map(({ path }) => path).join(', ');
    this.project.textContent = projects
      ? `Class defaults are from ${projects}.`
      : 'No .tiled-project came with this map, so it has no class defaults.';
  }

  private show(scene: Scene, name: string): void {
    this.onOpen?.(scene, name);
    this.sign.remove();
  }

  private cover(...content: (Node | string)[]): void {
    this.sign.replaceChildren(...content);
    this.page.panes.append(this.sign);
  }

  private listMaps(chosen: string): void {
    this.menu.replaceChildren(
      ...this.shelves.all.map(({ map }) => new Option(map, DROPPED + map)),
      ...SAMPLES.map((name) => new Option(`${MAPS[name]} (sample)`, name)),
    );
    this.menu.value = chosen;
  }

  private inTurn(job: () => Promise<void>): void {
    this.busy = this.busy
      .then(() => {
        this.faults.replaceChildren();
        return job();
      })
      .catch((error: Error) => this.say(error.message));
  }

  /** Adds to what is said about the last thing that was done. */
  private say(text: string): void {
    this.faults.append(element('p', {}, text));
  }

  private list(heading: string, lines: string[]): void {
    if (lines.length === 0) return;
    this.say(heading);
    this.faults.append(element('ul', {}, ...lines.map((line) => element('li', {}, line))));
  }
}
