// The verdicts, as the dev server wrote them into the page, and as it sends them after each save.
import type { Progress, Standing } from '../exercise.ts';
import type { Trust } from './guard.ts';

const meta = document.querySelector<HTMLMetaElement>('meta[name="course-progress"]');
export const atLoad: Standing = JSON.parse(meta?.content ?? '{ "progress": [] }');

/** Only an unsolved function that `isShown` is run: a slip in one must not spoil another's scene. */
export function trustIn(progress: Progress | undefined, isShown: boolean): Trust {
  if (progress?.state === 'solved') return 'solved';
  return isShown && progress?.inGame === 'mine' ? 'trying' : 'starter';
}

/** Reloads the page when its code is out of date. `onProgress` hears of any other save. */
export function followSaves(onProgress?: (progress: Progress[]) => void): void {
  // Vite reloads only for a file that the page has loaded, and a broken one never was.
  import.meta.hot?.on('pivot2d:progress', ({ progress, revision }: Standing) =>
    revision === atLoad.revision ? onProgress?.(progress) : location.reload(),
  );
  import.meta.hot?.send('pivot2d:progress');
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}
