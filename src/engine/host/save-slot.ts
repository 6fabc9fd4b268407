// A little data that outlives the page: a best time, a setting, a saved game.

/**
 * Keeps plain data in the browser. Where storage is blocked or full, as it often is in an iframe,
 * the data lasts until the page closes and the game plays on.
 */
export class SaveSlot<Data extends object> {
  readonly #name: string;
  readonly #version: number;
  #current: Data;

  /**
   * `name` should include the game's own: games on one host share their storage. Fields that a
   * save lacks come from `defaults`. Raise `version` when old saves no longer make sense.
   */
  constructor(name: string, defaults: Data, version = 1) {
    this.#name = name;
    this.#version = version;
    this.#current = { ...defaults, ...this.#read() };
  }

  get data(): Readonly<Data> {
    return this.#current;
  }

  /** Changes the given fields and keeps the others. Returns whether the browser stored them. */
  save(changes: Partial<Data>): boolean {
    this.#current = { ...this.#current, ...changes };
    const text = JSON.stringify({ version: this.#version, data: this.#current });
    try {
      localStorage.setItem(this.#name, text);
      return true;
    } catch {
      return false;
    }
  }

  #read(): Partial<Data> {
    try {
      const stored = JSON.parse(localStorage.getItem(this.#name) ?? '{}');
      return stored.version === this.#version ? stored.data : {};
    } catch {
      return {};
    }
  }
}
