// The checklist in the running game. tools/course/serving.ts adds this script under `npm start`.
// It loads nothing of the engine at first, so that it still shows when the engine is broken.
import { chooseFocus, noteChanges } from './focus.ts';
import { guardGame } from './guard.ts';
import { Panel } from './panel.ts';
import { atLoad, followSaves, trustIn } from './standing.ts';

const focus = chooseFocus(atLoad.progress);
const panel = new Panel(focus, atLoad.progress);
const byNumber = new Map(atLoad.progress.map((it) => [it.number, it]));

guardGame(
  (number) => trustIn(byNumber.get(number), number === focus?.number),
  (number, message) =>
    panel.showTrouble(
      `In the game, exercise ${number} stopped: ${message}. Its starter runs in its place.`,
    ),
);

for (const { message, stopsGame } of atLoad.slips) {
  panel.showTrouble(stopsGame ? `The game cannot start. ${message}` : message);
}

followSaves((progress) => {
  const changed = noteChanges(progress);
  for (const it of progress) byNumber.set(it.number, it);
  if (changed && changed !== focus) location.search = `?exercise=${changed.number}`;
  else panel.show(progress);
});

/** The page's own script is switched off, so that the scene is set up first and a failure is seen. */
async function startGame(): Promise<void> {
  const [{ game }, { leaveOutUnknownPost, stageExercise }, { notedPlace }] = await Promise.all([
    import('../../src/game/index.ts'),
    import('./staging.ts'),
    import('../../src/debug/live-reload.ts'),
  ]);
  game.onScene(leaveOutUnknownPost);
  // After a save, the player stays where the student has walked to.
  const start = notedPlace() ? undefined : focus?.show.start;
  if (focus) stageExercise(game, { ...focus.show, start }, panel.live);
  await import('../../src/main.ts');
}

// Code that hangs as it loads would freeze the tab, and then not even the cure could reload it.
const isStopped = atLoad.slips.some(({ stopsGame }) => stopsGame);
if (!isStopped && atLoad.progress.every(({ inGame }) => inGame !== 'nothing')) {
  startGame().catch((error: unknown) => {
    panel.showTrouble(`The game cannot start. ${String(error)}`);
    reportError(error);
  });
}
