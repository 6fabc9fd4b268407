// A test may await something that only the game's clock can bring, such as `game.start` or a
// cutscene. So when the test has asked for nothing for a while, the game runs on until it does.
import { clearTimeout, setTimeout } from 'node:timers';
import { vi } from 'vitest';

/** Real milliseconds. A test that only reads a file is back long before, and no game time passes. */
const PATIENCE = 500;

export class IdleClock {
  readonly #step: () => Promise<void>;
  /** Counts the test's requests. */
  #turn = 0;
  #timer: NodeJS.Timeout | undefined;
  /** The steps that run meanwhile. It is rejected if the game has thrown in one. */
  #running: Promise<void> | undefined;

  constructor(step: () => Promise<void>) {
    this.#step = step;
  }

  /** Does what the test has asked for, and then waits for its next request. */
  async during(work: () => Promise<void>): Promise<void> {
    await this.stop();
    await work();
    // A test may ask for two things at once.
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#running = this.#run(this.#turn);
      // `stop` hands the error to the test.
      this.#running.catch(() => {});
    }, PATIENCE);
  }

  /** Resolves once the step that is under way has ended. */
  async stop(): Promise<void> {
    this.#turn++;
    clearTimeout(this.#timer);
    const running = this.#running;
    this.#running = undefined;
    await running;
  }

  async #run(turn: number): Promise<void> {
    await vi.dynamicImportSettled();
    while (turn === this.#turn) await this.#step();
  }
}
