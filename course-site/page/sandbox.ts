// The exercises' sandboxes, whose functions the page calls as if they were its own.
import { wrap, type Remote } from 'comlink';
import type { Job } from '../../course/checking/run.ts';
import type { Outcome } from '../../course/checking/verdict.ts';
import { openFrame } from '../frame.ts';
import type { Checks } from '../sandbox/checks.ts';
import { fetchScript, within } from './shell.ts';

export interface Sandbox<Inside> {
  frame: HTMLIFrameElement;
  inside: Remote<Inside>;
}

export function openSandbox<Inside>(...given: Parameters<typeof openFrame>): Sandbox<Inside> {
  const { frame, port } = openFrame(...given);
  return { frame, inside: wrap<Inside>(port) };
}

/** Counting steps stops an endless loop much sooner. This is for what eats memory. */
const LONGEST_MS = 5000;
const FIRST_WAIT_MS = 2000;

async function openChecks(): Promise<Sandbox<Checks>> {
  return openSandbox(await fetchScript('checks'), 'worker', document.body);
}

/** The next check's sandbox is opened while the student types. */
let spare: Promise<Sandbox<Checks>> | undefined;

export function openSpare(): void {
  spare = openChecks();
}

export async function runInSandbox(job: Job): Promise<Outcome> {
  let sandbox = await (spare ?? openChecks());
  // A crash in another sandbox may have taken this one with it.
  for (let wait = FIRST_WAIT_MS; !(await within(wait, sandbox.inside.isReady())); wait *= 2) {
    sandbox.frame.remove();
    sandbox = await openChecks();
  }
  const outcome = await within(LONGEST_MS, sandbox.inside.run(job));
  sandbox.frame.remove();
  openSpare();
  return outcome ?? { stuck: true, printed: [] };
}
