// Loading takes real time, which differs from run to run. So the game's clock stands still until
// all such work is done. To the game, every file is there by the next step.
import { setImmediate, setTimeout } from 'node:timers';
import { promiseHooks } from 'node:v8';
import { vi } from 'vitest';

/** Real milliseconds to wait for a module that may be waiting for the player: at first, and later. */
const PATIENCE = { first: 1000, later: 5 };

const unfinished = new Set<Promise<unknown>>();
let mayBeBusy = false;
/** The import of the game, while its top level waits for the game itself, as in `await say(...)`. */
let waitingImport: Promise<unknown> | undefined;

/** Waits until a game is imported, or until it is clear that the import needs the game to run. */
export async function untilLoaded(
  loading: Promise<void>,
  loopStarted: Promise<void>,
): Promise<void> {
  waitingImport = undefined;
  expectWork();
  const isStuck = loopStarted.then(() => realDelay(PATIENCE.first)).then(() => true);
  if (!(await Promise.race([loading, isStuck]))) return;
  const waiting: Promise<unknown> = loading.finally(() => {
    if (waitingImport === waiting) waitingImport = undefined;
  });
  waitingImport = waiting;
}

function realDelay(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Says that something has happened which may lead to an import, also outside of any step. */
export function expectWork(): void {
  mayBeBusy = true;
}

/** Marks work that Node does on another thread, such as decoding an image. */
export function inBackground<Result>(work: Promise<Result>): Promise<Result> {
  const finished: Promise<unknown> = Promise.allSettled([work]).then(() =>
    unfinished.delete(finished),
  );
  unfinished.add(finished);
  expectWork();
  return work;
}

/** Calls `code`, and waits until all that it has set going is done, or waits for the game's clock. */
export async function runToRest(code: () => void = () => {}): Promise<void> {
  if (await makesPromises(code)) expectWork();
  while (mayBeBusy) {
    mayBeBusy = false;
    await Promise.all(unfinished);
    await (waitingImport ? realDelay(PATIENCE.later) : vi.dynamicImportSettled());
  }
}

/** Whatever loads anything makes a promise. Most steps make none, and need no further wait. */
function makesPromises(code: () => void): Promise<boolean> {
  return new Promise((resolve, reject) => {
    setImmediate(() => {
      let count = 0;
      const stopCounting = promiseHooks.onInit(() => count++);
      // This runs after the functions that awaited something in `code` have gone on.
      setImmediate(() => {
        stopCounting();
        resolve(count > 0);
      });
      try {
        code();
      } catch (error) {
        reject(error as Error);
      }
    });
  });
}
