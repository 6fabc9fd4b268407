// A little data that outlives the page: a best time, a setting, a saved game.
import { check, unknownName } from './arguments.ts';
import { guardCopy } from './save-copy.ts';
import { checkKinds, readRecord, withDefaults, writeRecord, type Saved } from './save-record.ts';

/** Turns the data of an older version into that of this one. Fields that it leaves out get defaults. */
export type Migrate<Data> = (old: Saved, version: number) => Partial<Data>;

/**
 * Keeps data in the browser. Where storage is blocked or full, as it often is in an iframe, the
 * data lasts until the page closes and the game plays on.
 */
export class SaveSlot<Data extends object> {
  readonly #name: string;
  readonly #defaults: Data;
  readonly #version: number;
  readonly #migrate: Migrate<Data> | undefined;
  /** The stored text as it was last seen, and the data that it gave. */
  #seen: { text: string | undefined; data: Data } | undefined;
  /** Changes that the browser has refused so far. */
  #unstored: Partial<Data> = {};

  /**
   * `name` should include the game's own: games on one host share their storage. What a save lacks
   * comes from `defaults`. Raise `version` when old saves no longer make sense as they are.
   */
  constructor(name: string, defaults: Data, version = 1, migrate?: Migrate<Data>) {
    this.#name = name;
    // This refuses now what no save could hold later.
    writeRecord(version, defaults);
    this.#defaults = structuredClone(defaults);
    this.#version = version;
    this.#migrate = migrate;
  }

  /** The latest, even if another tab saved it. It is a copy, so only `save` changes a save. */
  get data(): Readonly<Data> {
    return guardCopy(this.#latest().data, () => this.#latest().data);
  }

  /** Has anything been saved that this version can open, and not been cleared since? */
  get exists(): boolean {
    return Object.keys(this.#stored(getItem(this.#name))).length > 0;
  }

  /** The texts of damaged saves, and of those of other versions, that `save` has moved out of its way. */
  get keptAside(): string[] {
    const text = getItem(this.#asideName);
    const texts = readRecord(text)?.data.texts;
    return Array.isArray(texts) ? texts : text ? [text] : [];
  }

  /**
   * Changes the given fields and keeps the others. Returns whether the browser stored them. Throws
   * for a value that a save cannot hold.
   */
  save(changes: Partial<Data>): boolean {
    const before = this.#latest();
    this.#checkFields(changes, before.data);
    // Writing the changes and reading them back both checks them and copies them.
    const snapshot = { ...changes, ...readRecord(writeRecord(this.#version, changes))?.data };
    checkKinds(this.#defaults as Saved, snapshot);
    const data = withDefaults(this.#defaults, { ...before.data, ...snapshot });
    const text = writeRecord(this.#version, data);
    const isStored = this.#keepAside(before.text) && setItem(this.#name, text);
    this.#unstored = isStored ? {} : { ...this.#unstored, ...snapshot };
    this.#seen = { text: isStored ? text : before.text, data };
    return isStored;
  }

  /** Saves changes that depend on what is saved, such as a best time. */
  update(change: (saved: Readonly<Data>) => Partial<Data>): boolean {
    return this.save(change(structuredClone(this.#latest().data)));
  }

  /** Goes back to the defaults, as when a game is over. Returns whether the browser stored that. */
  clear(): boolean {
    this.#unstored = {};
    this.#seen = undefined;
    // With no record at all, one of an older version would be opened in its place.
    const empty = writeRecord(this.#version, {});
    return this.#keepAside(getItem(this.#name)) && setItem(this.#name, empty);
  }

  /** A slot with no defaults takes any field. */
  #checkFields(changes: Partial<Data>, saved: Data): void {
    const need = 'save needs the fields to change, as in save({ coins: 2 })';
    check(typeof changes === 'object' && changes !== null, need, changes);
    const fields = Object.keys(this.#defaults);
    const unknown = Object.keys(changes).find((field) => !(field in saved));
    if (unknown === undefined || fields.length === 0) return;
    throw unknownName('This SaveSlot has no default for the field', unknown, fields);
  }

  #stored(text: string | undefined): object {
    return { ...this.#open(text), ...this.#unstored };
  }

  #latest(): { text: string | undefined; data: Data } {
    const text = getItem(this.#name);
    if (!this.#seen || this.#seen.text !== text) {
      const data = withDefaults(this.#defaults, this.#stored(text));
      this.#seen = { text, data };
    }
    return this.#seen;
  }

  get #asideName(): string {
    return `${this.#name} (kept aside)`;
  }

  /** A save of this version if there is one anywhere, or else the newest that can be migrated. */
  #open(text: string | undefined): object | undefined {
    const [record] = [text, ...this.keptAside]
      .flatMap((one) => readRecord(one) ?? [])
      .filter(({ version }) => version <= this.#version)
      .sort((a, b) => b.version - a.version);
    if (!record || record.version === this.#version) return record?.data;
    try {
      const migrated = this.#migrate?.(record.data, record.version);
      return migrated && readRecord(writeRecord(this.#version, migrated))?.data;
    } catch (error) {
      console.error(`The save "${this.#name}" could not be migrated, and is kept aside.`, error);
      return undefined;
    }
  }

  /** Returns whether `text` may now be overwritten. One save of each version is kept: the latest. */
  #keepAside(text: string | undefined): boolean {
    const version = readRecord(text)?.version;
    if (!text || version === this.#version) return true;
    const others = this.keptAside.filter((kept) =>
      version === undefined ? kept !== text : readRecord(kept)?.version !== version,
    );
    return setItem(this.#asideName, writeRecord(1, { texts: [...others, text] }));
  }
}

// Even naming localStorage throws where it is blocked.

function getItem(name: string): string | undefined {
  try {
    return localStorage.getItem(name) ?? undefined;
  } catch {
    return undefined;
  }
}

function setItem(name: string, text: string): boolean {
  try {
    localStorage.setItem(name, text);
    return true;
  } catch {
    return false;
  }
}
