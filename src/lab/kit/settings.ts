// Values that live in the page's address, so that a link restores a demo. An address can be typed
// by anyone: a number out of range is clamped, and any other nonsense gives the default.

/** Browsers limit how often a page may change its address. */
const SAVE_AFTER_MS = 150;

const address = new URLSearchParams(location.search);
let saving: ReturnType<typeof setTimeout> | undefined;

/** The address with every change so far. The browser's own follows a moment later. */
export function currentLink(): string {
  return new URL(`?${address}`, location.href).href;
}

function saveAddress(): void {
  history.replaceState(null, '', currentLink());
}

// A change just before a link is followed has to be there after Back too.
addEventListener('click', ({ target }) => {
  if (target instanceof Element && target.closest('a')) saveAddress();
});

export class Setting<T extends number | boolean | string> {
  #value: T;
  readonly #listeners: ((value: T) => void)[] = [];

  /** `read` makes a value of text, or gives undefined. What is assigned passes through it too. */
  constructor(
    readonly key: string,
    private readonly initial: T,
    private readonly read: (text: string) => T | undefined,
  ) {
    const saved = address.get(key);
    this.#value = (saved ? read(saved) : undefined) ?? initial;
  }

  get value(): T {
    return this.#value;
  }

  set value(wanted: T) {
    const value = this.read(String(wanted)) ?? this.initial;
    if (value === this.#value) return;
    this.#value = value;
    if (value === this.initial) address.delete(this.key);
    else address.set(this.key, String(value));
    clearTimeout(saving);
    saving = setTimeout(saveAddress, SAVE_AFTER_MS);
    for (const listener of this.#listeners) listener(value);
  }

  /** Calls `listener` now, and after each change. */
  watch(listener: (value: T) => void): this {
    this.#listeners.push(listener);
    listener(this.#value);
    return this;
  }
}

export interface Range {
  min: number;
  max: number;
  step?: number;
}

/** Room for any place on any map. */
const ANYWHERE: Range = { min: -1e7, max: 1e7 };

export function numberSetting(key: string, initial: number, range = ANYWHERE): Setting<number> {
  const { min, max, step = 1 } = range;
  return new Setting(key, initial, (text) => {
    const stepped = Number((Math.round(Number(text) / step) * step).toFixed(4));
    return Number.isNaN(stepped) ? undefined : Math.min(Math.max(stepped, min), max);
  });
}

export function flagSetting(key: string, initial: boolean): Setting<boolean> {
  return new Setting(key, initial, (text) => [true, false].find((flag) => `${flag}` === text));
}

export function choiceSetting<T extends string>(
  key: string,
  initial: T,
  all: readonly T[],
): Setting<T> {
  return new Setting(key, initial, (text) => all.find((choice) => choice === text));
}
