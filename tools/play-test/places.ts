// What a test can point at, and where in the window that is.
import type { Entity, Point } from '../../src/engine/index.ts';
import type { ShownText } from './screen.ts';

/** Some text on the screen, an entity, or a point of the window in CSS pixels. */
export type Place = string | Entity | Point;

/** With one space for each line break, so that wrapping does not matter. */
export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** The frontmost text that is just these words, or else the frontmost that has them in it. */
export function findText(texts: readonly ShownText[], words: string): ShownText | undefined {
  const matches = texts.filter(({ text }) => oneLine(text).includes(oneLine(words)));
  return matches.findLast(({ text }) => oneLine(text) === oneLine(words)) ?? matches.at(-1);
}

export function nameOf(place: Place): string {
  if (typeof place === 'string') return `"${place}"`;
  const where = `${Math.round(place.x)}, ${Math.round(place.y)}`;
  return 'scene' in place ? `the ${place.name || place.className || 'entity'} at ${where}` : where;
}
