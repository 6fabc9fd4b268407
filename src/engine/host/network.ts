// Downloads files over a network that may fail or stall, from a host whose game may be updated
// while the page is open.
import { build, builtUrl, fileUrl, siteUrl } from './site.ts';

/** The network or the host failed, or the game was updated. Nothing is wrong with the file. */
export class Outage extends Error {
  /** Is reloading the page the only way to try again? */
  readonly needsReload: boolean;

  constructor(message: string, needsReload = false) {
    super(message);
    this.needsReload = needsReload;
  }
}

/** The outage that is this error or its cause, if there is one. */
export function outageIn(error: unknown): Outage | undefined {
  if (error instanceof Outage) return error;
  return error instanceof Error ? outageIn(error.cause) : undefined;
}

export interface Download {
  status: number;
  bytes: Uint8Array<ArrayBuffer>;
}

/** In seconds: the pause before each try, and how long a silence it accepts before it gives up. */
const TRIES = [
  { pause: 0, silence: 5 },
  { pause: 0.3, silence: 10 },
  { pause: 1.2, silence: 20 },
];
const LIBRARY_SECONDS = 30;
const UPDATED = 'is gone, as the game was updated. Reload the page.';
const NO_ANSWER = 'no answer';
const START_OVER = 'start over';

/** The requests that are being made again because their last try had no answer. */
const stalled = new Set<AbortController>();

/** What to tell a player who is kept waiting by a stalled download, if there is one. */
export function stall(): Outage | undefined {
  if (stalled.size === 0) return undefined;
  return new Outage('The server is not answering. The game keeps trying. Check the connection.');
}

/** Makes each stalled download anew, at once. */
export function retryStalled(): void {
  for (const controller of stalled) controller.abort(START_OVER);
  stalled.clear();
}

/** Gives the host's answer for a file of public/, even a 404. With no answer, it is an `Outage`. */
export async function download(path: string): Promise<Download> {
  let reason = '';
  for (const { pause, silence } of TRIES) {
    const controller = new AbortController();
    if (reason === NO_ANSWER) stalled.add(controller);
    if (pause > 0) await sleep(pause);
    const answer = await request(fileUrl(path), silence, controller).catch(String);
    stalled.delete(controller);
    if (controller.signal.reason === START_OVER) return download(path);
    if (typeof answer === 'string') reason = controller.signal.aborted ? NO_ANSWER : answer;
    else if (isHostBusy(answer)) reason = `status ${answer.status}`;
    else if (!builtUrl(siteUrl(path)) || isFile(answer, path)) return answer;
    // The build has this file. So either a newer build has replaced it, or the answer came from
    // somewhere else, such as the login page of a hotel's network.
    else if (await offerUpdate()) throw new Outage(UPDATED, true);
    else reason = `status ${answer.status}, but not the file`;
  }
  throw new Outage(
    `could not load (${reason}). Check the connection, and that the server is running.`,
  );
}

/** For `import()`. A browser does not ask again for a script that has failed, until a reload. */
export async function loadLibrary<Library>(importing: Promise<Library>): Promise<Library> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const silence = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(NO_ANSWER)), LIBRARY_SECONDS * 1000);
  });
  try {
    return await Promise.race([importing, silence]);
  } catch (error) {
    const remedy = (await offerUpdate()) ? 'The game was updated.' : 'Check the connection.';
    throw new Outage(`a script that it needs could not load (${String(error)}). ${remedy}`, true);
  } finally {
    clearTimeout(timer);
  }
}

/** Many hosts answer a request for a missing file with their home page. */
export function isWebPage(bytes: Uint8Array): boolean {
  const start = new TextDecoder().decode(bytes.subarray(0, 512));
  return /^\s*(<(\?|!--)[^>]*>\s*)*<(!doctype html|html|head|body)\b/i.test(start);
}

/** 408 is "request timeout", 429 is "too many requests", and from 500 up the host is at fault. */
function isHostBusy({ status }: Download): boolean {
  return status === 408 || status === 429 || status >= 500;
}

function isFile({ status, bytes }: Download, path: string): boolean {
  return status < 300 && (!isWebPage(bytes) || /\.html?$/.test(path));
}

function sleep(seconds: number): Promise<void> {
  return new Promise((wake) => setTimeout(wake, seconds * 1000));
}

/** Counts for all requests together: one that waits in line behind others has not stalled. */
let chunksReceived = 0;

/** One try. It is aborted when nothing at all has arrived for `silence` seconds. */
async function request(
  url: string,
  silence: number,
  controller: AbortController,
  cache?: RequestCache,
): Promise<Download> {
  let [chunksSeen, silentSeconds] = [chunksReceived, 0];
  const watchdog = setInterval(() => {
    silentSeconds = chunksSeen === chunksReceived ? silentSeconds + 1 : 0;
    chunksSeen = chunksReceived;
    if (silentSeconds >= silence) controller.abort(new Error(NO_ANSWER));
  }, 1000);
  try {
    const response = await fetch(url, { signal: controller.signal, cache });
    const reader = response.body?.getReader();
    const chunks: Uint8Array[] = [];
    for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
      chunks.push(read.value);
      chunksReceived++;
    }
    return { status: response.status, bytes: joined(chunks) };
  } finally {
    clearInterval(watchdog);
  }
}

/** A Blob would do this too, but takes about 0.4 ms for each file. */
function joined(chunks: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

const OFFER_ID = 'reload-offer';
const OFFER_STYLE = `
  position: fixed; inset: 16px 16px auto; z-index: 20001; width: fit-content; margin: auto;
  padding: 12px 20px; border: 3px solid #f2c14e; background: #1f1a2e; color: #fff8e7;
  font: 16px/1.5 system-ui, sans-serif; cursor: pointer;`;

/** Asks the host for this page again. If that is now another build, offers a reload and gives true. */
async function offerUpdate(): Promise<boolean> {
  const id = build()?.id;
  if (!id) return false;
  const asking = request(location.href, TRIES[0].silence, new AbortController(), 'no-store');
  const page = await asking.catch(() => undefined);
  const html = new TextDecoder().decode(page?.bytes);
  if (!html.includes('pivot2dBuild') || html.includes(id)) return false;
  if (!document.getElementById(OFFER_ID)) {
    const button = Object.assign(document.createElement('button'), { id: OFFER_ID });
    button.textContent = 'This game has been updated. Press here to reload it.';
    button.style.cssText = OFFER_STYLE;
    button.onclick = () => location.reload();
    document.body.append(button);
  }
  return true;
}
