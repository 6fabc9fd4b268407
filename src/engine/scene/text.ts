// Paints a text object once, so that from then on it is a sprite like any other.
import { Frame } from '../assets/frame.ts';
import type { ObjectData, TextData } from '../tiled/types.ts';
import { Sprite } from './sprite.ts';

const LARGEST = 4096;
const ALIGN = { left: 0, justify: 0, top: 0, center: 0.5, right: 1, bottom: 1 };

export function textSprite(object: ObjectData, text: TextData): Sprite {
  const [width, height] = [object.width, object.height].map((size) =>
    Math.min(Math.max(1, Math.ceil(size)), LARGEST),
  );
  const frame = Frame.paint(width, height, (context) => {
    const style = `${text.italic ? 'italic' : ''} ${text.bold ? 'bold' : ''}`;
    const family = text.fontFamily === 'sans-serif' ? '' : `${JSON.stringify(text.fontFamily)},`;
    context.font = `${style} ${text.pixelSize}px ${family} sans-serif`.trim();
    context.fontKerning = text.kerning ? 'normal' : 'none';
    context.fillStyle = text.color;
    const measure = (line: string): number => context.measureText(line).width;
    const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } =
      context.measureText('x');

    const lines = text.text
      .split(/\r?\n/)
      .flatMap((line) => (text.wrap ? wrap(line, width, measure) : [line]));
    const top = (height - lines.length * (ascent + descent)) * ALIGN[text.verticalAlign];
    const thickness = Math.max(1, Math.round(text.pixelSize / 16));
    lines.forEach((line, row) => {
      const x = (width - measure(line)) * ALIGN[text.horizontalAlign];
      const y = Math.round(top + ascent + row * (ascent + descent));
      context.fillText(line, x, y);
      if (text.underline) context.fillRect(x, y + thickness, measure(line), thickness);
      if (text.strikeout) context.fillRect(x, y - Math.round(ascent / 3), measure(line), thickness);
    });
  });
  return new Sprite(frame, { anchor: { x: 0, y: 0 } });
}

function wrap(paragraph: string, width: number, measure: (line: string) => number): string[] {
  const [first, ...words] = paragraph.split(' ');
  const lines = [first];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (measure(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
