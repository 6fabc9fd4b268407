// Turns one character of the pixel font into a small picture, once for each colour.
import { boundsOf, type Point } from '../math/rect.ts';
import { ACCENTS, GLYPHS, TAILS } from './font.ts';

export const CAPITAL_HEIGHT = 7;
/** Text that keeps changing colour must not fill the memory. */
const MOST_COLORS = 100;

export interface Glyph {
  width: number;
  /** Its pixels, from the top-left corner of a capital. */
  ink: Point[];
  /** By colour and outline. */
  pictures?: Map<string, Picture>;
}

/** `top` is its first row, from the top of a capital. It starts one column left of the glyph. */
interface Picture {
  image: ImageBitmap;
  top: number;
}

const glyphs = new Map<string, Glyph | undefined>();

/** Undefined if the font lacks the character. */
export function glyphOf(character: string): Glyph | undefined {
  if (!glyphs.has(character)) glyphs.set(character, readGlyph(character));
  return glyphs.get(character);
}

/** `glyph` has some ink. */
export function pictureOf(glyph: Glyph, color: string, outline?: string): Picture {
  const key = `${color} ${outline}`;
  const pictures = (glyph.pictures ??= new Map());
  let picture = pictures.get(key);
  if (!picture) {
    if (pictures.size >= MOST_COLORS) pictures.clear();
    picture = paint(glyph, color, outline);
    pictures.set(key, picture);
  }
  return picture;
}

function readGlyph(character: string): Glyph | undefined {
  const whole = GLYPHS[character];
  if (whole) return readRows(whole);

  // Unicode splits é into e and an acute accent. An accent on an i takes the place of its dot.
  const [letter, ...marks] = character.normalize('NFD');
  const tailRows = TAILS[marks.join('')];
  const markRows = tailRows ?? ACCENTS[marks.join('')];
  const letterRows = GLYPHS[(!tailRows && { i: 'ı', j: 'ȷ' }[letter]) || letter];
  if (!letterRows || !markRows) return undefined;
  const base = readRows(letterRows);
  const mark = readRows(markRows);
  const width = Math.max(base.width, mark.width);
  const centred = (part: Glyph, down: number): Point[] =>
    part.ink.map(({ x, y }) => ({ x: x + Math.floor((width - part.width) / 2), y: y + down }));
  const markTop = tailRows ? CAPITAL_HEIGHT : (base.ink[0]?.y ?? 0) - 3;
  return { width, ink: [...centred(base, 0), ...centred(mark, markTop)] };
}

function readRows(text: string): Glyph {
  const rows = text.split(' ');
  const ink = rows.flatMap((row, y) => [...row].flatMap((dot, x) => (dot === '#' ? { x, y } : [])));
  return { width: rows[0].length, ink };
}

/** The picture is only a pixel larger than the ink, for the outline: clear pixels take time too. */
function paint({ width, ink }: Glyph, color: string, outline?: string): Picture {
  const { y: first, height } = boundsOf(ink);
  const picture = new OffscreenCanvas(width + 2, height + 3);
  // This keeps it off the graphics card, which loses its pictures when it is reset.
  const context = picture.getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  context.translate(1, 1 - first);
  if (outline) {
    context.fillStyle = outline;
    for (const { x, y } of ink) context.rect(x - 1, y - 1, 3, 3);
    context.fill();
  }
  context.fillStyle = color;
  for (const { x, y } of ink) context.fillRect(x, y, 1, 1);
  return { image: picture.transferToImageBitmap(), top: first - 1 };
}
