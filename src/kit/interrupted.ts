// How a script ends when what it awaits will never come: its dialogue was closed, or its scene has
// gone. The promise is rejected, so the script stops at that `await` and its `finally` blocks run.

export class Interrupted extends Error {
  /** The web's own name for work that was called off. Uncaught, it shows no error. */
  override readonly name = 'AbortError';
}
