// The dialog that shows the project's and the sample's art, with the line of code that loads each.
import { element } from '../../src/debug/dom.ts';
import { IMAGE_FILE } from '../../src/engine/tiled/files.ts';
import { decode } from '../../tools/course/work.ts';
import { byId } from '../page/shell.ts';
import type { Bytes } from '../site.ts';
import { nameOf, pathFrom } from './project.ts';

/** `use` gives the code for a path in quotes. */
const KINDS = [
  {
    title: 'Tilesets',
    sign: '▦',
    ending: /\.ts[xj]$/i,
    use: (path: string) => `await loadTile(${path}, 0)`,
  },
  { title: 'Maps', sign: '⚑', ending: /\.tm[xj]$/i, use: (path: string) => `game.start(${path})` },
  {
    title: 'Sounds',
    sign: '♪',
    ending: /\.(mp3|ogg|wav|m4a)$/i,
    use: (path: string) => `game.speaker.play(${path})`,
  },
  {
    title: 'Pictures',
    sign: '',
    ending: IMAGE_FILE,
    use: (path: string) => `await loadSprite(${path})`,
  },
  { title: 'Other files', sign: '…', ending: /./, use: (path: string) => path },
];
const MOST_TILES = 2000;

const kindOf = (path: string): (typeof KINDS)[number] =>
  KINDS.find(({ ending }) => ending.test(path)) ?? KINDS[0];
const quoted = (path: string): string => `'${path.slice('public/'.length).replaceAll("'", "\\'")}'`;
const numberIn = (node: Element | null, name: string): number => Number(node?.getAttribute(name));

export class ArtBrowser {
  onInsert: (code: string) => void = () => {};
  readonly #dialog = byId<HTMLDialogElement>('art');
  readonly #search = byId<HTMLInputElement>('art-search');
  readonly #code = byId<HTMLInputElement>('art-code');
  readonly #addresses = new Map<string, string>();
  #files: Bytes = new Map();
  #own: Bytes = new Map();
  #isForReport = false;

  constructor() {
    this.#search.oninput = () => this.#showCards();
    this.#dialog.onclose = () => byId('art-preview').replaceChildren();
    byId('art-insert').onclick = () => {
      this.#dialog.close();
      this.onInsert(this.#code.value);
    };
  }

  open(
    own: Bytes,
    sample: Bytes,
    isForReport: boolean,
    chosen = 'public/maps/tilesets/props.tsx',
  ): void {
    for (const address of this.#addresses.values()) URL.revokeObjectURL(address);
    this.#addresses.clear();
    this.#own = own;
    this.#isForReport = isForReport;
    this.#files = new Map([...sample, ...own].filter(([path]) => path.startsWith('public/')));
    this.#showCards();
    this.#choose(chosen);
    this.#dialog.showModal();
  }

  #showCards(): void {
    const words = this.#search.value.toLowerCase();
    const paths = [...this.#files.keys()].filter((path) => path.toLowerCase().includes(words));
    const sample = paths.filter((path) => !this.#own.has(path));
    const groups = [
      { title: 'Yours', paths: paths.filter((path) => this.#own.has(path)) },
      ...KINDS.map((kind) => ({
        title: kind.title,
        paths: sample.filter((it) => kindOf(it) === kind),
      })),
    ];
    const shown = groups
      .filter((group) => group.paths.length > 0)
      .flatMap((group) => [
        element('h3', {}, group.title),
        ...group.paths.map((path) => this.#card(path)),
      ]);
    byId('art-cards').replaceChildren(...shown);
  }

  #card(path: string): HTMLElement {
    const image = IMAGE_FILE.test(path) ? path : this.#imageOf(path, this.#tilesetAt(path));
    const face = image ? this.#picture(image) : element('b', {}, kindOf(path).sign);
    const onclick = (): void => this.#choose(path);
    return element('button', { title: path, onclick }, face, element('span', {}, nameOf(path)));
  }

  #choose(path: string): void {
    const { title, use } = kindOf(path);
    const isMarkdown = this.#isForReport && title === 'Pictures';
    this.#code.value = isMarkdown ? `![](<${path.slice('public/'.length)}>)` : use(quoted(path));
    byId('art-name').textContent = path.slice('public/'.length);
    const preview = byId('art-preview');
    preview.replaceChildren(...this.#tiles(path));
    if (title === 'Pictures') preview.append(this.#picture(path));
    if (title === 'Sounds')
      preview.append(element('audio', { controls: true, src: this.#addressOf(path) }));
  }

  /** A button for each tile of a tileset in XML. Empty for any other file. */
  #tiles(path: string): HTMLElement[] {
    const tileset = this.#tilesetAt(path);
    if (!tileset) return [];
    const button = (id: number, face: HTMLElement): HTMLElement => {
      const onclick = (): string => (this.#code.value = `await loadTile(${quoted(path)}, ${id})`);
      return element('button', { title: `Tile ${id}`, onclick }, face);
    };
    const columns = numberIn(tileset, 'columns');
    if (!columns) {
      return [...tileset.querySelectorAll('tileset > tile')].map((tile) =>
        button(numberIn(tile, 'id'), this.#picture(this.#imageOf(path, tile) ?? '')),
      );
    }
    const [width, height, margin, spacing, count] = [
      'tilewidth',
      'tileheight',
      'margin',
      'spacing',
      'tilecount',
    ].map((name) => numberIn(tileset, name));
    return Array.from({ length: Math.min(count, MOST_TILES) }, (_, id) => {
      const x = margin + (id % columns) * (width + spacing);
      const y = margin + Math.floor(id / columns) * (height + spacing);
      const face = this.#picture(this.#imageOf(path, tileset) ?? '');
      face.style.cssText = `width: ${width}px; height: ${height}px; object-fit: none; object-position: -${x}px -${y}px; zoom: 2`;
      return button(id, face);
    });
  }

  #tilesetAt(path: string): Element | undefined {
    if (!/\.tsx$/i.test(path)) return undefined;
    return new DOMParser().parseFromString(decode(this.#files.get(path)), 'text/xml')
      .documentElement;
  }

  #imageOf(path: string, node: Element | undefined): string | undefined {
    const source = node?.querySelector('image')?.getAttribute('source');
    return source ? pathFrom(path, source) : undefined;
  }

  #picture(path: string): HTMLImageElement {
    return element('img', { src: this.#addressOf(path), alt: '' });
  }

  /** It has no type, so a shared file can never be opened as a page of this site. */
  #addressOf(path: string): string {
    const bytes = new Uint8Array(this.#addresses.has(path) ? [] : (this.#files.get(path) ?? []));
    const type = 'application/octet-stream';
    const address = this.#addresses.get(path) ?? URL.createObjectURL(new Blob([bytes], { type }));
    this.#addresses.set(path, address);
    return address;
  }
}
