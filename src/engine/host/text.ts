// Text that is as crisp as the art beside it. Characters that the pixel font lacks (other alphabets,
// emoji) come from the system's font, at the same size, so that any language can be read.
import { LOOK_ALIKES } from './font.ts';
import { CAPITAL_HEIGHT, glyphOf, pictureOf, type Glyph } from './glyphs.ts';
import { fileUrl } from './site.ts';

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

/** Draws text with the top of its capitals at y. '\n' starts a new line. */
export function drawText(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  { color = '#fff8e7', outline, align = 'left', scale = 1 }: TextStyle = {},
): void {
  context.save();
  context.translate(Math.round(x), Math.round(y));
  context.scale(scale, scale);
  context.imageSmoothingEnabled = false;
  for (const line of text.split('\n')) {
    let left = -Math.floor(textWidth(line) * { left: 0, center: 0.5, right: 1 }[align]);
    for (const character of charactersOf(line)) {
      const glyph = pixelGlyphOf(character);
      if (!glyph) drawSystemCharacter(context, character, left, color, outline);
      else if (glyph.ink.length > 0) {
        const { image, top } = pictureOf(glyph, color, outline);
        context.drawImage(image, left - 1, top);
      }
      left += advanceOf(character);
    }
    context.translate(0, LINE_HEIGHT);
  }
  context.restore();
}

/** The width of the longest line, in pixels at scale 1. */
export function textWidth(text: string): number {
  const widthOf = (line: string): number =>
    charactersOf(line).reduce((sum, character) => sum + advanceOf(character), -1);
  return Math.max(0, ...text.split('\n').map(widthOf));
}

/** Breaks text into lines of at most `width` pixels: between words if it can, else inside one. */
export function wrapText(text: string, width: number): string {
  const lines: string[] = [];
  for (const paragraph of text.split('\n')) {
    let line = '';
    let used = 0;
    for (const word of paragraph.split(/(?<= )/)) {
      for (const piece of textWidth(word.trimEnd()) > width ? charactersOf(word) : [word]) {
        if (line && used + textWidth(piece.trimEnd()) > width) {
          lines.push(line.trimEnd());
          [line, used] = ['', 0];
        }
        line += piece;
        used += textWidth(piece) + 1;
      }
    }
    lines.push(line.trimEnd());
  }
  return lines.join('\n');
}

/** Keeps accents with their letters and emoji whole, and straightens a word processor's quotes. */
function charactersOf(line: string): string[] {
  const plain = line.replace(/[^ -~]/g, (character) => LOOK_ALIKES[character] ?? character);
  return plain.match(/.(?:\p{Mark}|\p{Emoji_Modifier}|\u200d.)*/gu) ?? [];
}

/** Few fonts have signs such as ▶ and ♥, so ours stay also beside a game's own font. */
function pixelGlyphOf(character: string): Glyph | undefined {
  return font.isOwn && !/\p{Other_Symbol}/u.test(character) ? undefined : glyphOf(character);
}

/** From this character's left edge to the next one's. */
function advanceOf(character: string): number {
  const glyph = pixelGlyphOf(character);
  return glyph ? glyph.width + 1 : Math.round(measure(character).width);
}

let ruler: OffscreenCanvasRenderingContext2D | undefined;

function measure(character: string): TextMetrics {
  ruler ??= new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  ruler.font = font.css;
  return ruler.measureText(character);
}

function drawSystemCharacter(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  character: string,
  left: number,
  color: string,
  outline?: string,
): void {
  Object.assign(context, { font: font.css, textAlign: 'left', textBaseline: 'alphabetic' });
  if (outline) {
    Object.assign(context, {
      strokeStyle: outline,
      lineWidth: 2,
      lineJoin: 'miter',
      miterLimit: 2,
    });
    context.strokeText(character, left, font.capitalHeight);
  }
  context.fillStyle = color;
  context.fillText(character, left, font.capitalHeight);
}
