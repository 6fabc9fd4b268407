// Runs the `onScene` hooks of a game, one after another, for each scene as it loads.
import type { Scene } from '../engine/index.ts';
import { Interrupted } from './interrupted.ts';

/** For each scene whose hook is being awaited, the function that stops the wait. */
const waitsByScene = new WeakMap<Scene, () => void>();

/** Lets a scene in, if it is waiting for a hook. The hook runs on. */
export function letIn(scene: Scene): void {
  waitsByScene.get(scene)?.();
}

/**
 * Gives a promise like `work` that tells when it is awaited. A hook that awaits something like a
 * walk has to let its scene in, but a hook that only starts it, and then loads more, must not.
 */
export function whenAwaited<Result>(work: Promise<Result>, onAwait: () => void): Promise<Result> {
  const watched = new WatchedPromise<Result>((resolve, reject) => work.then(resolve, reject));
  watched.onAwait = onAwait;
  return watched;
}

/** `await` calls the `then` of a subclass, but not that of a plain promise. */
class WatchedPromise<Result> extends Promise<Result> {
  onAwait: (() => void) | undefined;

  override then<Value = Result, Other = never>(
    onResolved?: ((result: Result) => Value | PromiseLike<Value>) | null,
    onRejected?: ((error: unknown) => Other | PromiseLike<Other>) | null,
  ): Promise<Value | Other> {
    this.onAwait?.();
    return super.then(onResolved, onRejected);
  }
}

export class SceneHooks {
  readonly hooks = new Set<(scene: Scene) => unknown>();
  /** For each hook that is being awaited, the function that gives up on it. */
  readonly #waits = new Set<() => void>();

  get isWaiting(): boolean {
    return this.#waits.size > 0;
  }

  async run(scene: Scene): Promise<void> {
    for (const hook of this.hooks) await this.#waitFor(hook, scene);
  }

  /** Lets the scene in while its hook runs on. Otherwise a hook that awaits play would never end. */
  stopWaiting(): void {
    for (const stop of this.#waits) stop();
  }

  #waitFor(hook: (scene: Scene) => unknown, scene: Scene): Promise<void> {
    return new Promise((resolve, reject) => {
      const stop = (): void => {
        this.#waits.delete(stop);
        resolve();
      };
      this.#waits.add(stop);
      waitsByScene.set(scene, stop);
      const runHook = async (): Promise<unknown> => hook(scene);
      runHook().then(stop, (error: unknown) => {
        // A hook whose dialogue was closed ends there, and the scene still comes.
        if (error instanceof Interrupted) stop();
        else if (this.#waits.delete(stop)) reject(error);
        else throw error;
      });
    });
  }
}
