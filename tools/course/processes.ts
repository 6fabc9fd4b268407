// The processes that checks run in: as many as there are processors, each used until it is spent.
// Node's permission model keeps them from every file, and from starting programs.
import { spawn, type ChildProcess } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { SCRIPT_NAME } from '../../course/checking/load.ts';
import type { Job } from '../../course/checking/run.ts';
import type { Outcome } from '../../course/checking/verdict.ts';
import type { Reply, Request } from './check-process.js';

/** On the clock, in case a process neither works nor answers. */
const LONGEST_WAIT_MS = 60_000;
const PERMISSION_MODEL = process.allowedNodeEnvironmentFlags.has('--permission')
  ? '--permission'
  : '--experimental-permission';

interface Lane {
  child?: Promise<ChildProcess>;
  last: Promise<unknown>;
  waiting: number;
}

const lanes = Array.from({ length: Math.min(availableParallelism(), 8) }, (): Lane => {
  return { last: Promise.resolve(), waiting: 0 };
});

/** `check` is a script from `bundleCheck`. */
export function runInProcess(check: string, { script, ...rest }: Job): Promise<Outcome> {
  const request = { check, script, scriptName: SCRIPT_NAME, job: JSON.stringify(rest) };
  const lane = lanes.reduce((best, other) => (other.waiting < best.waiting ? other : best));
  lane.waiting++;
  const outcome = lane.last.then(() => run(lane, request)).finally(() => lane.waiting--);
  lane.last = outcome.catch(() => {});
  return outcome;
}

async function run(lane: Lane, request: Request): Promise<Outcome> {
  if (!(await lane.child)?.connected) lane.child = undefined;
  const child = await (lane.child ??= start());
  // While it runs, this timer also keeps the command alive.
  const timer = setTimeout(() => child.kill('SIGKILL'), LONGEST_WAIT_MS);
  const reply = await new Promise<Reply>((resolve, reject) => {
    child.once('message', resolve);
    child.once('disconnect', () => resolve({ isSpent: true }));
    child.once('error', reject);
    child.send(request);
  }).finally(() => {
    clearTimeout(timer);
    for (const event of ['message', 'disconnect', 'error']) child.removeAllListeners(event);
    child.channel?.unref();
  });
  if (reply.isSpent) lane.child = undefined;
  if (reply.error) throw new Error(`A check could not be run: ${reply.error}`);
  const { outcome, isOutOfMemory } = reply;
  return outcome ? JSON.parse(outcome) : { stuck: true, isOutOfMemory, printed: [] };
}

/** The process is given its code as text, because it may not read even that from a file. */
function start(): Promise<ChildProcess> {
  const [supervisor, thread] = [
    new URL('./check-process.js', import.meta.url),
    new URL('./check-thread.js', import.meta.url),
  ].map((file) => readFileSync(file, 'utf8'));
  const limits = [PERMISSION_MODEL, '--allow-worker', '--disallow-code-generation-from-strings'];
  const child = spawn(
    process.execPath,
    [...limits, '--input-type=module', '--eval', supervisor, thread],
    {
      env: {},
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
      windowsHide: true,
    },
  );
  return new Promise((resolve, reject) => {
    child.once('message', () => {
      child.unref();
      resolve(child);
    });
    // It would be unjust to count this against an answer.
    child.once('exit', (code) => reject(new Error(`The checks' process ended with code ${code}.`)));
    child.once('error', reject);
  });
}
