// Live editing, under `npm start`. A saved map or tileset is loaded again in place. Saved code needs
// a new page, so the place is noted first, and the new page goes straight back to it.
import { locator, type Point, type SceneSource } from '../engine/index.ts';
import type { Game } from '../kit/index.ts';
import { noteState, putBack, putBackDuring, type State } from './kept-state.ts';

/** A function cannot outlive its page, so it is noted by its name, and by its file if that is known. */
type SourceName = string | { name: string; file?: string };

/** A function that is made inside another can still be had if the game starts with it. */
const FIRST_SOURCE = { name: 'the first source' };

/** What each file of the game declares. tools/plugin/top-level-names.ts fills it in. */
declare const pivot2dNames: Record<string, Record<string, unknown>> | undefined;

const OTHER_START = 'The game started afresh, because its first game.start has changed.';
const NOT_FOUND =
  'The game started afresh, because the function that made your scene has changed, or cannot be called again. ' +
  'Give game.start one that is declared at the top level of a file, and reads its level from kept data: ' +
  "const run = keepOnReload('run', { level: 1 }); const makeCurrentLevel = () => makeLevel(run.level);";

interface Place {
  /** A page at another address, as with another ?map=, starts afresh. */
  address: string;
  /** What the first `game.start` was given. */
  start: SourceName | undefined;
  scene: SourceName;
  /** The scene that has the player, if the player has walked in from there. */
  home: SourceName | undefined;
  worlds: string[];
  spot: (Point & { level: number }) | undefined;
  state: State;
}

export function reloadOnSave(game: Game): void {
  const { stage } = game;
  import.meta.hot?.on('pivot2d:changed', ({ file }: { file: string }) => {
    locator.forget(file);
    void putBackDuring(noteState(), () => stage.reload());
  });

  /** Until the game is back there. If the new code fails, the next save tries the same place. */
  let goal = notedPlace();
  // The note is removed as it is read, so the browser's own reload finds none.
  writeNote(undefined);
  if (goal) void comeBack(game, goal).then((isFound) => isFound || (goal = undefined));

  // Somebody who is working on the title wants to see the title.
  let isPastTitle = false;
  game.onUpdate(() => {
    if (game.screen) return;
    isPastTitle = true;
    if (!stage.travelling) goal = undefined;
  });
  beforeViteReloads(() => writeNote(goal ?? (isPastTitle ? placeOf(game) : undefined)));
}

/** Where this page is to come back to, if a save led to it. Ask before `reloadOnSave`. */
export function notedPlace(): Place | undefined {
  const noted: Place | undefined = history.state?.pivot2dPlace;
  return noted?.address === location.href ? noted : undefined;
}

function placeOf({ stage, firstSource }: Game): Place | undefined {
  const { scene, source, home, worlds, player } = stage;
  if (!scene || !source) return undefined;
  const noteOf = (it: SceneSource): SourceName =>
    typeof it === 'function' && it === firstSource ? FIRST_SOURCE : nameOf(it);
  return {
    address: location.href,
    start: firstSource && nameOf(firstSource),
    scene: noteOf(source),
    home: home && home !== source ? noteOf(home) : undefined,
    worlds,
    spot: player && { x: player.x, y: player.y, level: player.level },
    state: noteState(),
  };
}

/** Resolves to false, and changes nothing, if the new code starts elsewhere or has no such scene. */
async function comeBack(game: Game, place: Place): Promise<boolean> {
  const { stage, timers } = game;
  const nextStep = (): Promise<void> => new Promise((resolve) => timers.after(0, resolve));
  async function arrival(): Promise<void> {
    while (stage.travelling) await nextStep();
  }
  async function goTo(source: SceneSource, spot?: Point): Promise<void> {
    game.closeAll();
    putBack(place.state);
    await putBackDuring(place.state, () => stage.goTo(source, spot));
    await arrival();
  }

  // Timers run only once the game has started, and so has shown its title and reset its state.
  await nextStep();
  const { firstSource } = game;
  const [source, home] = [place.scene, place.home].map((noted) =>
    areAlike(noted, FIRST_SOURCE) ? firstSource : noted && sourceNamed(noted),
  );
  const isSameStart = areAlike(firstSource && nameOf(firstSource), place.start);
  if (!isSameStart || !source || (place.home && !home)) {
    console.info(isSameStart ? NOT_FOUND : OTHER_START);
    return false;
  }

  // A ?map= is looked up first, and the trip to it would take the place of ours.
  while (game.chosenMap && !stage.travelling && !stage.scene) await nextStep();
  for (const world of place.worlds) await stage.addWorld(world);
  if (home) await goTo(home);
  await goTo(source, place.spot);
  return true;
}

function nameOf(source: SceneSource): SourceName {
  if (typeof source === 'string') return source;
  for (const [file, declared] of Object.entries(declarations())) {
    const name = Object.keys(declared).find((it) => declared[it] === source);
    if (name) return { name, file };
  }
  const text = String(source);
  const files = Object.keys(declarations()).filter((file) => text in declarations()[file]);
  // The same text may mean something else in another file.
  return files.length === 1 ? { name: text, file: files[0] } : { name: source.name || text };
}

function sourceNamed(noted: SourceName): SceneSource | undefined {
  if (typeof noted === 'string') return noted;
  const found = declarations()[noted.file ?? '']?.[noted.name];
  return typeof found === 'function' ? (found as SceneSource) : undefined;
}

function declarations(): NonNullable<typeof pivot2dNames> {
  return typeof pivot2dNames === 'undefined' ? {} : pivot2dNames;
}

function areAlike(one: SourceName | undefined, other: SourceName | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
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
