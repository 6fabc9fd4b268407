// The teacher's switch for the finished engine, the rubric, and what the gallery makes of a student's files.
import { afterEach, expect, test } from 'vitest';
import settings from '../../course/settings.ts';
import { bundleGame } from '../../tools/course/grading/gallery/bundle.ts';
import { readRubric } from '../../tools/course/grading/gallery/rubric.ts';
import { outOf } from '../../tools/course/grading/gallery/score.ts';
import { studentPage } from '../../tools/course/grading/gallery/student-page.ts';
import { makeHandout } from '../../tools/course/handout.ts';
import { newProject } from '../../tools/create/new-project.ts';
import { textOf } from '../../tools/project/files.ts';
import { readAbout, writeAbout } from '../../tools/project/game-zip.ts';
import { finished } from './support.ts';

const filesOf = (texts) =>
  new Map(Object.entries(texts).map(([path, it]) => [path, Buffer.from(it)]));
const unsolvedIn = (files) =>
  [...files.keys()].filter(
    (path) => path.startsWith('src/') && /\/\/ TODO \d/.test(textOf(files, path)),
  );

afterEach(() => delete settings.finishedEngine);

test.each([false, true])('with finishedEngine %s, jam gives a game the right functions', (isOn) => {
  settings.finishedEngine = isOn;
  const handout = makeHandout(finished);
  expect(unsolvedIn(handout).length).toBeGreaterThan(5);
  const game = newProject(handout, 'game');
  expect(unsolvedIn(game).length === 0).toBe(isOn);
  expect(textOf(game, 'package.json')).toContain('tools/submit.ts');
});

test('the rubric is the table in the brief, and a slip in it is refused', () => {
  expect(outOf(readRubric())).toBe(100);
  const table = '| What | Points | Good |\r\n|-|-|-|\r\n| Fun | 2.5 | It is. |\r\n';
  expect(readRubric(table)).toEqual([
    { name: 'Fun', points: 2.5, levels: [{ title: 'Good', text: 'It is.' }] },
  ]);
  expect(() => readRubric(table.replace('2.5', 'ten'))).toThrow('"Fun" must be');
  expect(() => readRubric('# No table')).toThrow('needs a table');
});

test("a game's code can import only its own files, and a mistake is named with its line", async () => {
  const bundle = (code) =>
    bundleGame(filesOf({ 'src/main.ts': code, 'src/a.ts': 'console.log("own");' }));
  expect(await bundle("import './a';")).toContain('"own"');
  await expect(bundle("\nimport '../course/settings.ts';")).rejects.toThrow(
    'src/main.ts, line 2: there is no file',
  );
  await expect(bundle("import 'marked';")).rejects.toThrow('lacks the package marked');
  await expect(bundle('let a = 1;\nlet b = (;')).rejects.toThrow('line 2');
});

test("HTML in a student's page stays text, and its pictures are found by name", () => {
  const page =
    'a <kbd><img src=x> [b](https://example.org)\n\n<p>c</p>\n\n![](My%20Shot.png) ![](gone for good.png)';
  const html = studentPage(filesOf({ 'REPORT.md': page, 'public/my shot.png': 'bytes' }));
  expect(html.match(/<(?!\/|p>|i>)[^>]*>/g)).toEqual([expect.stringContaining(btoa('bytes'))]);
  expect(html).toContain('gone for good.png was not handed in');
});

test('project.json 1 is read, and a later one is refused', () => {
  expect(readAbout('{ "version": 1, "title": "Añil" }')).toBe('Añil');
  expect(readAbout(writeAbout('Añil'))).toBe('Añil');
  expect(() => readAbout('{ "version": 2 }')).toThrow('later release');
  expect(() => readAbout('{')).toThrow('damaged');
});
