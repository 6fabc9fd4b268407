// How a script ends when what it awaits will never come: its dialogue was closed, or its scene has
// gone. The promise is rejected, so the script stops at that `await` and its `finally` blocks run.

export class Interrupted extends Error {
  /** The web's own name for work that was called off. */
  override readonly name = 'AbortError';
}

/** A script need not catch an interruption: it is no mistake, so the console does not show it. */
export function ignoreInterruptions(): void {
  addEventListener('unhandledrejection', (event) => {
    if (event.reason instanceof Interrupted) event.preventDefault();
  });
}
