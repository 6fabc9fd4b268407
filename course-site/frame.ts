// Where a student's code runs: frames that cannot reach the page or its storage. Chromium also gives
// them a process of their own, so that running out of memory there leaves the editor standing.
import { element } from '../src/debug/dom.ts';

/** What a frame does with the script and the port that it is sent. */
const LAUNCHERS = {
  page: 'window.port = ports[0]; (0, eval)(data);',
  worker: `window.worker = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })));
    worker.postMessage('', ports);`,
};

/** Removing the frame ends all that runs in it. */
export function openFrame(
  script: string,
  kind: keyof typeof LAUNCHERS,
  parent: HTMLElement,
): { frame: HTMLIFrameElement; port: MessagePort } {
  const { port1, port2 } = new MessageChannel();
  const frame = element('iframe', {
    srcdoc: `<!doctype html><body><script>onmessage = ({ data, ports }) => { onmessage = null; ${LAUNCHERS[kind]} }</script>`,
    hidden: kind === 'worker',
  });
  frame.sandbox.add('allow-scripts');
  const send = (): void => frame.contentWindow?.postMessage(script, '*', [port2]);
  frame.addEventListener('load', send, { once: true });
  parent.append(frame);
  return { frame, port: port1 };
}

/** A sandbox is given one script and nothing else. */
export function withStyle({ script, style }: { script: string; style: string }): string {
  const add = `document.head.appendChild(document.createElement('style')).append(${JSON.stringify(style)});`;
  return add + script;
}
