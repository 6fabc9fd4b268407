// Live editing, under `npm start`. A saved map or tileset is loaded again in place. Saved code needs
// a new page, so the place is noted first, and the new page goes straight back to it.
import { locator, type Point, type SceneSource } from '../engine/index.ts';
import type { Game } from '../kit/index.ts';
import { noteState, putBack, putBackDuring, type State } from './kept-state.ts';

interface Place {
  /** A page at another address, as with another ?map=, starts afresh. */
  address: string;
  /** A map's path. A function cannot outlive its page, so for a scene from code it is its name. */
  scene: string;
  isMap: boolean;
  spot: (Point & { level: number }) | undefined;
  state: State;
}

export function reloadOnSave(game: Game): void {
  const { stage } = game;
  import.meta.hot?.on('pivot2d:changed', ({ file }: { file: string }) => {
    locator.forget(file);
    void putBackDuring(noteState(), () => stage.reload());
  });

  // The note is removed as it is read, so the browser's own reload finds none.
  const noted: Place | undefined = history.state?.pivot2dPlace;
  if (noted) writeNote(undefined);
  /** Until the game is back there. If the new code fails, the next save tries the same place. */
  let goal = noted?.address === location.href ? noted : undefined;
  if (goal) comeBack(game, goal);

  // Somebody who is working on the title wants to see the title.
  let isPastTitle = false;
  game.onUpdate(() => {
    if (game.screen) return;
    isPastTitle = true;
    if (!stage.travelling) goal = undefined;
  });
  beforeViteReloads(() => writeNote(goal ?? (isPastTitle ? placeOf(game) : undefined)));
}

function placeOf({ stage: { scene, source, player } }: Game): Place | undefined {
  if (!scene || !source) return undefined;
  return {
    address: location.href,
    scene: nameOf(source),
    isMap: typeof source === 'string',
    spot: player && { x: player.x, y: player.y, level: player.level },
    state: noteState(),
  };
}

function comeBack(game: Game, place: Place): void {
  const { stage, timers } = game;
  // Timers run only once the game has started, and so has shown its title and reset its state.
  timers.after(0, function tryNow() {
    // Only the game can give the function that makes a scene, so this waits until it has.
    const source = place.isMap ? place.scene : stage.source;
    if (!source) return void timers.after(0, tryNow);
    const spot = nameOf(source) === place.scene ? place.spot : undefined;
    game.closeAll();
    putBack(place.state);
    void putBackDuring(place.state, () => stage.goTo(source, spot));
  });
}

function nameOf(source: SceneSource): string {
  return typeof source === 'string' ? source : source.name || String(source);
}

/** The history's entry belongs to this tab, holds sets and maps as they are, and is no game's save. */
function writeNote(place: Place | undefined): void {
  history.replaceState({ ...history.state, pivot2dPlace: place }, '');
}

function beforeViteReloads(callback: () => void): void {
  import.meta.hot?.on('vite:beforeFullReload', callback);
  // Saving a file that the server itself uses restarts it, and the page reloads when it is back.
  // Firefox also drops the connection as the user reloads, but only after `beforeunload`.
  let isLeaving = false;
  addEventListener('beforeunload', () => (isLeaving = true));
  import.meta.hot?.on('vite:ws:disconnect', () => isLeaving || callback());
}
