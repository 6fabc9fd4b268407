import { createCanvas } from '@napi-rs/canvas';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GLYPHS } from '../../src/engine/host/font.ts';
import { glyphOf } from '../../src/engine/host/glyphs.ts';
import { drawText, textWidth, wrapText } from '../../src/engine/host/text.ts';
import { lettersOf } from '../../src/engine/host/wrap.ts';

function pixelsOf(text, x = 10, style = {}) {
  const context = createCanvas(200, 60).getContext('2d');
  drawText(context, text, x, 10, style);
  return new Uint32Array(context.getImageData(0, 0, 200, 60).data.buffer);
}

test('the font has every printable ASCII character, each with rows of one width', () => {
  for (let code = 32; code < 127; code++)
    expect(GLYPHS).toHaveProperty([String.fromCharCode(code)]);
  for (const rows of Object.values(GLYPHS)) {
    expect(new Set(rows.split(' ').map((row) => row.length)).size, rows).toBe(1);
  }
});

test('text has only its own colours, even at a fractional place', () => {
  const style = { color: '#ff0000', outline: '#0000ff', align: 'center', scale: 2 };
  const colors = new Set(pixelsOf('Crisp, café!', 100.4, style));
  expect(colors).toEqual(new Set([0, 0xff0000ff, 0xffff0000]));
});

test('the width of text is that of its ink', () => {
  const columns = [...pixelsOf('Hello').entries()].flatMap(([at, ink]) => (ink ? at % 200 : []));
  expect(Math.max(...columns) - Math.min(...columns) + 1).toBe(textWidth('Hello'));
  expect(pixelsOf('Hello', 10 + textWidth('Hello'), { align: 'right' })).toEqual(pixelsOf('Hello'));
});

test('an accent is drawn, whether typed as one character or as two', () => {
  expect(pixelsOf('é')).toEqual(pixelsOf('e\u0301'));
  expect(pixelsOf('é')).not.toEqual(pixelsOf('e'));
  for (const letter of 'àÉîñÜåž') expect(glyphOf(letter), letter).toBeDefined();
});

test('curly quotes and Windows line ends look like plain ones', () => {
  expect(pixelsOf('“It’s”\r\nme')).toEqual(pixelsOf(`"It's"\nme`));
});

test('wrapping breaks between words where it can', () => {
  expect(wrapText('one two three\nfour', textWidth('one two'))).toBe('one two\nthree\nfour');
});

test('wrapped text fits, and loses nothing but spaces', () => {
  const property = (text, width) => {
    const wrapped = wrapText(text, width);
    expect(textWidth(wrapped)).toBeLessThanOrEqual(width);
    expect(wrapped.replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
  };
  const widths = fc.integer({ min: 8, max: 100 });
  fc.assert(fc.property(fc.string({ maxLength: 60, size: 'max' }), widths, property), { seed: 1 });
});

test('every letter of the Latin alphabets of Europe is in the pixel font, and looks its own', () => {
  const small =
    'àáâãäåāăąæçćĉċčďđðèéêëēėęěəĝğġģĥħìíîïīįıĵķĺļľłñńņňŋòóôõöøőœŕřśŝşšșßţťțŧþùúûüūŭůűųŵẁẃẅýÿŷỳźżž';
  const letters = [...small].map((letter) => String(pixelsOf(letter)));
  expect(new Set(letters).size).toBe(small.length);
  const all = `${small}${small.toUpperCase()}İẞĳŀ¿¡«»„“‚‘€£°–—\u00a0`;
  for (const character of all) {
    const colors = new Set(pixelsOf(`.${character}`, 10, { color: '#ff0000', scale: 3 }));
    expect(colors, character).toEqual(new Set([0, 0xff0000ff]));
  }
});

test('emoji, flags and accented letters are never split', () => {
  const letters = ['👩🏽‍🚀', '🇸🇪', '🇩🇪', '1️⃣', 'e\u0301', '\n', '🏴󠁧󠁢󠁳󠁣󠁴󠁿'];
  expect(lettersOf(letters.join(''))).toEqual(letters);
});

test.each([
  ['שלום, Ann!', 'rtl', 'שלום, Ann!'],
  ['مرحبا بكم', 'rtl', 'مرحبا بكم'],
  ['Say नमस्ते now', 'ltr', 'नमस्ते'],
])('the browser gets %s in one piece, so that it orders and joins it', (text, direction, piece) => {
  const context = createCanvas(200, 60).getContext('2d');
  const drawn = [];
  context.fillText = (words) => drawn.push([words, context.direction]);
  drawText(context, text, 0, 0);
  expect(drawn).toEqual([[piece, direction]]);
});
