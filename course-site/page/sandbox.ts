// Where a student's code runs: frames that cannot reach this page or its storage. Chromium also gives
// them a process of their own, so that running out of memory there leaves the editor standing.
import { wrap, type Remote } from 'comlink';
import type { Job } from '../../course/checking/run.ts';
import type { Outcome } from '../../course/checking/verdict.ts';
import { element } from '../../src/debug/dom.ts';
import type { Checks } from '../sandbox/checks.ts';
import { fetchScript, within } from './shell.ts';

export interface Sandbox<Inside> {
  frame: HTMLIFrameElement;
  inside: Remote<Inside>;
}

/** What a frame does with the script and the port that it is sent. */
const LAUNCHERS = {
  page: 'window.port = ports[0]; (0, eval)(data);',
  worker: `window.worker = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })));
    worker.postMessage('', ports);`,
};

/** Removing the frame ends all that runs in it. */
export function openSandbox<Inside>(
  script: string,
  kind: keyof typeof LAUNCHERS,
  parent: HTMLElement,
): Sandbox<Inside> {
  const { port1, port2 } = new MessageChannel();
  const frame = element('iframe', {
    srcdoc: `<!doctype html><body><script>onmessage = ({ data, ports }) => { onmessage = null; ${LAUNCHERS[kind]} }</script>`,
    hidden: kind === 'worker',
  });
  frame.sandbox.add('allow-scripts');
  const send = (): void => frame.contentWindow?.postMessage(script, '*', [port2]);
  frame.addEventListener('load', send, { once: true });
  parent.append(frame);
  return { frame, inside: wrap<Inside>(port1) };
}

/** Counting steps stops an endless loop much sooner. This is for what eats memory. */
const LONGEST_MS = 5000;
const FIRST_WAIT_MS = 2000;

async function openChecks(): Promise<Sandbox<Checks>> {
  return openSandbox(await fetchScript('checks'), 'worker', document.body);
}

/** The next check's sandbox is opened while the student types. */
let spare: Promise<Sandbox<Checks>> | undefined;

export async function runInSandbox(job: Job): Promise<Outcome> {
  let sandbox = await (spare ?? openChecks());
  // A crash in another sandbox may have taken this one with it.
  for (let wait = FIRST_WAIT_MS; !(await within(wait, sandbox.inside.isReady())); wait *= 2) {
    sandbox.frame.remove();
    sandbox = await openChecks();
  }
  const outcome = await within(LONGEST_MS, sandbox.inside.run(job));
  sandbox.frame.remove();
  spare = openChecks();
  return outcome ?? { stuck: true, printed: [] };
}
