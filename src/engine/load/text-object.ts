// Paints a text object once, so that from then on it is a sprite like any other.
import { wrapLines } from '../host/wrap.ts';
import { Frame } from '../pictures/frame.ts';
import type { ObjectData, TextData } from '../tiled/types.ts';
import { Sprite } from '../scene/sprite.ts';

/** Text beyond this many pixels of its box is cut off. */
const LARGEST = 4096;
/** The share of the spare room that goes before the text. */
const ALIGN = { left: 0, justify: 0, top: 0, center: 0.5, right: 1, bottom: 1 };

type Measure = (text: string) => number;

export function textSprite(object: ObjectData, text: TextData): Sprite {
  const [width, height] = [object.width, object.height].map((size) =>
    Math.min(Math.max(1, Math.ceil(size)), LARGEST),
  );
  const frame = Frame.paint(width, height, (context) => {
    context.font = fontOf(text);
    // eslint-disable-next-line pivot2d/oldest-browsers -- Safari ignores this, and always kerns.
    context.fontKerning = text.kerning ? 'normal' : 'none';
    context.fillStyle = text.color;
    const measure: Measure = (line) => context.measureText(line).width;
    const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } =
      context.measureText('x');

    const lines = text.text.split(/\r?\n/).flatMap((paragraph) => {
      const wrapped = text.wrap ? wrapLines(paragraph, width, measure) : [paragraph];
      return wrapped.map((line, row) => ({ line, endsParagraph: row === wrapped.length - 1 }));
    });
    const top = (height - lines.length * (ascent + descent)) * ALIGN[text.verticalAlign];
    const thickness = Math.max(1, Math.round(text.pixelSize / 16));
    lines.forEach(({ line, endsParagraph }, row) => {
      const words = text.horizontalAlign === 'justify' && !endsParagraph ? line.split(' ') : [line];
      const length = words.length > 1 ? width : measure(line);
      const left = (width - length) * ALIGN[text.horizontalAlign];
      const y = Math.round(top + ascent + row * (ascent + descent));
      const gap = (length - measure(words.join(''))) / Math.max(1, words.length - 1);
      let x = left;
      for (const word of words) {
        context.fillText(word, x, y);
        x += measure(word) + gap;
      }
      if (text.underline) context.fillRect(left, y + thickness, length, thickness);
      if (text.strikeout) context.fillRect(left, y - Math.round(ascent / 3), length, thickness);
    });
  });
  return new Sprite(frame, { anchor: { x: 0, y: 0 }, isText: true });
}

function fontOf({ italic, bold, pixelSize, fontFamily }: TextData): string {
  // CSS knows these families only without quotes.
  const isGeneric = /^(sans-serif|serif|monospace)$/i.test(fontFamily);
  const family = isGeneric ? fontFamily : `${JSON.stringify(fontFamily)}, sans-serif`;
  return `${italic ? 'italic ' : ''}${bold ? 'bold ' : ''}${pixelSize}px ${family}`;
}
