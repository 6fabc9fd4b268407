// Runs the `onScene` hooks of a game, one after another, for each scene as it loads.
import type { Scene } from '../engine/index.ts';
import { Interrupted } from './interrupted.ts';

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
