// The project that is open. Every change to it goes through here: it is stored, shown and then run.
import { element } from '../../src/debug/dom.ts';
import { decode } from '../../tools/course/work.ts';
import { REPORT_FILE } from '../../tools/project/game-zip.ts';
import { encode } from '../assemble.ts';
import type { Draft } from '../compiler/game-compiler.ts';
import { byId, fetchFiles, handout, notify } from '../page/shell.ts';
import { typeHelp } from '../page/types.ts';
import type { Bytes } from '../site.ts';
import { autoImport } from './auto-import.ts';
import { Editor } from './editor.ts';
import { GAME_FILE, isCode, isText, LIMITS, LIMITS_TEXT, newProject } from './project.ts';
import { sizesOf, sizeText, totalOf, type Heading, type Project } from './project.ts';
import { Runner, sourcesIn, startCompiler } from './runner.ts';
import { Store } from './store.ts';

/** A pause in typing that is this long runs the game. */
const PAUSE_MS = 300;
/** What the report holds before the student has written in it. */
const EMPTY_REPORT = `# My game

This page goes into the zip, and your teacher reads it beside the game. It is written in Markdown.
To show a screenshot, drop it on this page, and name it like this: ![Before](before.png)

## The hard case for depth

## The measurement

## Credits
`;

export function downloadState({ changed, downloaded }: Heading): string {
  if (!downloaded) return changed ? 'Not downloaded yet' : '';
  return changed > downloaded ? 'Changed since your last download' : '';
}

export class Workspace {
  project = newProject('', new Map());
  onChooseArt: (path: string) => void = () => {};
  readonly store = new Store();
  readonly runner = new Runner();
  readonly editor: Editor;
  /** A template or a link is stored only once it is changed, so that looking leaves no litter. */
  #isStored = false;
  #saving = Promise.resolve();
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    // What is done before a project is open would be lost.
    document.body.inert = true;
    // The types wait for the game's compiler, so that the game comes first on a slow network.
    const adviser = this.runner.compiler.then(async () =>
      startCompiler(await handout, await fetchFiles('types')),
    );
    const show = (path: string, line: number): void => void this.showFile(path, line);
    this.editor = new Editor((path) => {
      const draft = (text: string): Draft => ({
        path,
        sources: sourcesIn(this.project.files).set(path, text),
      });
      return [
        typeHelp(adviser, draft, show),
        autoImport(async (text, at, name) => (await adviser).needsImport(draft(text), at, name)),
      ];
    });
    this.editor.onEdit = (path, text) => this.write(new Map([[path, encode(text)]]));
    this.editor.onTooLong = () => notify('files', LIMITS_TEXT);
    this.runner.onOpen = show;
    this.store.onChange = (id) => void (id === this.project.id && this.#follow());
  }

  open(project: Project, from: 'store' | 'template' | 'link'): void {
    document.body.inert = false;
    this.project = project;
    this.#isStored = from === 'store';
    this.runner.isStranger = from === 'link';
    for (const topic of ['link', 'files', 'zip'])
      document.getElementById(`notice-${topic}`)?.remove();
    this.editor.forget();
    this.runner.forget();
    void this.showFile(GAME_FILE);
    this.editor.focus();
    void this.run();
  }

  /** A file with no bytes is deleted. */
  write(changes: Map<string, Uint8Array | undefined> | Bytes): void {
    for (const [path, bytes] of changes) {
      if (bytes) this.project.files.set(path, bytes);
      else this.project.files.delete(path);
    }
    this.keep({ changed: Date.now() }, [...changes.keys()]);
    if (changes.size === 1 && changes.has(REPORT_FILE)) return;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => void this.run(), PAUSE_MS);
  }

  keep(change: Partial<Heading>, paths: string[] = []): void {
    const project = Object.assign(this.project, change);
    project.changed ||= project.downloaded ?? Date.now();
    const saved = this.store.save(project, this.#isStored ? paths : undefined);
    this.#saving = saved.then(() => this.showState());
    if (!this.#isStored)
      history.replaceState(null, '', `${location.pathname}#project=${project.id}`);
    document.getElementById('notice-link')?.remove();
    this.#isStored = true;
    this.runner.isStranger = false;
    this.showState();
  }

  /** The code is stored first, so that no crash can lose it. */
  async run(fromStart = false): Promise<void> {
    clearTimeout(this.#pause);
    await this.#saving;
    this.showState();
    await this.runner.run(this.project.files, fromStart);
  }

  async showFile(path: string, line?: number): Promise<void> {
    const isOwn = this.project.files.has(path) || path === GAME_FILE || path === REPORT_FILE;
    const bytes = isOwn ? this.project.files.get(path) : (await handout).get(path);
    if (!bytes && !isOwn) return this.showFile(GAME_FILE);
    this.editor.show(path, !bytes && path === REPORT_FILE ? EMPTY_REPORT : decode(bytes));
    if (line) this.editor.goTo(line);
    this.showState();
  }

  showState(): void {
    const { files, title, id } = this.project;
    const { path } = this.editor;
    const field = byId<HTMLInputElement>('title');
    if (document.activeElement !== field) field.value = title;
    document.title = `${title} · Pivot2D playground`;
    const kept = this.store.unsaved.has(id) ? 'Not kept!' : 'Kept in this browser';
    byId('kept').textContent = this.#isStored ? kept : 'Change anything, and it is yours';
    byId('undownloaded').textContent = downloadState(this.project);
    byId('size').textContent = `${sizeText(totalOf(sizesOf(files)))} of ${LIMITS.bytes / 1e6} MB`;
    byId('path').textContent = isText(path) ? path : `${path}, to read only`;
    byId('whose').textContent = this.runner.describeEngine();
    const paths = [...files.keys()].sort();
    const code = new Set([GAME_FILE, ...paths.filter(isCode), REPORT_FILE]);
    this.#showList(byId('code-files'), [...code]);
    this.#showList(
      byId('art-files'),
      paths.filter((it) => !isText(it)),
    );
  }

  #showList(list: HTMLElement, paths: string[]): void {
    const shown = JSON.stringify([paths, this.editor.path]);
    if (list.dataset.shown === shown) return;
    list.dataset.shown = shown;
    list.replaceChildren(...paths.map((path) => this.#row(path)));
  }

  #row(path: string): HTMLElement {
    const name = path.replace(/^(src\/game|public)\//, '');
    const open = element(
      'button',
      { title: path, ariaCurrent: String(path === this.editor.path) },
      name,
    );
    open.onclick = () => {
      if (isText(path)) void this.showFile(path).then(() => this.editor.focus());
      else this.onChooseArt(path);
    };
    if (path === GAME_FILE || path === REPORT_FILE) return element('li', {}, open);
    const remove = element('button', { className: 'remove', ariaLabel: `Delete ${name}` }, '×');
    remove.onclick = () => {
      if (!confirm(`Delete ${name}? This cannot be undone.`)) return;
      this.write(new Map([[path, undefined]]));
      void this.showFile(this.editor.path);
    };
    return element('li', {}, open, remove);
  }

  /** Takes in what another tab has stored. If that has deleted the project, an edit brings it back. */
  async #follow(): Promise<void> {
    const [{ id }, saving] = [this.project, this.#saving];
    const stored = await this.store.load(id);
    if (id !== this.project.id) return;
    // What was typed here meanwhile is not in `stored`.
    if (saving !== this.#saving) return this.#follow();
    this.#isStored = stored !== undefined;
    this.project = stored ?? this.project;
    await this.showFile(this.editor.path);
  }
}
