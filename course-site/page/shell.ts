// What every part of the page starts from: the site's data and files, the storage, and notices.
import { unzipSync } from 'fflate';
import { element } from '../../src/debug/dom.ts';
import { Assembler } from '../assemble.ts';
import type { Bytes, Site } from '../site.ts';
import { courseAt, Storage } from '../storage.ts';

export function byId<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export const site: Site = JSON.parse(byId('site').textContent);
export const assembler = new Assembler(site.slots);
export const storage = new Storage(courseAt(new URL('.', document.baseURI).pathname));

/** A line across the page. It takes the place of an earlier one on the same `topic`. */
export function notify(
  topic: string,
  text: string,
  tone: 'good' | 'bad' = 'bad',
  ...buttons: HTMLElement[]
): void {
  const id = `notice-${topic}`;
  if (document.getElementById(id)?.firstChild?.textContent === text) return;
  document.getElementById(id)?.remove();
  const close = element('button', { onclick: () => notice.remove() }, 'Close');
  const notice = element('p', { id, className: tone }, text, ...buttons, close);
  byId('notices').append(notice);
}

const RETRY_MS = 3000;
const fetched = new Map<string, Promise<Bytes>>();

/** Each asset is a zip. It is fetched once and kept, so that the page works on with no network. */
export function fetchFiles(name: keyof Site['assets']): Promise<Bytes> {
  async function fetchUntilDone(): Promise<Bytes> {
    for (;;) {
      try {
        const response = await fetch(site.assets[name] ?? '');
        // Some hosts answer for a missing file with their home page.
        const isFile = response.ok && !response.headers.get('Content-Type')?.includes('html');
        if (!isFile) throw new Error(response.statusText);
        const files = unzipSync(new Uint8Array(await response.arrayBuffer()));
        document.getElementById('notice-network')?.remove();
        return new Map(Object.entries(files));
      } catch {
        const remedy = 'If you are online, the site has been updated: reload the page.';
        notify(
          'network',
          `Part of the site did not load, so it cannot run your code yet. ${remedy}`,
        );
        await new Promise((again) => setTimeout(again, RETRY_MS));
      }
    }
  }
  const files = fetched.get(name) ?? fetchUntilDone();
  fetched.set(name, files);
  return files;
}

export async function fetchScript(name: keyof Site['assets']): Promise<string> {
  const [script] = (await fetchFiles(name)).values();
  return new TextDecoder().decode(script);
}

export async function startCompilerWorker(): Promise<Worker> {
  const script = new Blob([await fetchScript('compiler')], { type: 'text/javascript' });
  return new Worker(URL.createObjectURL(script));
}

/** The handout's sources and public folder. */
export const handout = fetchFiles('project');

/** Undefined if it takes longer. */
export function within<Value>(ms: number, work: Promise<Value>): Promise<Value | undefined> {
  return Promise.race([work, new Promise<undefined>((late) => setTimeout(late, ms))]);
}
