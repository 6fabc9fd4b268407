// Splits text into letters and into lines. The HUD's text and Tiled's text objects both use it.

/** A flag, or one character with the accents, skin tones and joined emoji that belong to it. */
const LETTER =
  /\p{Regional_Indicator}{2}|.(?:\p{Mark}|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}]|\u200d.)*/gsu;

/** Splits text into what a reader sees as single letters (grapheme clusters). */
export function lettersOf(text: string): string[] {
  return text.match(LETTER) ?? [];
}

/** Breaks after spaces and hyphens. A word that is too long for any line breaks between letters. */
export function wrapLines(
  paragraph: string,
  width: number,
  measure: (text: string) => number,
): string[] {
  const fits = (text: string): boolean => measure(text.trimEnd()) <= width;
  if (fits(paragraph)) return [paragraph.trimEnd()];
  const lines: string[] = [];
  let line = '';
  for (const word of paragraph.split(/(?<=[ -])(?! )/)) {
    for (const piece of fits(word) ? [word] : lettersOf(word)) {
      if (line && !fits(line + piece)) {
        lines.push(line.trimEnd());
        line = '';
      }
      line += piece;
    }
  }
  return [...lines, line.trimEnd()];
}
