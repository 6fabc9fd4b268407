// Keeps projects in the browser. Each file has a record of its own, so a key press writes only one
// file, and two tabs never put back each other's old copies of the others.
import type { Heading, Project } from './project.ts';

/** Format 1. Later releases must go on reading it. */
const DATABASE = 'pivot2d-playground/1';
/** Headings are kept by id, and files' bytes by [id, path]. */
const TABLES = ['headings', 'files'];

const filesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

export class Store {
  onFailure = (): void => {};
  /** Another tab has changed or deleted this project. */
  onChange: (id: string) => void = () => {};
  /** Those that the browser refused to keep. They last until the page closes. */
  readonly unsaved = new Map<string, Project>();
  readonly #tabs = new BroadcastChannel(DATABASE);
  readonly #database = new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => TABLES.forEach((it) => request.result.createObjectStore(it));
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

  constructor() {
    this.#tabs.onmessage = ({ data }) => this.onChange(data);
    this.#database.catch(() => this.onFailure());
  }

  /** The last changed comes first. */
  async list(): Promise<Heading[]> {
    const stored = await this.#use('readonly', (headings) => headings.getAll());
    const all: Heading[] = [...(stored?.result ?? []), ...this.unsaved.values()];
    return [...new Map(all.map((it) => [it.id, it])).values()].sort(
      (a, b) => b.changed - a.changed,
    );
  }

  async load(id: string): Promise<Project | undefined> {
    if (this.unsaved.has(id)) return this.unsaved.get(id);
    const found = await this.#use('readonly', (headings, files) => ({
      heading: headings.get(id),
      keys: files.getAllKeys(filesOf(id)),
      contents: files.getAll(filesOf(id)),
    }));
    if (!found?.heading.result) return undefined;
    const paths = (found.keys.result as string[][]).map(([, path]) => path);
    const files = new Map(paths.map((path, at) => [path, found.contents.result[at]]));
    return { ...found.heading.result, files };
  }

  /** `paths` are the files that have changed or gone. Without them, all are written. */
  async save(project: Project, paths?: string[]): Promise<void> {
    const { files, ...heading } = project;
    const isSaved = await this.#use('readwrite', (headings, table) => {
      const isWhole = !paths || this.unsaved.has(project.id);
      if (isWhole) table.delete(filesOf(project.id));
      for (const path of isWhole ? files.keys() : paths) {
        // A copy, since a view would be stored with the whole zip that it came from.
        if (files.has(path)) table.put(files.get(path)?.slice(), [project.id, path]);
        else table.delete([project.id, path]);
      }
      headings.put(heading, project.id);
      return { isWhole };
    });
    if (!isSaved) this.unsaved.set(project.id, project);
    else if (isSaved.isWhole) this.unsaved.delete(project.id);
    if (isSaved) this.#tabs.postMessage(project.id);
    else this.onFailure();
  }

  async delete(id: string): Promise<void> {
    this.unsaved.delete(id);
    await this.#use('readwrite', (headings, files) => [
      headings.delete(id),
      files.delete(filesOf(id)),
    ]);
    this.#tabs.postMessage(id);
  }

  /** One transaction. Gives undefined if the storage is blocked or full. */
  async #use<Result>(
    mode: IDBTransactionMode,
    work: (headings: IDBObjectStore, files: IDBObjectStore) => Result,
  ): Promise<Result | undefined> {
    let transaction: IDBTransaction | undefined;
    try {
      const begun = (transaction = (await this.#database).transaction(TABLES, mode));
      const result = work(begun.objectStore(TABLES[0]), begun.objectStore(TABLES[1]));
      // Without this, the browser would wait for the page, which may be about to close.
      begun.commit();
      return await new Promise((resolve) => {
        begun.oncomplete = () => resolve(result);
        begun.onabort = () => resolve(undefined);
      });
    } catch {
      transaction?.abort();
      return undefined;
    }
  }
}
