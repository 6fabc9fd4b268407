// A process that runs checks, one after another. They get a thread of their own, so that this one can
// watch their time and memory. The time is processor time, which a busy computer does not use up.
// The memory is all that the process holds, so typed arrays count too.
import { Worker } from 'node:worker_threads';

/** @typedef {{ check: string, script: string, scriptName: string, job: string }} Request */
/** @typedef {{ outcome?: string, error?: string, isOutOfMemory?: boolean, isSpent?: boolean }} Reply */

const MOST_SECONDS = 4;
const MOST_MEGABYTES = 400;
const WATCH_MS = 10;

const megabytes = () => process.memoryUsage.rss() / 2 ** 20;
const thread = new Worker(process.argv[1], {
  eval: true,
  resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES / 2, maxYoungGenerationSizeMb: 16 },
});
/** @type {NodeJS.Timeout | undefined} */
let watch;

thread.on('online', () => process.send?.('ready'));
process.on('message', (/** @type {Request} */ request) => {
  const start = process.cpuUsage();
  watch = setInterval(() => {
    const { user, system } = process.cpuUsage(start);
    if (megabytes() > MOST_MEGABYTES) reply({ isOutOfMemory: true, isSpent: true });
    else if (user + system > MOST_SECONDS * 1e6) reply({ isSpent: true });
  }, WATCH_MS);
  thread.postMessage(request);
});
thread.on('message', (/** @type {string} */ outcome) => {
  if (megabytes() > MOST_MEGABYTES) reply({ isOutOfMemory: true, isSpent: true });
  // What one answer leaves behind must not count against the next.
  else reply({ outcome, isSpent: megabytes() > MOST_MEGABYTES / 2 });
});
thread.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
  const isOutOfMemory = error.code === 'ERR_WORKER_OUT_OF_MEMORY';
  reply({ isOutOfMemory, error: isOutOfMemory ? undefined : String(error), isSpent: true });
});
process.on('disconnect', end);

/** @param {Reply} message */
function reply(message) {
  clearInterval(watch);
  process.send?.(message, undefined, undefined, () => message.isSpent && end());
}

/** `process.exit` would wait for the thread, which may be deep inside one call. */
function end() {
  process.kill(process.pid, 'SIGKILL');
}
