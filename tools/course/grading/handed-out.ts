// Was an exercise left for this student to write? A copy from before the teacher set it has the
// finished function, which passes its check and must earn nothing.
import type { Project } from '../project.ts';
import { markerOf, tokensOf } from '../source.ts';

/** The first handout ended here. */
const LAST_OF_FIRST_HANDOUT = 14;

export function hasMarker(number: number, { sources }: Project): boolean {
  const marker = markerOf(number);
  return [...sources.values()].some((text) => marker.test(text));
}

/** `ours` is the finished project. */
export function wasLeftToWrite(number: number, work: Project, ours: Project): boolean {
  if (hasMarker(number, work)) return true;
  if (work.starters && !(number in work.starters.functions)) return false;
  const isFirstHandout = ![...ours.functions.keys()].some(
    (it) => it > LAST_OF_FIRST_HANDOUT && hasMarker(it, work),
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
