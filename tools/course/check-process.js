// The process in which one check runs. The check gets a thread of its own, so that this one can end
// it if it never finishes. The limit is on processor time, which a busy computer does not use up.
// Plain JavaScript, so that it starts quickly. It guards against mistakes, not against malice.
import { createRequire } from 'node:module';
import { format } from 'node:util';
import { runInThisContext } from 'node:vm';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';

const MOST_PRINTED_LINES = 8;

if (isMainThread) process.once('message', supervise);
else await runCheck();

/** @param {{ script: string, files: Map<string, Uint8Array>, seconds: number }} job */
function supervise(job) {
  const worker = new Worker(new URL(import.meta.url), { workerData: job });
  const end = (/** @type {object} */ outcome) => process.send?.({ outcome }, () => process.exit());
  worker.on('message', (message) =>
    message.outcome ? end(message.outcome) : process.send?.(message),
  );
  worker.on('error', () => end({ stuck: true }));
  worker.on('exit', () => end({ name: 'Error', message: 'the program was ended' }));
  const start = process.cpuUsage();
  setInterval(() => {
    const { user, system } = process.cpuUsage(start);
    if (user + system > job.seconds * 1e6) end({ stuck: true });
  }, 50);
}

async function runCheck() {
  let lines = 0;
  console.log =
    console.info =
    console.warn =
    console.error =
      (...values) => {
        if (lines++ < MOST_PRINTED_LINES)
          parentPort?.postMessage({ printed: format(...values).slice(0, 400) });
      };
  Object.assign(globalThis, { require: createRequire(import.meta.url) });
  try {
    await runInThisContext(`${workerData.script};bundled`, 'check.js').default(workerData.files);
    parentPort?.postMessage({ outcome: { solved: true } });
  } catch (error) {
    const { name, message, stack } = error instanceof Error ? error : new Error(String(error));
    parentPort?.postMessage({ outcome: { name, message: message.slice(0, 1000), stack } });
  }
}
