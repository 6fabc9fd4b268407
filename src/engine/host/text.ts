// Text that is as crisp as the art beside it. Characters that the pixel font lacks (other alphabets,
// emoji) come from the system's font, at the same size, so that any language can be read.
import { rect, type Rect } from '../math/rect.ts';
import { LOOK_ALIKES } from './font.ts';
import { CAPITAL_HEIGHT, glyphOf, pictureOf, type Glyph } from './glyphs.ts';
import { fileUrl } from './site.ts';
import { lettersOf, wrapLines } from './wrap.ts';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

/** Pixels from one line of text to the next. `useFont` changes it. */
export let LINE_HEIGHT = 11;
/** What the browser draws with: the characters that the pixel font lacks, or all if it `isOwn`. */
let font = { css: '9px sans-serif', capitalHeight: CAPITAL_HEIGHT, isOwn: false };

/** Draws all text in a font file from now on. A pixel font is crisp at the size it was made for. */
export async function useFont(url: string, size: number): Promise<void> {
  const face = new FontFace(
    `game-font-${document.fonts.size}`,
    `url(${JSON.stringify(fileUrl(url))})`,
  );
  await face.load().catch((cause: unknown) => {
    const remedy =
      'Check that it is a TTF, OTF or WOFF2 file, and its path from the folder public.';
    throw new Error(`The font ${url} could not be loaded. ${remedy}`, { cause });
  });
  document.fonts.add(face);
  font = { css: `${size}px ${face.family}, sans-serif`, capitalHeight: 0, isOwn: true };
  font.capitalHeight = Math.round(measure('H').actualBoundingBoxAscent);
  LINE_HEIGHT = Math.ceil(font.capitalHeight * 1.55);
}

export interface TextStyle {
  color?: string;
  /** A colour for a border one pixel wide, which makes text readable over anything. */
  outline?: string;
  /** Which part of each line is at x. */
  align?: 'left' | 'center' | 'right';
  /** A whole number. */
  scale?: number;
}

/** A part of a line that is drawn in one go: a glyph of the pixel font, or text for the browser. */
type Piece = Glyph | string;

/** Each is told of all text that is drawn, and where, in canvas pixels. Play tests read by it. */
export const textListeners = new Set<(text: string, area: Rect, context: Context) => void>();

/** Draws text with the top of its capitals at y. '\n' starts a new line. */
export function drawText(
  context: Context,
  words: string | number,
  x: number,
  y: number,
  { color = '#fff8e7', outline, align = 'left', scale = 1 }: TextStyle = {},
): void {
  const text = String(words);
  const shareBeforeX = { left: 0, center: 0.5, right: 1 }[align];
  context.save();
  context.translate(Math.round(x), Math.round(y));
  context.scale(scale, scale);
  context.imageSmoothingEnabled = false;
  for (const listen of textListeners) listen(text, areaOf(context, text, shareBeforeX), context);
  for (const line of text.split('\n')) {
    const pieces = piecesOf(line);
    let left = -Math.floor(widthOf(pieces) * shareBeforeX);
    for (const piece of pieces) {
      if (typeof piece === 'string') {
        context.direction = isRightToLeft(text) ? 'rtl' : 'ltr';
        drawInBrowserFont(context, piece, left, { color, outline });
      } else if (piece.ink.length > 0) {
        const { image, top } = pictureOf(piece, color, outline);
        context.drawImage(image, left - 1, top);
      }
      left += advanceOf(piece);
    }
    context.translate(0, LINE_HEIGHT);
  }
  context.restore();
}

/** The width of the longest line, in pixels at scale 1. */
export function textWidth(text: string | number): number {
  return String(text)
    .split('\n')
    .reduce((widest, line) => Math.max(widest, widthOf(piecesOf(line))), 0);
}

/** Breaks text into lines of at most `width` pixels: between words if it can, else inside one. */
export function wrapText(text: string | number, width: number): string {
  return String(text)
    .split('\n')
    .flatMap((paragraph) => wrapLines(paragraph, width, textWidth))
    .join('\n');
}

/** Does text start in a script such as Hebrew or Arabic? It then belongs at the right margin. */
export function isRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text.match(/\p{Letter}/u)?.[0] ?? '');
}

function piecesOf(line: string): Piece[] {
  // The browser has to see the whole of such a line, to put its words and signs in order.
  if (RIGHT_TO_LEFT.test(line)) return [line];
  const plain = line.replace(/[^ -~]/g, (character) => LOOK_ALIKES[character] ?? character);
  const pieces: Piece[] = [];
  let isInRun = false;
  for (const letter of lettersOf(plain.replace('\r', ''))) {
    const glyph = glyphOf(letter);
    // Few fonts have signs such as ▶ and ♥, so ours stay also beside a game's own font.
    if (glyph) pieces.push(font.isOwn && !/\p{Other_Symbol}/u.test(letter) ? letter : glyph);
    // Letters that the pixel font lacks stay together, since many scripts join theirs.
    else if (isInRun) pieces[pieces.length - 1] += letter;
    else pieces.push(letter);
    isInRun = !glyph;
  }
  return pieces;
}

function widthOf(pieces: Piece[]): number {
  return pieces.reduce((sum, piece) => sum + advanceOf(piece), -1);
}

/** From this piece's left edge to the next one's. */
function advanceOf(piece: Piece): number {
  return typeof piece === 'string' ? Math.round(measure(piece).width) : piece.width + 1;
}

let ruler: OffscreenCanvasRenderingContext2D | undefined;

function measure(text: string): TextMetrics {
  ruler ??= new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  ruler.font = font.css;
  return ruler.measureText(text);
}

function drawInBrowserFont(
  context: Context,
  text: string,
  left: number,
  { color, outline }: { color: string; outline?: string },
): void {
  context.font = font.css;
  context.textAlign = 'left';
  context.textBaseline = 'alphabetic';
  if (outline) {
    context.strokeStyle = outline;
    context.lineWidth = 2;
    context.lineJoin = 'miter';
    context.miterLimit = 2;
    context.strokeText(text, left, font.capitalHeight);
  }
  context.fillStyle = color;
  context.fillText(text, left, font.capitalHeight);
}

/** The canvas pixels that text covers, if it is drawn at the context's origin. */
function areaOf(context: Context, text: string, shareBeforeX: number): Rect {
  const { a: scaleX, d: scaleY, e: x, f: y } = context.getTransform();
  const width = textWidth(text) * scaleX;
  const height = ((text.split('\n').length - 1) * LINE_HEIGHT + font.capitalHeight) * scaleY;
  return rect(x - width * shareBeforeX, y, width, height);
}
