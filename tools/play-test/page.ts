// One visit to the game's page: a window, its globals, and a clock that moves only when told to.
import { existsSync, readFileSync } from 'node:fs';
import { unzipSync } from 'node:zlib';
import { GlobalFonts } from '@napi-rs/canvas';
import { Window, type ICanvasAdapter } from 'happy-dom';
import { vi } from 'vitest';
import { audioGlobals, type PlayedSound } from './audio.ts';
import { CANVAS_GLOBALS, contextOfElement } from './canvas.ts';
import { ORIGIN, type Server } from './network.ts';

/** A hair over a sixtieth of a second, so that rounding never leaves a frame without its step. */
const FRAME_MS = 1000 / 60 + 1e-6;
const FIRST_DAY = new Date('2030-01-01T12:00:00Z');

/** The globals that come from the window. Node's own serve for the rest. */
const WINDOW_GLOBALS = [
  'document',
  'location',
  'history',
  'navigator',
  'screen',
  'localStorage',
  'sessionStorage',
];
const DOM_CLASS = /^(Node|DOMParser|DOMRect|EventTarget|\w*(Element|Event|Observer))$/;

export interface Device {
  /** The window's size, in CSS pixels. */
  width: number;
  height: number;
  pixelRatio: number;
  /** Is it a phone or a tablet? Then `click` and `drag` use a finger. */
  touch: boolean;
}

interface PageSettings {
  device: Device;
  address: string;
  server: Server;
  storage: Record<string, string>;
  random: () => number;
}

export class Page {
  readonly sounds: PlayedSound[] = [];
  /** What `navigator.getGamepads` gives. */
  readonly pads: (Gamepad | null)[] = [];
  readonly device: Device;
  /** Resolves when the game first asks for a frame. */
  readonly loopStarted: Promise<void>;
  /** Has the game called `location.reload()`? */
  wantsReload = false;
  readonly #window: Window;
  readonly #frameCallbacks = new Map<number, FrameRequestCallback>();
  readonly #globalsBefore = new Map<string, PropertyDescriptor | undefined>();
  readonly #randomBefore = Math.random;
  readonly #rejections: unknown[] = [];
  #frames = 0;
  #lastCallbackId = 0;

  constructor({ device, address, server, storage, random }: PageSettings) {
    this.device = device;
    const window = (this.#window = openWindow(new URL(address, ORIGIN).href));
    for (const [key, text] of Object.entries(storage)) window.localStorage.setItem(key, text);
    Object.assign(window.navigator, { getGamepads: () => this.pads });

    Object.assign(window.location, { reload: () => (this.wantsReload = true) });
    let onLoopStarted = (): void => {};
    this.loopStarted = new Promise((resolve) => (onLoopStarted = resolve));

    const names = [...WINDOW_GLOBALS, ...Object.keys(window).filter((it) => DOM_CLASS.test(it))];
    this.#setGlobals({
      ...Object.fromEntries(names.map((name) => [name, window[name as keyof Window]])),
      ...CANVAS_GLOBALS,
      ...audioGlobals(this.sounds),
      window: globalThis,
      getComputedStyle: window.getComputedStyle.bind(window),
      addEventListener: window.addEventListener.bind(window),
      removeEventListener: window.removeEventListener.bind(window),
      dispatchEvent: window.dispatchEvent.bind(window),
      game: undefined,
      fetch: server.fetch,
      DecompressionStream,
      FontFace,
      matchMedia: (query: string) =>
        Object.assign(new EventTarget(), { matches: this.#matches(query) }),
      requestAnimationFrame: (callback: FrameRequestCallback) => {
        onLoopStarted();
        this.#frameCallbacks.set(++this.#lastCallbackId, callback);
        return this.#lastCallbackId;
      },
      cancelAnimationFrame: (id: number) => this.#frameCallbacks.delete(id),
    });
    Object.assign(document, { fonts: new Set() });
    for (const canvas of Array.from(document.querySelectorAll('canvas'))) {
      canvas.getBoundingClientRect = () => new DOMRect(0, 0, device.width, device.height);
      canvas.style.objectPosition = '50% 50%';
    }
    this.resize(device);
    this.setOnline(server.network !== 'offline');
    process.on('unhandledRejection', this.#onRejection);
    Math.random = random;
    vi.useFakeTimers({
      now: FIRST_DAY,
      toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'],
    });
  }

  /** All that the game has saved. */
  get storage(): Record<string, string> {
    return Object.fromEntries(Object.entries<string>(localStorage));
  }

  /** Lets a sixtieth of a second pass. */
  nextFrame(): void {
    this.#frames++;
    vi.advanceTimersByTime(FRAME_MS);
    this.repeatFrame();
  }

  /** Lets the game draw again. No time passes. */
  repeatFrame(): void {
    if (document.hidden) return;
    const callbacks = [...this.#frameCallbacks.values()];
    this.#frameCallbacks.clear();
    for (const callback of callbacks) callback(this.#frames * FRAME_MS);
  }

  resize(size: Partial<Device>): void {
    const { width, height, pixelRatio } = Object.assign(this.device, size);
    this.#setGlobals({ innerWidth: width, innerHeight: height, devicePixelRatio: pixelRatio });
    dispatchEvent(new Event('resize'));
  }

  setOnline(isOnline: boolean): void {
    if (navigator.onLine === isOnline) return;
    Object.defineProperty(navigator, 'onLine', { value: isOnline, configurable: true });
    dispatchEvent(new Event(isOnline ? 'online' : 'offline'));
  }

  /** As when the player goes to another tab, or comes back. */
  setHidden(hidden: boolean): void {
    Object.defineProperties(document, {
      hidden: { value: hidden, configurable: true },
      visibilityState: { value: hidden ? 'hidden' : 'visible', configurable: true },
    });
    dispatchEvent(new Event(hidden ? 'blur' : 'focus'));
    document.dispatchEvent(new Event('visibilitychange'));
  }

  /** Puts Node back as it was. */
  async close(): Promise<void> {
    vi.useRealTimers();
    process.off('unhandledRejection', this.#onRejection);
    Math.random = this.#randomBefore;
    for (const [name, before] of this.#globalsBefore) {
      if (before) Object.defineProperty(globalThis, name, before);
      else Reflect.deleteProperty(globalThis, name);
    }
    await this.#window.happyDOM.close();
  }

  /** Throws what an async function of the game has thrown, if nothing caught it. */
  throwUncaught(): void {
    if (this.#rejections.length > 0) throw this.#rejections.shift();
  }

  /** As in a browser, the page may say that it expected this one. */
  readonly #onRejection = (reason: unknown): void => {
    const event = Object.assign(new Event('unhandledrejection', { cancelable: true }), { reason });
    if (dispatchEvent(event)) this.#rejections.push(reason);
  };

  #matches(query: string): boolean {
    const { touch, width, height } = this.device;
    if (/pointer: *coarse|hover: *none/.test(query)) return touch;
    if (/pointer: *fine|hover: *hover/.test(query)) return !touch;
    this.#window.happyDOM.setViewport({ width, height });
    return this.#window.matchMedia(query).matches;
  }

  #setGlobals(globals: object): void {
    for (const [name, value] of Object.entries(globals)) {
      if (!this.#globalsBefore.has(name)) {
        this.#globalsBefore.set(name, Object.getOwnPropertyDescriptor(globalThis, name));
      }
      Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
    }
  }
}

/** It shows the project's index.html, but runs none of its scripts and fetches nothing. */
function openWindow(url: string): Window {
  const canvasAdapter = {
    getContext: ({ canvas }: { canvas: HTMLCanvasElement }, _type: string, options?: object) =>
      contextOfElement(canvas, options),
  } as unknown as ICanvasAdapter;
  const window = new Window({
    url,
    settings: {
      canvasAdapter,
      disableJavaScriptFileLoading: true,
      disableCSSFileLoading: true,
      handleDisabledFileLoadingAsSuccess: true,
      navigation: { disableMainFrameNavigation: true, disableChildFrameNavigation: true },
      // So that a listener that throws fails the test.
      errorCapture: 'disabled' as never,
    },
  });
  const html = existsSync('index.html') && readFileSync('index.html', 'utf8');
  window.document.write(html || '<canvas id="view"></canvas>');
  return window;
}

/** Node's own works on another thread, and so takes a different time in each run. */
class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor() {
    const chunks: Uint8Array[] = [];
    super({
      transform: (chunk) => void chunks.push(chunk),
      flush: (output) => output.enqueue(unzipSync(Buffer.concat(chunks))),
    });
  }
}

class FontFace {
  constructor(
    readonly family: string,
    readonly source: string,
  ) {}

  async load(): Promise<this> {
    const response = await fetch(this.source.replace(/^url\(["']?|["']?\)$/g, ''));
    const file = Buffer.from(await response.arrayBuffer());
    if (!GlobalFonts.register(file, this.family)) throw new Error(`${this.source} is no font.`);
    return this;
  }
}
