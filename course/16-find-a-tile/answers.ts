// Answers to exercise 16 for the teacher, and for testing its check. The handout leaves this file out.
import type { Answers } from '../exercise.ts';

const at = (margin: string, gap: string, round: string): string => `
  const row = ${round}(id / columns);
  const column = id % columns;
  const x = ${margin} + column * sheet.tileWidth + column * ${gap};
  const y = ${margin} + row * sheet.tileHeight + row * ${gap};
  return { x, y, width: sheet.tileWidth, height: sheet.tileHeight };`;

export default {
  key: [
    'It is in column 3 of row 2, so x = 1 + 3 * 18 = 55 and y = 1 + 2 * 18 = 37.',
    'No gap lies before tile 0. Each column has one more gap before it, so the error adds up: the rectangle slides further into the gaps and the neighbouring tile.',
  ],
  wrong: [
    { says: 'The margin', body: at('0', 'sheet.spacing', 'Math.floor') },
    { says: 'The spacing', body: at('sheet.margin', '0', 'Math.floor') },
    { says: 'gave 16x16 at x=112, y=14', body: at('sheet.margin', 'sheet.spacing', '') },
    {
      says: '16x24',
      body: at('sheet.margin', 'sheet.spacing', 'Math.floor').replaceAll('tileHeight', 'tileWidth'),
    },
    {
      says: 'with no loop',
      body: `let [column, row] = [id, 0];
        for (; column >= columns; column -= columns) row++;
        const { tileWidth: width, tileHeight: height, margin, spacing } = sheet;
        return { x: margin + column * (width + spacing), y: margin + row * (height + spacing), width, height };`,
    },
  ],
  right: [at('sheet.margin', 'sheet.spacing', 'Math.trunc')],
} satisfies Answers;
