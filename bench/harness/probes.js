// What Chromium's DevTools protocol tells about a run: processor use, memory and hot functions.
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const processesOf = async (session) =>
  (await session.send('SystemInfo.getProcessInfo')).processInfo;

/** A new browser keeps the cores busy for a while: wait until it uses under 10% of one. */
export async function settle(browser) {
  const session = await browser.newBrowserCDPSession();
  let lastSeconds = -1;
  for (let tries = 0; tries < 25; tries++) {
    const seconds = (await processesOf(session)).reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    if (seconds - lastSeconds < 0.02) return;
    lastSeconds = seconds;
    await sleep(200);
  }
}

/** Resident memory of the page's process, with the canvases that the heap leaves out. Linux only. */
export async function residentMb(browser) {
  if (process.platform !== 'linux') return NaN;
  const sizes = (await processesOf(await browser.newBrowserCDPSession()))
    .filter(({ type, id }) => type === 'renderer' && existsSync(`/proc/${id}`))
    .map(
      ({ id }) =>
        /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1] / 1024 || 0,
    );
  return Math.max(...sizes);
}

export async function heapMb(pageSession) {
  await pageSession.send('HeapProfiler.collectGarbage');
  return (await pageSession.send('Runtime.getHeapUsage')).usedSize / 2 ** 20;
}

/** The function returned gives the ms for which the page's main thread has run since this call. */
export async function startThreadClock(pageSession) {
  await pageSession.send('Performance.enable');
  const read = async () => {
    const { metrics } = await pageSession.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ThreadTime').value * 1000;
  };
  const began = await read();
  return async () => (await read()) - began;
}

/** Starts the profiler. The function returned stops it and names the most self time. */
export async function startProfile(pageSession) {
  await pageSession.send('Profiler.enable');
  await pageSession.send('Profiler.setSamplingInterval', { interval: 200 });
  await pageSession.send('Profiler.start');
  return async () => {
    const { profile } = await pageSession.send('Profiler.stop');
    const hits = new Map();
    for (const { callFrame, hitCount } of profile.nodes) {
      const name = callFrame.functionName || `anonymous:${callFrame.lineNumber + 1}`;
      if (name !== '(idle)') hits.set(name, (hits.get(name) ?? 0) + hitCount);
    }
    const total = [...hits.values()].reduce((sum, count) => sum + count);
    return [...hits]
      .sort(([, first], [, second]) => second - first)
      .slice(0, 24)
      .map(([name, count]) => `${name} ${Math.round((100 * count) / total)}%`)
      .join(', ');
  };
}
