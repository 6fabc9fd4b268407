// The sheet packer's page: drop images, see the sheet and what it saves, change frames, download.
// It runs the same packer as the build and the `sheets` command.
import { figures, summary } from '../../../tools/sheets/figures.ts';
import { element } from '../../debug/dom.ts';
import { fileButton, listDropped, type Named } from '../kit/dropped.ts';
import { tableOf } from '../kit/table.ts';
import { readArt } from './dropped-files.ts';
import './packer.css';
import { sheetView } from './sheet-view.ts';
import { Workbench } from './workbench.ts';

const INVITATION =
  'Drop PNG images or a folder here. To change a sheet, drop its PNG and JSON files together.';

/** Sets of files to try it on, by the label of their button. */
type Samples = Record<string, () => Promise<Named[]>>;

export function mountPacker(parent: HTMLElement, samples: Samples = {}): { hasFrames: boolean } {
  const packer = new PackerPage(samples);
  parent.append(packer.root);
  // The frames are kept nowhere else, so the browser asks before it leaves the page.
  addEventListener('beforeunload', (event) => {
    if (packer.hasFrames) event.preventDefault();
  });
  return packer;
}

class PackerPage {
  readonly root = element('div', { className: 'packer' });
  private bench = new Workbench();
  /** The bench as it was before each change. */
  private readonly past: Workbench[] = [];
  private readonly undo = element('button', { disabled: true }, 'Undo');
  /** Changes wait their turn, since reading files takes a while. */
  private busy = Promise.resolve();
  private readonly status = element('p', { role: 'status' });
  private readonly faults = element('ul', { className: 'packer-faults', role: 'alert' });
  private readonly names = element('select', { size: 12, ariaLabel: 'Frames' });
  private readonly numbers = element('div', {});
  private readonly sheets = element('div', { className: 'packer-sheets' });
  private readonly result = element('div', { className: 'packer-result', hidden: true });

  constructor(samples: Samples) {
    const { root, names } = this;
    const add = (files: Named[] | Promise<Named[]>): void =>
      this.change(async () => this.add(await files));
    const dropZone = element(
      'div',
      { className: 'packer-drop' },
      element('p', {}, INVITATION),
      fileButton('Choose files', { multiple: true, accept: '.png,.json' }, add),
      fileButton('Choose a folder', { webkitdirectory: true }, add),
      ...Object.entries(samples).map(([label, load]) => button(label, () => add(load()))),
    );
    const actions = element(
      'div',
      {},
      fileButton('Replace', { accept: '.png' }, (files) => this.replace(names.value, files)),
      button('Remove', () => {
        const frame = names.value;
        this.change(() => this.bench.remove(frame));
      }),
      button('Start again', () => this.change(() => (this.bench = new Workbench()))),
    );
    this.result.append(element('div', {}, this.numbers, names, actions), this.sheets);
    const status = element('div', { className: 'packer-status' }, this.status, this.undo);
    root.append(dropZone, status, this.faults, this.result);
    this.undo.onclick = () => this.inTurn(() => (this.bench = this.past.pop() ?? this.bench));

    root.ondragover = (event) => event.preventDefault();
    root.ondrop = (event) => {
      event.preventDefault();
      event.stopPropagation();
      if (event.dataTransfer) add(listDropped(event.dataTransfer));
    };
    names.onchange = () => this.select(names.value);
    this.sheets.onclick = ({ target }) => {
      if (target instanceof HTMLSpanElement) this.select(target.title);
    };
  }

  get hasFrames(): boolean {
    return this.bench.sprites.size > 0;
  }

  private async add(given: Named[]): Promise<void> {
    const { files, folder } = await readArt(given);
    const faults = await this.bench.add(files, folder, async (done) => {
      if (done % 50 === 0) await this.say(`Reading ${done} of ${files.size} files…`);
    });
    if (files.size === 0) faults.push('There are no images in that.');
    for (const fault of faults) this.complain(fault);
  }

  private replace(frame: string, files: Named[]): void {
    this.change(async () => {
      for (const [fileName, file] of (await readArt(files)).files)
        this.bench.replace(frame, fileName, file);
    });
  }

  /** Makes a change that can be undone. */
  private change(edit: () => unknown): void {
    this.inTurn(async () => {
      const before = this.bench.copy();
      await edit();
      const [was, is] = [before, this.bench].map(({ sprites }) => [...sprites.values()]);
      if (was.length !== is.length || was.some((one, at) => one !== is[at])) this.past.push(before);
    });
  }

  /** Changes the frames, then packs them again and shows the result. */
  private inTurn(edit: () => unknown): void {
    this.busy = this.busy
      .then(async () => {
        this.faults.replaceChildren();
        await edit();
        await this.say('Packing…');
        this.show();
      })
      .catch((error: Error) => this.complain(error.message));
  }

  private show(): void {
    const { bench, names } = this;
    const sheets = bench.pack();
    const selected = names.value;
    this.result.hidden = sheets.length === 0;
    this.undo.disabled = this.past.length === 0;
    this.status.textContent = sheets.length > 0 ? summary(sheets) : '';
    this.numbers.replaceChildren(
      tableOf(figures(bench.before, [...bench.sprites.values()], sheets)),
    );
    for (const link of this.sheets.querySelectorAll('a')) URL.revokeObjectURL(link.href);
    this.sheets.replaceChildren(...sheets.map(sheetView));
    const sorted = [...bench.sprites.keys()].sort();
    names.replaceChildren(...sorted.map((name) => new Option(name, name)));
    this.select(bench.sprites.has(selected) ? selected : sorted[0]);
  }

  private select(frame: string): void {
    this.names.value = frame;
    for (const box of this.sheets.querySelectorAll('span')) {
      box.classList.toggle('selected', box.title === frame);
    }
  }

  private complain(message: string): void {
    this.faults.append(element('li', {}, message));
  }

  /** Gives the browser a moment to show the text. */
  private async say(text: string): Promise<void> {
    this.status.textContent = text;
    await new Promise((done) => setTimeout(done, 20));
  }
}

/** A double click counts once. */
function button(label: string, press: () => void): HTMLElement {
  return element('button', { onclick: ({ detail }) => detail <= 1 && press() }, label);
}
