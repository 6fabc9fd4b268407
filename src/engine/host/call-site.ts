// Keeps track of which line of a game started something that fails later.
import { showUncaughtErrors } from './error-panel.ts';

/**
 * After an `await`, an error's stack no longer shows who made the call. This adds the present stack
 * to the error that `promise` may fail with, so that the error panel can name the game's own line.
 * Use it in the function that games call, before its first `await`.
 */
export function withCaller<Result>(promise: Promise<Result>): Promise<Result> {
  const caller = new Error('called from');
  return promise.catch((error: unknown) => {
    if (error instanceof Error) error.stack += `\n${caller.stack}`;
    // A game may load its art before it starts the loop.
    if ('addEventListener' in globalThis) showUncaughtErrors();
    throw error;
  });
}
