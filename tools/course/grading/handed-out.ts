// Was an exercise left for this student to write? A copy from before the teacher set it has the
// finished function, which passes its check and must earn nothing.
import type { Project } from '../project.ts';
import { markerOf, tokensOf } from '../source.ts';

/** The first handout ended here. */
const LAST_OF_FIRST_HANDOUT = 14;

/** `ours` is the finished project. */
export function wasLeftToWrite(number: number, work: Project, ours: Project): boolean {
  if (work.hasMarker(number)) return true;
  if (work.predates(number)) return false;
  const isFirstHandout = ![...ours.functions.keys()].some(
    (it) => it > LAST_OF_FIRST_HANDOUT && work.hasMarker(it),
  );
  if (!work.starters && isFirstHandout && number > LAST_OF_FIRST_HANDOUT) return false;

  // The marker is gone. Either the student deleted it, or kept an old src when the handout changed.
  const [mine, finished] = [work.functions.get(number), ours.functions.get(number)];
  if (!mine || !finished) return true;
  const wordsOf = (comments: string): string =>
    (comments.replace(markerOf(number), '').match(/\w+/g) ?? []).join(' ');
  const isOurCode = tokensOf(mine.code).join(' ') === tokensOf(finished.code).join(' ');
  return !isOurCode || wordsOf(mine.comments) !== wordsOf(finished.comments);
}
