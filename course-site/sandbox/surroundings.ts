// What the game finds around it in its sandbox: files with no server, a console that the page can
// read, and a frame rate that leaves room for typing.
import { printedLine } from '../../course/checking/expect.ts';
import { publicPath } from '../../src/engine/host/site.ts';
import type { Bytes } from '../site.ts';

/** While the student is elsewhere, the game rests this many times as long as a frame took. */
const REST = 2;
const REST_MS = { least: 25, most: 300 };

/** A sandbox may not fetch from a host that sends no special headers, so the page hands it the files. */
export function serveFiles(files: Bytes): void {
  const { fetch } = window;
  window.fetch = async (url) => {
    if (/^(data|blob):/.test(String(url))) return fetch(url);
    const bytes = files.get(`public/${publicPath(new URL(String(url), document.baseURI).href)}`);
    return bytes ? new Response(new Uint8Array(bytes)) : new Response('', { status: 404 });
  };
}

export function printerTo(lines: string[]): (...values: unknown[]) => void {
  return (...values) => void lines.push(printedLine(values));
}

/** A starter draws the whole world in each frame, which would take all of a small computer. */
export function restWhileUnfocused(): void {
  const request = requestAnimationFrame.bind(window);
  let waiting: FrameRequestCallback[] = [];
  function frame(now: number): void {
    const [start, due] = [performance.now(), waiting];
    waiting = [];
    for (const callback of due) {
      try {
        callback(now);
      } catch (error) {
        reportError(error);
      }
    }
    if (document.hasFocus()) return void request(frame);
    // The browser paints before it runs a timer, so the painting counts too.
    setTimeout(() => {
      const rest = Math.max((performance.now() - start) * REST, REST_MS.least);
      setTimeout(() => request(frame), Math.min(rest, REST_MS.most));
    });
  }
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  request(frame);
}
