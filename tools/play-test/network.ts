// The game's web server. It serves public/ as `npm start` does, and fails when a test tells it to.
import { resolve } from 'node:path';
import { MANIFEST_PATH } from '../../src/engine/assets/manifest.ts';
import { listMaps } from '../plugin/map-files.ts';
import { PublicFolder } from '../plugin/public-folder.ts';
import { projectManifest } from '../plugin/sheets.ts';
import { expectWork } from './background.ts';

export const ORIGIN = 'http://game.test';

/** What becomes of a request: it is served, fails, is never answered, or gets an HTTP status. */
export type Answer = 'online' | 'offline' | 'stalled' | number;

/** One answer for all requests, or one for each path under public/. */
export type Network = Answer | ((path: string) => Answer | undefined);

/** By path under public/: text, bytes, or an object that is sent as JSON. */
export type Files = Record<string, string | Uint8Array | object>;

export class Server {
  /** The path of each request so far. */
  readonly requests: string[] = [];
  readonly #folder = new PublicFolder('public');

  constructor(
    public network: Network,
    readonly files: Files,
  ) {}

  readonly fetch = async (address: string | URL, init?: RequestInit): Promise<Response> => {
    init?.signal?.throwIfAborted();
    const url = new URL(address, location.href);
    if (url.protocol === 'data:' || url.protocol === 'blob:') return nodeFetch(url);
    const path = url.origin === ORIGIN ? decodeURIComponent(url.pathname.slice(1)) : url.href;
    this.requests.push(path);
    expectWork();

    const answer = typeof this.network === 'function' ? this.network(path) : this.network;
    if (answer === 'offline') throw new TypeError('Failed to fetch');
    if (answer === 'stalled') return untilAborted(init?.signal);
    if (typeof answer === 'number') return new Response(null, { status: answer });
    const file = this.#find(path);
    if (file === undefined) return new Response(null, { status: 404 });
    const isJson = typeof file === 'object' && !(file instanceof Uint8Array);
    return isJson ? Response.json(file) : new Response(file as BodyInit);
  };

  #find(path: string): Files[string] | undefined {
    if (Object.hasOwn(this.files, path)) return this.files[path];
    const project = { root: resolve(), publicDir: resolve('public'), command: 'serve' } as const;
    if (path === MANIFEST_PATH) return projectManifest(project);
    if (path === '__maps') return listMaps(project.publicDir);
    return this.#folder.files.has(path) ? this.#folder.read(path) : undefined;
  }
}

const nodeFetch = fetch;

function untilAborted(signal: AbortSignal | null | undefined): Promise<never> {
  return new Promise((_resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason as Error));
  });
}
