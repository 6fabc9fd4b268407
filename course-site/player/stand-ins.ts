// Stand-ins for what a game has under `npm start`, and lacks in a sandbox.
import { publicPath } from '../../src/engine/host/site.ts';
import type { Bytes } from '../site.ts';

/** In a sandbox, even naming the real one throws. This one keeps its texts in `items`. */
export function standInStorage(name: string, items: Record<string, string>): void {
  const methods: Partial<Storage> = {
    getItem: (key) => (Object.hasOwn(items, key) ? items[key] : null),
    setItem: (key, value) => void (items[key] = String(value)),
    removeItem: (key) => void Reflect.deleteProperty(items, key),
    clear: () => Object.keys(items).forEach((key) => Reflect.deleteProperty(items, key)),
    key: (at) => Object.keys(items)[at] ?? null,
    get length() {
      return Object.keys(items).length;
    },
  };
  const value = new Proxy(items, {
    get: (_, key: string) => methods[key] ?? items[key],
    set: (_, key, text) => Reflect.set(items, key, String(text)),
  });
  Object.defineProperty(window, name, { value });
}

/** A browser loads a font by itself, and not with `fetch`. */
export function standInFonts(files: Bytes): void {
  window.FontFace = class extends FontFace {
    constructor(family: string, source: string | BufferSource, descriptors?: FontFaceDescriptors) {
      const [, url = ''] = /^url\("(.*)"\)$/.exec(String(source)) ?? [];
      const bytes = files.get(`public/${publicPath(url)}`);
      super(family, bytes ? new Uint8Array(bytes) : source, descriptors);
    }
  };
}

/**
 * src/debug/live-reload.ts writes the player's place into the history when Vite is about to reload
 * the page. Gives a function that has it do so, and returns what it wrote. `state` is the last run's.
 */
export function standInLiveReload(state: unknown): () => unknown {
  let beforeReload = (): void => {};
  const hot = {
    on(event: string, callback: () => void) {
      if (event === 'vite:beforeFullReload') beforeReload = callback;
    },
    send() {},
  };
  Object.assign(window, { pivot2dHot: hot });
  Object.defineProperty(history, 'state', { get: () => state });
  history.replaceState = (next) => (state = structuredClone(next));
  return () => {
    beforeReload();
    return state;
  };
}
