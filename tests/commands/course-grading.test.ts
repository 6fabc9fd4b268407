// What a copy of the exercises earns, and what the teacher then does with it in the report.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { ALL_EXERCISES } from '../../course/index.ts';
import { writeAnswers } from '../../course/written.ts';
import { launchChromium } from '../../tools/chromium.ts';
import { Grader } from '../../tools/course/grading/grader.ts';
import { makeHandout } from '../../tools/course/handout.ts';
import { Project } from '../../tools/course/project.ts';
import { isWork, STARTERS_FILE } from '../../tools/course/work.ts';
import { readFolder, textOf, writeFolder } from '../../tools/project/files.ts';
import { edited, fileOf, find, finished, NUMBERS, only, PART_ONE } from '../course/support.ts';
import { solved, starter, withAnswer, withCode } from '../course/support.ts';

const scratch = mkdtempSync(join(tmpdir(), 'pivot2d class '));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const workIn = (files) => new Map([...files].filter(([path]) => isWork(path)));
const grader = new Grader(new Project(workIn(finished)), 'class 2B');
const DIGITS = { solved: 1, 'not solved': 0, 'not begun': 0, 'not in this copy': '-' };
async function digitsOf(files) {
  const { results } = await grader.grade(workIn(files));
  return Object.values(results)
    .map(({ state }) => DIGITS[state])
    .join('');
}
const partOne = makeHandout(finished, PART_ONE);

/** The exercises' files of the first release, solved, and the maps. */
function firstHandout() {
  const kept = readFolder('tests/fixtures/handout-1', () => true);
  const files = new Map([...kept].map(([path, bytes]) => [path.replace(/\.txt$/, ''), bytes]));
  const imports = [...files.keys()].filter((path) => path.startsWith('src/'));
  for (const [path, bytes] of finished) if (path.startsWith('public/')) files.set(path, bytes);
  // Finished code in that handout, and exercise 17 in later ones.
  files.set('src/trim.ts', Buffer.from(find(finished, 17).code));
  const main = [...imports, 'src/trim.ts'].map((path) => `import '../${path}';`).join('\n');
  return edited(files, 'src/main.ts', () => main);
}

test('the first handout gets the marks that it always got, wherever its functions live', async () => {
  const old = firstHandout();
  expect(find(old, 2).file).not.toBe(fileOf(2));
  const { functions } = JSON.parse(textOf(old, STARTERS_FILE));
  const undo = (files, number) => withCode(files, number, functions[number].code);

  expect(await digitsOf(old)).toBe('11111111111111----');
  expect(await digitsOf([1, 7, 13].reduce(undo, old))).toBe('01111101111101----');
  expect(await digitsOf(Object.keys(functions).map(Number).reduce(undo, old))).toBe(
    '00000000000000----',
  );

  const shortcut = edited(
    withAnswer(old, 1, '  return overlaps(area, camera.view);'),
    'src/engine/math/camera.ts',
    (text) => `import { overlaps } from './rect.ts';\n${text}`,
  );
  expect(await digitsOf(shortcut)).toBe('11111111111111----');
  old.delete(STARTERS_FILE);
  expect(await digitsOf(old)).toBe('11111111111111----');
});

test('code that was handed out finished earns nothing, however a student took an update', async () => {
  const before = makeHandout(finished, [5], only({ 1: 1, 5: 1 }));
  const pulled = makeHandout(finished, [5], only({ 1: 1, 5: 1, 6: 1, 16: 1 }));
  const keptOldSource = new Map(before).set(STARTERS_FILE, pulled.get(STARTERS_FILE));
  const withoutList = new Map([...before].filter(([path]) => path !== STARTERS_FILE));
  expect(await digitsOf(pulled)).toBe('0---10---------0--');
  for (const files of [before, keptOldSource, withoutList]) {
    expect(await digitsOf(files)).toBe('0---1-------------');
  }
});

test("a student's own answer keeps its mark without its marker", async () => {
  const own = withAnswer(starter, 6, '  return pivotY - -top;');
  const unmarked = edited(own, fileOf(6), (text) => text.replace(' * @exercise 6\n', ''));
  expect(await digitsOf(unmarked)).toBe('000001000000000000');
  expect((await grader.grade(workIn(unmarked))).notes).toEqual([
    expect.stringContaining('no @exercise'),
  ]);
});

test('a helper is shown with its exercise, and a fence gets one note', async () => {
  const helper = 'class Adder {\n  add(a: number, b: number) {\n    return a + b;\n  }\n}';
  const { code } = find(withAnswer(starter, 6, '  return new Adder().add(top, pivotY);'), 6);
  const files = withCode(starter, 6, `\`\`\`ts\n${code}\n${helper}\n\`\`\``);
  const { results, notes } = await grader.grade(workIn(files));
  expect(results[6]).toMatchObject({ state: 'solved', code: expect.stringContaining(helper) });
  expect(notes).toEqual([expect.stringContaining('fences from Markdown')]);
});

test('byte order marks and CRLF change nothing', async () => {
  const files = withAnswer(starter, 6);
  const clean = await grader.grade(workIn(files));
  for (const start of ['\ufeff', '\ufeff\ufeff']) {
    const saved = edited(files, fileOf(6), (text) => start + text.replaceAll('\n', '\r\n'));
    expect(await grader.grade(workIn(saved))).toEqual(clean);
  }
});

test('a pasted chat is shown as it stands, and a message begins with the plainest words', async () => {
  const chat = "Sure! Here's the function:\n```ts\nreturn top + pivotY;\n```";
  const files = withAnswer(withAnswer(starter, 6, chat), 5, 'return a.depth > b.depth;');
  const { results } = await grader.grade(workIn(files));
  const { line } = find(files, 6);
  expect(results[6]).toMatchObject({
    message: expect.stringContaining(`:${line + 1}: This line is not code.`),
    code: expect.stringContaining(chat),
    lineNumbers: [0, 1, 2, 3, 4, 5].map((below) => line + below),
    isBroken: true,
  });
  expect(results[5].message).toMatch(/^byDepth must return a number.*\n.*not assignable/);
});

test('a project that does not compile is pointed out, wherever the mistake is', async () => {
  expect((await grader.grade(workIn(solved))).notes).toEqual([]);
  const cases = [
    ['src/main.ts', (text) => `${text}\nconst level: number = 'one';`, 'src/main.ts'],
    [fileOf(6), (text) => text.replace('pivotY: number', 'pivotY: number, more: number'), 'src/'],
  ];
  for (const [path, change, place] of cases) {
    const { notes, results } = await grader.grade(workIn(edited(solved, path, change)));
    expect(notes).toEqual([expect.stringContaining(`It does not compile: ${place}`)]);
    expect(Object.values(results).map(({ state }) => state)).toEqual(NUMBERS.map(() => 'solved'));
  }
});

test("a teacher marks in the report, saves files and grades again, and students' text stays text", async () => {
  const MARKUP = '</script><img src=x onerror="document.title=1"></pre>';
  const answering = (files, answers) =>
    edited(files, 'ANSWERS.md', () =>
      writeAnswers(ALL_EXERCISES, new Map(Object.entries(answers))),
    );
  const wrong = (files) => withAnswer(files, 5, `  // ${MARKUP}\n  return b.depth - a.depth;`);
  const zipOf = (files) => zipSync(Object.fromEntries(workIn(files)), { level: 1 });
  const ana = answering(wrong(partOne), {
    '1a': 'It only touches.',
    '1b': MARKUP,
    '4b': 'An old answer.',
  });
  const ben = answering(wrong(starter), { '1a': 'Yes.', '1b': 'idk' });
  const folder = join(scratch, 'class');
  const bensZip = 'Ben Li_12_assignsubmission_file/submission.zip';
  writeFolder(
    folder,
    new Map([
      [bensZip, zipOf(ben)],
      ['cy.rar', Buffer.from('Rar!')],
    ]),
  );
  // OneDrive's folders look like links to readdir.
  writeFolder(join(scratch, 'synced'), workIn(ana));
  symlinkSync(join(scratch, 'synced'), join(folder, '=Ana_11_assignsubmission_file'), 'junction');
  const grade = () =>
    spawnSync(process.execPath, ['tools/run.js', 'tools/course/commands/grade.ts', folder], {
      encoding: 'utf8',
    });
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const linesOf = (csv) => csv.trim().split('\n');

  expect(grade()).toMatchObject({ status: 0 });
  expect(linesOf(read('grades.csv'))).toEqual([
    expect.stringMatching(
      /^submission,name,id,given id,1 isOnCamera,.*,18 cutInTwo,solved,points,out of,/,
    ),
    expect.stringContaining(`,'=Ana,11,,${[...'111101000000001000']},6,6,18,3,3,0,6,36,`),
    expect.stringContaining(`,Ben Li,12,,${'0,'.repeat(20)}18,1,1,0,0,36,`),
    `cy.rar,cy.rar${','.repeat(23)}18,,,,,36,Only a zip or a folder can be opened.`,
  ]);

  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  let page = await browser.newPage();
  const open = async (address) => {
    await page.goto('about:blank');
    await page.goto(new URL(address, pathToFileURL(`${folder}/`)).href);
    expect(await page.locator('img').count()).toBe(0);
    return page.textContent('main');
  };
  const saved = async (name) => {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.click(`text=Save ${name} >> nth=-1`),
    ]);
    return readFileSync(await download.path());
  };
  expect(await open('report.html')).toContain('2 students in exercise 5');
  expect(await open('report.html#exercise-4')).toMatch(
    /4b, as it was worded earlier.*entities\.filter.*Key: That only points[^]*An old answer/,
  );
  expect(await open('report.html#exercise-1')).toContain(MARKUP);
  await page.getByLabel('Points for 1a of =Ana').fill('0.5');
  await page.locator('article', { hasText: 'Yes.' }).getByTitle('Half of the points').click();
  await page.getByLabel('Comment on 1a of Ben Li').fill('Mind the <b>zoom');
  await open('report.html#student-1');
  await page.getByLabel('Points for exercise 5 of Ben Li').fill('0.75');
  await page.getByLabel('Points for exercise 5 of Ben Li').blur();
  await page.getByLabel('Points for exercise 5 of Ben Li').fill('75');
  expect(await page.getByRole('alert').innerText()).toContain('from 0 to 1');
  await open('report.html#student-2');
  await page.getByLabel('Points for the total of cy.rar').fill('9');

  expect(await open('report.html#save')).toContain('no mark yet: 2.');
  expect(linesOf(String(await saved('moodle.csv')))).toEqual([
    'Identifier,Full name,ID number,Grade,Last modified (grade)',
    "Participant 11,'=Ana,,6.5,",
    'Participant 12,Ben Li,,1,',
  ]);
  await page.fill('#maximum', '72');
  expect(linesOf(String(await saved('canvas.csv')))).toEqual([
    'Student,ID,SIS User ID,SIS Login ID,Section,Pivot2D: the exercises',
    'Points Possible,,,,,72',
    "'=Ana,,,,,13",
    'Ben Li,,,,,2',
    'cy.rar,,,,,18',
  ]);
  const bensFile = 'Ben Li_12_assignsubmission_file_feedback.html';
  const feedback = strFromU8(unzipSync(await saved('feedback.zip'))[bensFile]);
  const csv = String(await saved('grades.csv'));
  writeFileSync(join(folder, 'marks (1).json'), await saved('marks.json'));

  expect(grade().stdout).toContain('Ben Li: 0.75 of 18 for the exercises, 1 of 36 in all');
  expect(read('grades-2.csv')).toBe(csv);
  expect(read(`feedback-2/${bensFile}`)).toBe(feedback);
  const shown = await open(`feedback-2/${bensFile}`);
  for (const words of ['1 of 36 points', 'Mind the <b>zoom', MARKUP, 'Hint:'])
    expect(shown).toContain(words);
  expect(feedback).not.toMatch(/Ana|It only touches|one column of the tile shows|<script/);

  // In another browser, after Ben has handed in again.
  writeFileSync(join(folder, bensZip), zipOf(answering(wrong(starter), { '1a': 'No.' })));
  expect(grade()).toMatchObject({ status: 0 });
  page = await browser.newPage();
  expect(await open('report-3.html')).toContain('Ben Li: Changed since you marked it: 1a.');
  await open('report-3.html#save');
  expect(await page.inputValue('#maximum')).toBe('72');

  writeFileSync(join(folder, 'marks.json'), read('marks (1).json').replace('0.75', '50'));
  expect(grade()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('marks.json cannot be read'),
  });
  expect(existsSync(join(folder, 'grades-4.csv'))).toBe(false);
});
