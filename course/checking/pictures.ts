// Small pictures written as text, so that a message can show the one that went wrong.
import type { Pixels } from '../../src/engine/pictures/pixels.ts';

const ALPHA: Record<string, number> = { '#': 255, '+': 254, '-': 100, ':': 1, '.': 0 };

export function pixelsOf(rows: string[]): Pixels {
  // Dark where it is opaque and light where it is not, so that reading a colour for alpha shows.
  const bytes = [...rows.join('')].flatMap((sign) => {
    const shade = 255 - ALPHA[sign];
    return [shade, shade, shade, ALPHA[sign]];
  });
  return Object.freeze({
    width: rows[0].length,
    height: rows.length,
    data: Uint8Array.from(bytes),
  });
}

/** To end a message with. */
export function showPicture(rows: string[]): string {
  const used = Object.keys(ALPHA).filter((sign) => rows.join('').includes(sign));
  const legend = used.map((sign) => `${sign} is ${ALPHA[sign]}`).join(', ');
  return `\n${rows.map((row) => `  ${row}\n`).join('')}Alpha: ${legend}.`;
}
