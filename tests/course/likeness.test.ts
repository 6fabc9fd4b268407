// Which pairs of students are shown as alike.
import { expect, test } from 'vitest';
import { readKeys } from '../../tools/course/grading/keys.ts';
import { likePairs } from '../../tools/course/grading/likeness.ts';
import { readProject } from '../../tools/course/own-project.ts';

const keys = await readKeys(readProject());
const gradeOf = (codes, answers = {}) => ({
  results: Object.fromEntries(Object.entries(codes).map(([number, code]) => [number, { code }])),
  answers: Object.fromEntries(Object.entries(answers).map(([id, text]) => [id, { text }])),
});
const pairsOf = (...grades) => likePairs(grades, keys).map(({ first, second }) => [first, second]);
const codesOf = (pick, numbers = Object.keys(keys)) =>
  Object.fromEntries(numbers.map((number) => [number, pick(keys[number])]));
/** Every name that the code declares gets another, and the layout and comments change. */
function disguised(code) {
  const names = [...code.matchAll(/\b(?:const|let) (\w+)/g)].map(([, name]) => name);
  const renamed = code.replace(/(?<![.\w])\w+/g, (word) =>
    names.includes(word) ? `my_${word}` : word,
  );
  return renamed.replaceAll('const ', 'let ').replaceAll(';\n', '; // mine\n\n');
}
const own = (key) => key.others[0] ?? '';
const ESSAY =
  'When the lens is doubled we only get half as much meadow across, so that little square sits exactly on the border, shares no pixel with us, and should be thrown away until we step over.';

test("a whole copy with new names is found, of a classmate's work or of ours", () => {
  const [original, copy] = [own, (key) => disguised(own(key))].map((it) => gradeOf(codesOf(it)));
  expect(copy).not.toEqual(original);
  expect(pairsOf(original, gradeOf({}), copy)).toContainEqual([0, 2]);
  expect(pairsOf(gradeOf(codesOf(({ code }) => disguised(code))))).toEqual([[0, undefined]]);
});

test('short answers, and the starters, are the same by nature', () => {
  const short = gradeOf(
    codesOf(({ code }) => code, [1, 2, 3, 4, 5, 6, 12, 16]),
    { '13a': keys[13].answers['13a'] },
  );
  expect(pairsOf(short, short)).toEqual([]);
  const starters = gradeOf(codesOf(({ starter }) => starter));
  expect(pairsOf(starters, starters)).toEqual([]);
});

test('a long written answer is found in a pair, but not when much of the class has it', () => {
  const [original, copy] = [ESSAY, `${ESSAY.toUpperCase()} I think.`].map((it) =>
    gradeOf({}, { '1a': it }),
  );
  expect(likePairs([original, copy], keys)).toMatchObject([{ first: 0, second: 1, parts: ['1a'] }]);
  expect(pairsOf(...Array(8).fill(original))).toEqual([]);
});

test('two short answers are found if they are the same to the letter, and few have them', () => {
  const codes = {
    1: `export function isOnCamera(area: Rect, camera: Camera): boolean {
  // cámara
  return Math.min(area.x+area.width,camera.x+camera.width/camera.zoom) > Math.max(area.x,camera.x) && Math.min(area.y+area.height,camera.y+camera.height/camera.zoom) > Math.max(area.y,camera.y);
}`,
    16: `export function tileRect(id: number, columns: number, sheet: SheetLayout): Rect {
  return {x: sheet.margin+(id%columns)*(sheet.tileWidth+sheet.spacing), y: sheet.margin+Math.trunc(id/columns)*(sheet.tileHeight+sheet.spacing), width: sheet.tileWidth, height: sheet.tileHeight};
}`,
  };
  const copy = gradeOf(codes);
  expect(likePairs([copy, gradeOf({}), copy], keys)).toMatchObject([
    { first: 0, second: 2, parts: ['1', '16'] },
  ]);
  expect(pairsOf(...Array(5).fill(copy))).toEqual([]);
});
