// The page's side of a game in a sandbox. Each run gets a new frame, so nothing is left of the last.
import { openFrame } from '../frame.ts';
import { MOST_LINES, type Beat, type Line, type Memory, type Program } from './messages.ts';

/** A game that is silent for so long has frozen or crashed. Its own guard stops a loop sooner. */
const SILENT_SECONDS = 8;
const FROZEN = 'The game froze, or ran out of memory, and was stopped.';

export class Player {
  onPrint: (line: Line) => void = () => {};
  /** Change it before `play`, for another game or a fresh start. */
  memory: Memory = {};
  readonly #parent: HTMLElement;
  #running: ReturnType<typeof openFrame> | undefined;
  #silentSeconds = 0;

  constructor(parent: HTMLElement) {
    this.#parent = parent;
    setInterval(() => {
      if (!this.#running || document.hidden || ++this.#silentSeconds < SILENT_SECONDS) return;
      this.stop();
      this.onPrint({ text: FROZEN, isError: true, stack: '' });
    }, 1000);
  }

  /** `script` is inside.ts, bundled. */
  play(script: string, program: Program): void {
    this.stop();
    const { frame, port } = (this.#running = openFrame(script, 'page', this.#parent));
    frame.title = 'The game';
    this.#silentSeconds = 0;
    port.postMessage({ ...program, ...this.memory });
    port.onmessage = ({ data }: MessageEvent<Beat>) => {
      this.#silentSeconds = 0;
      this.memory = { saves: data.saves, place: data.place };
      frame.toggleAttribute('data-running', true);
      for (const { text, isError, stack } of data.printed.slice(0, MOST_LINES + 1)) {
        this.onPrint({ text: String(text), isError: isError === true, stack: String(stack) });
      }
    };
  }

  stop(): void {
    if (this.#running) this.#running.port.onmessage = null;
    this.#running?.frame.remove();
    this.#running = undefined;
  }

  focus(): void {
    this.#running?.frame.focus();
  }
}
