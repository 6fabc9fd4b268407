// Proves each exercise's check. All other exercises are unsolved, so none can depend on another.
import { describe, expect, test } from 'vitest';
import { ALL_EXERCISES } from '../../course/index.ts';
import { Checker } from '../../tools/course/checker.ts';
import { Project } from '../../tools/course/project.ts';
import { textOf } from '../../tools/project/files.ts';
import { edited, exercise, fileOf, find, NUMBERS, solved, starter } from '../course/support.ts';
import { withAnswer, withCode } from '../course/support.ts';

const checker = new Checker();
const check = (number, files) => checker.check(exercise(number), new Project(files));
const SOLVED = { state: 'solved', message: '' };
const failed = (words) => ({ state: 'failed', message: expect.stringContaining(words) });

async function unsolvedIn(files) {
  const progress = await checker.checkEach(ALL_EXERCISES, new Project(files));
  expect(progress.map(({ number }) => number)).toEqual(NUMBERS);
  return progress.filter(({ state }) => state !== 'solved').map(({ number }) => number);
}

for (const { number, title, folder } of ALL_EXERCISES) {
  const { wrong, right } = (await import(`../../course/${folder}/answers.ts`)).default;

  describe(`exercise ${number}, ${title}`, () => {
    test('the starter fails, with a message from the check and not a crash', async () => {
      const { state, message, inGame } = await check(number, starter);
      expect([state, inGame]).toEqual(['failed', 'mine']);
      expect(message).not.toMatch(/ stopped|mistake at/);
    });

    test('the solution passes', async () => {
      expect(await check(number, withAnswer(starter, number))).toMatchObject(SOLVED);
    });

    test('wrong answers fail, each with its own message', async () => {
      expect(wrong.length).toBeGreaterThanOrEqual(2);
      for (const { body, says } of wrong) {
        expect
          .soft(await check(number, withAnswer(starter, number, body)))
          .toMatchObject(failed(says));
      }
    });

    test('right answers that are written differently pass', async () => {
      expect(right.length).toBeGreaterThanOrEqual(1);
      for (const body of right) {
        expect.soft(await check(number, withAnswer(starter, number, body))).toMatchObject(SOLVED);
      }
    });
  });
}

describe('the post in the map', () => {
  const { file } = exercise(3).mapObject;
  const table = withAnswer(starter, 3).set(file, starter.get(file));
  const withObject = (xml) =>
    edited(table, file, (map) => map.replace('</objectgroup>', `${xml}</objectgroup>`));
  const post = (attributes) =>
    `<object id="99999" x="100" y="100" width="16" height="48" ${attributes}/>`;

  test.each([
    ['', 'needs an object named post'],
    [post('name="Post" type="static"'), 'is named "Post"'],
    [post('name="post"'), 'Give it the class'],
    [post('name="post" type="static" visible="0"'), 'is hidden'],
    ['<object name="post"', 'The map cannot be read'],
    [
      `</objectgroup><objectgroup id="99" name="shapes">${post('name="post" type="static"')}`,
      'in the layer "shapes"',
    ],
  ])('%s gets the message "%s"', async (xml, words) => {
    expect(await check(3, withObject(xml))).toMatchObject(failed(words));
  });

  test('that lacks its end is blamed at its own line', async () => {
    const lines = textOf(table, file).split('\n');
    const at =
      lines.findIndex((line) => line.includes('<objectgroup') && line.includes('"things"')) + 1;
    const pasted = lines.toSpliced(at, 0, post('name="post"').replace('/>', '')).join('\n');
    expect(
      await check(
        3,
        edited(table, file, () => pasted),
      ),
    ).toMatchObject(failed(`line ${at + 1}:`));
  });

  test('may be anywhere, and saved by Tiled 1.9 on Windows', async () => {
    const files = withObject(post('name="post" class="static"'));
    const saved = edited(files, file, (map) => `\uFEFF${map.replaceAll('\n', '\r\n')}`);
    expect(await check(3, saved)).toMatchObject(SOLVED);
  });
});

describe('broken code', () => {
  test.each([
    'while (true) {}',
    'for (;;) out.push(entities[0]);',
    'for (;;) out.push({});',
    'for (;;) console.log(1);',
    'for (;;) try { for (;;); } catch {}',
  ])('%s is stopped', async (body) => {
    const verdict = await check(4, withAnswer(starter, 4, body));
    expect(verdict).toMatchObject({
      state: 'stuck',
      inGame: 'starter',
      message: expect.stringContaining('loop'),
    });
  });

  test('a syntax error names its line', async () => {
    const files = withAnswer(starter, 6, '  return top +* 2;');
    const { file, line } = find(files, 6);
    expect(await check(6, files)).toMatchObject(failed(`${file}:${line + 1}`));
  });

  test('an exception names its line, and what was printed is kept', async () => {
    const files = withAnswer(
      starter,
      6,
      '  console.log("top", top);\n  return JSON.parse("null").y;',
    );
    const { file, line } = find(files, 6);
    expect(await check(6, files)).toMatchObject({
      ...failed(`${file}:${line + 2}: Cannot read properties of null`),
      printed: ['top -60'],
    });
  });

  test.each([
    '  if (true) {',
    '  return (;',
    '  while (true) {}',
    '  const one = 1;\n  one = 2;',
    '  let one;\n  let one;',
  ])('%s fails no other exercise', async (body) => {
    const broken = [1, 2, 9, 13];
    const files = broken.reduce((all, number) => withAnswer(all, number, body), solved);
    expect(await unsolvedIn(files)).toEqual(broken);
  });

  test('a mistake in a helper is shown there, and costs only the exercise that uses it', async () => {
    const using = (helper) =>
      withCode(
        solved,
        6,
        `export const depthKey = (top, pivotY) => sum(top, pivotY);\n\n${helper}`,
      );
    const unclosed = using('function sum(a, b) {\n  return a + b;');
    expect(await check(6, unclosed)).toMatchObject(failed('Each { in sum needs one }'));
    expect(await unsolvedIn(unclosed)).toEqual([6]);
    expect(
      await check(6, using('function sum(a: number, b: number) {\n  return a.plus(b);\n}')),
    ).toMatchObject(failed("'plus' does not exist"));
  });

  test("a type error is shown beside a neighbour's syntax error, but fails no right answer", async () => {
    const files = withAnswer(
      withAnswer(starter, 6, '  if (top) {'),
      5,
      '  return a.dept - b.dept;',
    );
    expect(await check(5, files)).toMatchObject(
      failed(`${fileOf(5)}:${find(files, 5).line + 1}: Property 'dept'`),
    );
    const untidy = withAnswer(starter, 6, '  const sum: string = top + pivotY;\n  return sum;');
    expect(await check(6, untidy)).toMatchObject(SOLVED);
  });

  test('a constant that never gets its value keeps the game from starting', async () => {
    const files = edited(
      withAnswer(solved, 6, '  return top + pivotY + NONE;'),
      fileOf(6),
      (text) => `${text}\nconst NONE = (() => {\n  for (;;);\n})();\n`,
    );
    expect(await check(6, files)).toMatchObject({ state: 'stuck', inGame: 'nothing' });
  });

  test('a missing file and half a rename are explained', async () => {
    const change = (from, to) => edited(solved, fileOf(6), (text) => text.replace(from, to));
    const renamed = change('function depthKey', 'function key');
    expect(await check(6, renamed)).toMatchObject(failed('still asks for depthKey'));
    expect(await unsolvedIn(renamed)).toEqual([6]);
    renamed.delete(fileOf(6));
    expect(await check(6, renamed)).toMatchObject(failed(`${fileOf(6)} is missing`));
  });
});

describe('an untidy project gets the marks of a tidy one', () => {
  const file = fileOf(1);

  test('with an old attempt in a comment, a stray copy, CRLF and no doc comment', async () => {
    const commented = withCode(
      solved,
      1,
      `/*\n${find(starter, 1).code}\n*/\n${find(solved, 1).code}`,
    );
    const files = new Map([
      [file.replace('.ts', ' copy.ts'), starter.get(file)],
      ...edited(commented, fileOf(2), (text) =>
        text.replace('@exercise 2', '').replaceAll('\n', '\r\n'),
      ),
    ]);
    expect(await unsolvedIn(files)).toEqual([]);
  });

  test('with a function renamed throughout', async () => {
    const holders = [...solved.keys()].filter(
      (path) => path.startsWith('src/') && textOf(solved, path).includes('isOnCamera'),
    );
    const files = holders.reduce(
      (all, path) => edited(all, path, (text) => text.replaceAll('isOnCamera', 'isVisible')),
      solved,
    );
    expect(await unsolvedIn(files)).toEqual([]);
  });

  test('with a helper in a file of its own', async () => {
    const files = edited(
      withAnswer(solved, 6, '  return sum(top, pivotY);'),
      fileOf(6),
      (text) => `import { sum } from './sum';\n${text}`,
    );
    const helper = 'export const sum = (a: number, b: number) => a + b;';
    expect(await unsolvedIn(edited(files, 'src/engine/depth/sum.ts', () => helper))).toEqual([]);
  });

  test('except for a function that is gone, which loses its own', async () => {
    expect(await unsolvedIn(withCode(solved, 1, ''))).toEqual([1]);
  });
});
