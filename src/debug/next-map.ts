// The key N: goes to the next map that the game can play. A map that was made for another game
// makes this one's code fail, so a map on which it fails is skipped, with a note that says why.
import { publicPath, siteUrl } from '../engine/inspect.ts';
import type { Stage } from '../engine/index.ts';
import { listMaps } from '../kit/chosen-map.ts';
import { element } from './dom.ts';

const NOTE_MS = 6000;

export class NextMap {
  readonly #stage: Stage;
  readonly #goTo: (path: string) => Promise<void>;
  /** The map on which N was first pressed. An error there is a real one, and stops the game. */
  #home: string | undefined;
  /** The map that N has led to, and those to try after it. */
  #trying: string | undefined;
  #untried: string[] = [];
  /** Has the game had a player? Then a map on which it arrives with none does not suit it. */
  #needsPlayer = false;
  #hasArrived = false;

  constructor(stage: Stage, goTo: (path: string) => Promise<void>) {
    this.#stage = stage;
    this.#goTo = goTo;
  }

  /** The present map, as the list of maps names it. A door names its map by a whole URL. */
  get path(): string {
    const { url } = this.#stage;
    return url && publicPath(siteUrl(url));
  }

  async go(): Promise<void> {
    const depthOf = (path: string): number => path.split('/').length;
    // A folder's own maps come before those of its subfolders.
    const paths = (await listMaps()).sort((a, b) => depthOf(a) - depthOf(b));
    const next = paths.indexOf(this.path) + 1;
    await this.tryInTurn([...paths.slice(next), ...paths.slice(0, next)]);
  }

  /** Goes to the first of these maps that the game can play. */
  tryInTurn(paths: string[]): Promise<void> {
    this.#home ??= this.path;
    this.#needsPlayer ||= this.#stage.player !== undefined;
    this.#untried = paths;
    return this.#tryNext();
  }

  /** Runs a step or a frame of the game. */
  guard(run: () => void): void {
    if (this.#trying === undefined) return run();
    try {
      this.#skipIfNoPlayer();
      run();
    } catch (error) {
      // The map that has failed is still drawn while it fades out.
      if (this.#stage.travelling) return;
      const canSkip = this.path === this.#trying && this.path !== this.#home;
      if (!canSkip || this.#untried.length === 0) throw error;
      console.warn(error);
      showNote(`Skipped ${this.path}, as the game fails there. ${String(error)}`);
      void this.#tryNext();
    }
  }

  #skipIfNoPlayer(): void {
    if (this.#hasArrived || this.path !== this.#trying) return;
    this.#hasArrived = true;
    if (!this.#needsPlayer || this.#stage.player || this.#untried.length === 0) return;
    showNote(`Skipped ${this.path}, which has no player.`);
    void this.#tryNext();
  }

  async #tryNext(): Promise<void> {
    const path = this.#untried.shift();
    this.#trying = path;
    this.#hasArrived = false;
    if (path === undefined) return;
    await this.#goTo(path);
    const hasFailed = this.#trying === path && !this.#stage.travelling && this.path !== path;
    if (!hasFailed || this.#untried.length === 0) return;
    showNote(`Skipped ${path}, which the game cannot start. The console (F12) says why.`);
    await this.#tryNext();
  }
}

function showNote(text: string): void {
  document.querySelector('.debug-note')?.remove();
  const note = element('p', { className: 'debug-note' }, text);
  document.body.append(note);
  setTimeout(() => note.remove(), NOTE_MS);
}
