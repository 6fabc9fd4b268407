// The checklist in the running game. tools/course/plugin.ts adds this script under `npm start`.
// It loads nothing of the engine at first, so that it still shows when the engine is broken.
import type { Progress } from '../exercise.ts';
import { chooseFocus, noteChanges } from './focus.ts';
import { Panel } from './panel.ts';

const meta = document.querySelector<HTMLMetaElement>('meta[name="course-progress"]');
const atLoad = JSON.parse(meta?.content ?? '[]') as Progress[];
const isStuck = (all: Progress[]): boolean => all.some(({ state }) => state === 'stuck');

const focus = chooseFocus(atLoad);
const panel = new Panel(focus);
panel.show(atLoad);

import.meta.hot?.on('pivot2d:progress', (progress: Progress[]) => {
  const changed = noteChanges(progress);
  if (changed && changed !== focus) location.search = `?exercise=${changed.number}`;
  else if (isStuck(atLoad) && !isStuck(progress)) location.reload();
  else panel.show(progress);
});

if (focus && !isStuck(atLoad)) {
  void import('./staging.ts').then(({ stageExercise }) => stageExercise(focus.show, panel.live));
}
