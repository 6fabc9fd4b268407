// Loading takes real time, which differs from run to run. So the game's clock stands still until
// all such work is done. To the game, every file is there by the next step.
import { setImmediate } from 'node:timers';
import { promiseHooks } from 'node:v8';
import { vi } from 'vitest';

const unfinished = new Set<Promise<unknown>>();

/** Marks work that Node does on another thread, such as decoding an image. */
export function inBackground<Result>(work: Promise<Result>): Promise<Result> {
  const finished: Promise<unknown> = Promise.allSettled([work]).then(() =>
    unfinished.delete(finished),
  );
  unfinished.add(finished);
  return work;
}

/** Calls `code`, and waits until all that it has set going is done, or waits for the game's clock. */
export async function runToRest(code: () => void = () => {}): Promise<void> {
  let isBusy = await makesPromises(code);
  while (isBusy || unfinished.size > 0) {
    await vi.dynamicImportSettled();
    isBusy = unfinished.size > 0;
    await Promise.all(unfinished);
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
