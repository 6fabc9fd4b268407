// Proves each exercise's check. All other exercises are unsolved, so none can depend on another.
import { describe, expect, test } from 'vitest';
import { EXERCISES } from '../../course/index.ts';
import { Checker } from '../../tools/course/checker.ts';
import { findFunction } from '../../tools/course/source.ts';
import { edited, exercise, finished, solutionOf, starter, withAnswer } from '../course/support.ts';

const checker = new Checker();
const check = (number, files) => checker.check(exercise(number), files);
const SOLVED = { state: 'solved', message: '' };
const failed = (words) => ({ state: 'failed', message: expect.stringContaining(words) });
const fileOf = (number) => findFunction(starter, exercise(number)).file;

for (const { number, title, folder } of EXERCISES) {
  const { wrong, right } = (await import(`../../course/${folder}/answers.ts`)).default;

  describe(`exercise ${number}, ${title}`, () => {
    test('the starter fails, with a message from the check and not a crash', async () => {
      const { state, message } = await check(number, starter);
      expect(state).toBe('failed');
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
  ])('%s gets the message "%s"', async (xml, words) => {
    expect(await check(3, withObject(xml))).toMatchObject(failed(words));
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
  ])('%s is stopped', async (body) => {
    const verdict = await check(4, withAnswer(starter, 4, body));
    expect(verdict).toMatchObject({ state: 'stuck', message: expect.stringContaining('loop') });
  });

  test('a syntax error names its line', async () => {
    const files = withAnswer(starter, 6, '  return top +* 2;');
    const { file, line } = findFunction(files, exercise(6));
    expect(await check(6, files)).toMatchObject(failed(`${file}:${line + 1}`));
  });

  test('an exception names its line, and what was printed is kept', async () => {
    const files = withAnswer(starter, 6, '  console.log("top", top);\n  return pivot.y;');
    const { file, line } = findFunction(files, exercise(6));
    expect(await check(6, files)).toMatchObject({
      ...failed(`${file}:${line + 2}: pivot is not defined`),
      printed: ['top -60'],
    });
  });

  test.each(['  if (true) {', '  return (;', '  while (true) {}'])(
    '%s fails no other exercise',
    async (body) => {
      const files = [1, 2, 9, 13].reduce(
        (broken, number) => withAnswer(broken, number, body),
        finished,
      );
      const verdicts = await checker.checkEach([3, 4, 5, 6, 7, 8, 14].map(exercise), files);
      expect(verdicts).toMatchObject(verdicts.map(() => SOLVED));
    },
  );

  test('a renamed function and a missing file are explained', async () => {
    const renamed = edited(starter, fileOf(6), (text) =>
      text.replace('function depthKey', 'function key'),
    );
    expect(await check(6, renamed)).toMatchObject(failed('npm run reset 6'));
    renamed.delete(fileOf(6));
    expect(await check(6, renamed)).toMatchObject(failed(`${fileOf(6)} is missing`));
  });

  test('ending the program does not pass', async () => {
    expect(await check(6, withAnswer(starter, 6, 'process.exit(0);'))).toMatchObject({
      state: 'failed',
    });
  });
});

test('a helper, a new import, CRLF and a deleted comment are all fine', async () => {
  const files = edited(
    withAnswer(starter, 1, '  return meets(area, camera.view);'),
    fileOf(1),
    (text) =>
      `import { overlaps } from './rect';\n${text}\nconst meets = overlaps;\n`
        .replace('@exercise 1', '')
        .replaceAll('\n', '\r\n'),
  );
  expect(await check(1, files)).toMatchObject(SOLVED);
  expect(await check(2, withAnswer(files, 2, solutionOf(2)))).toMatchObject(SOLVED);
});
