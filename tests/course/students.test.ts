// One row for each student, from a class's work in the shapes in which it really arrives.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { EXERCISES } from '../../course/index.ts';
import { readStudent, writeStudent } from '../../tools/project/student.ts';
import { gradeClass } from '../../tools/course/grading/rows.ts';
import { textOf, writeFolder } from '../../tools/project/files.ts';

const scratch = mkdtempSync(join(tmpdir(), 'pivot2d rows '));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** In place of checks, a project says how many exercises it solves. */
const grader = {
  async grade(files) {
    const solved = textOf(files, 'src/engine/index.ts');
    const results = EXERCISES.slice(0, +solved).map(({ number }) => [number, { state: 'solved' }]);
    const signature = readStudent(textOf(files, 'student.json'));
    return { signature, fingerprint: solved, results: Object.fromEntries(results), answers: {} };
  },
};
const work = (solved, name, id = '') => ({
  'src/engine/index.ts': String(solved),
  'ANSWERS.md': '',
  ...(name && { 'student.json': writeStudent({ name, id }) }),
});
const bytesOf = (files) => Object.entries(files).map(([path, it]) => [path, Buffer.from(it)]);
const zip = (files) => zipSync(Object.fromEntries(bytesOf(files)));
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, it]) => [`${folder}/${path}`, it]));

function rowsIn(files, name = 'class') {
  const folder = join(mkdtempSync(join(scratch, 'x')), name);
  writeFolder(folder, new Map(bytesOf(files)));
  return gradeClass(folder, grader);
}
const brief = (rows) =>
  rows.map(
    ({ student: { name, id }, fingerprint, problem }) =>
      `${name}|${id}|${problem ? '-' : fingerprint}`,
  );
const remarks = (rows) => rows.flatMap(({ student }) => student.remarks);

test('Moodle: in folders or not, with online text, and as one big zip', async () => {
  const files = {
    'Ana Muñoz_11_assignsubmission_file/submission.zip': zip(work(3, 'ana munoz', 'S1')),
    'Ana Muñoz_11_assignsubmission_onlinetext/onlinetext.html': 'Sorry that it is late',
    'Ben Li_12_assignsubmission_file_submission.zip': zip(work(2, 'Cy Twombly')),
    'Ben Li_13_assignsubmission_onlinetext_/onlinetext.html': 'My laptop broke',
  };
  const expected = ['Ana Muñoz|11|3', 'Ben Li|12|2', 'Ben Li|13|-'];
  const rows = await rowsIn(files);
  expect(brief(rows)).toEqual(expected);
  expect(rows[0].student).toMatchObject({ platform: 'Moodle', givenId: 'S1' });
  expect(remarks(rows)).toEqual([
    expect.stringContaining('onlinetext.html'),
    'The name in the work is Cy Twombly.',
  ]);
  expect(brief(await rowsIn({ 'GFX-Lab 1-77.zip': zip(files) }))).toEqual(expected);
});

test('Canvas: loose files, late work and text', async () => {
  const rows = await rowsIn({
    'munozana_101_5001_submission.zip': zip(work(3, 'Ana Muñoz')),
    'munozana_101_5002_notes.pdf': '%PDF',
    'liben_LATE_102_5003_submission-1.zip': zip(work(2)),
    'oneilcy_103_5004_cull.ts': '',
    'oneilcy_103_5005_ANSWERS.md': '',
    'wudi_104_text.html': '',
  });
  expect(brief(rows)).toEqual(['Ana Muñoz|101|3', 'liben|102|2', 'oneilcy|103|-', 'wudi|104|-']);
  expect(remarks(rows).filter((it) => /late/i.test(it))).toEqual([
    'Handed in late: liben_LATE_102_5003_submission-1.zip.',
  ]);
});

test("names that only look like Canvas's are not taken for accounts", async () => {
  const dated = { 'ana_2026_10_05.zip': zip(work(1)), 'ben_2026_10_05.zip': zip(work(2)) };
  expect(brief(await rowsIn({ 'cs_101_2026_fall.zip': zip(dated) }))).toEqual([
    'ana_2026_10_05||1',
    'ben_2026_10_05||2',
  ]);
});

test('Blackboard: receipts give the names, and attempts share a row', async () => {
  const attempt = (user, day) => `Lab_1_${user}_attempt_2026-03-0${day}-14-05-59`;
  const rows = await rowsIn({
    [`${attempt('a_munoz', 1)}.txt`]: '\ufeffName: Ana Muñoz (a_munoz)\r\nAssignment: Lab_1\r\n',
    [`${attempt('a_munoz', 1)}_submission.zip`]: zip(work(1)),
    [`${attempt('a_munoz', 2)}_submission.zip`]: zip(work(4)),
    [`${attempt('bli', 1)}.txt`]: 'Name: Ben Li (bli)\n',
  });
  expect(brief(rows)).toEqual(['Ana Muñoz|a_munoz|4', 'Ben Li|bli|-']);
  expect(remarks(rows)).toEqual([expect.stringMatching(/^Two copies differ.*03-02.*not.*03-01/)]);
  expect(rows[0].student.submission).toContain('03-02');
});

test('Google Classroom: files keep their names, so the name in the work tells', async () => {
  const files = {
    'submission.zip': zip(work(1, 'Ana Muñoz', 'S1')),
    'submission(1).zip': zip(work(2, 'Ben Li', 'S2')),
    'submission(2).zip': zip(work(3, 'Ana Muñoz', 'S1')),
    'submission(3).zip': zip(work(4)),
    'submission(4).zip': zip(work(5)),
    'submission - Cy Wu.zip': zip(work(6)),
    'submission-Di-Fox.zip': zip(work(7)),
  };
  expect(
    brief(await rowsIn({ 'Lab 1-20260301T140559Z-001.zip': zip(under('Lab 1', files)) })),
  ).toEqual([
    'Ana Muñoz|S1|3',
    'Ben Li|S2|2',
    'Cy Wu||6',
    'Di Fox||7',
    'submission(3).zip||4',
    'submission(4).zip||5',
  ]);
});

test("GitHub Classroom: the username is in the repository's name", async () => {
  const files = { ...under('lab-1-ana-m', work(3, 'Ana Muñoz')), ...under('lab-1-bli', work(2)) };
  expect(brief(await rowsIn(files, 'lab-1-submissions'))).toEqual([
    'Ana Muñoz|ana-m|3',
    'bli|bli|2',
  ]);
});

test("a zip that was extracted into the class's folder hides nobody", async () => {
  const zips = {
    'submission-Ana.zip': zip(work(3)),
    'submission-Ben.zip': zip(work(2)),
    'cy/essay.pdf': '',
    'di.rar': '',
  };
  const expected = ['Ana||3', 'Ben||2', 'cy||-', 'di.rar||-'];
  for (const extracted of [work(3), under('submission-Ana', work(3))]) {
    expect(brief(await rowsIn({ ...zips, ...extracted }))).toEqual(expected);
    expect(brief(await rowsIn(under('inner', { ...zips, ...extracted })))).toEqual(expected);
  }
  expect(brief(await rowsIn({ ...zips, ...work(9) }))).toEqual(
    expected.toSpliced(2, 0, 'class||9'),
  );
});

test('of an old copy and a newer zip, the better is marked and the other is noted', async () => {
  for (const folder of ['ana', 'ana/project']) {
    const rows = await rowsIn({ ...under(folder, work(1)), 'ana/submission.zip': zip(work(5)) });
    expect(brief(rows)).toEqual(['ana||5']);
    expect(remarks(rows)).toEqual([expect.stringContaining(`not ${folder} (`)]);
  }
});

test('one who hands in twice has one row, whatever was typed after `submit`', async () => {
  const ana = (solved) => zip(work(solved, 'Ana María Muñoz', '2024-001'));
  const rows = await rowsIn({
    'submission-Ana-María-Muñoz-2024-001.zip': ana(2),
    ['submission-Ana-María-Muñoz.zip'.normalize('NFD')]: ana(4),
    'submission.zip': ana(3),
    'submission-Ben-Li.zip': ana(1),
  });
  expect(brief(rows).sort()).toEqual(['Ana María Muñoz|2024-001|1', 'Ana María Muñoz|2024-001|4']);
});

test("a classmate's name in the work takes nobody's row or marks", async () => {
  const rows = await rowsIn({ 'ana.zip': zip(work(1, 'Ana')), 'ben.zip': zip(work(2, 'Ana')) });
  expect(new Set(rows.map(({ student }) => student.key)).size).toBe(2);
  expect(remarks(rows)).toEqual(
    ['ben', 'ana'].map((it) => `The work gives the same name as ${it}.zip.`),
  );
});

test("everything else in the folder gets a row, except the teacher's own files", async () => {
  /** Names as bytes, with no flag to say what they mean. */
  const unflagged = (bytes) => {
    const name = `${'Q'.repeat(bytes.length)}.zip`;
    const outer = Buffer.from(zipSync({ [name]: zip(work(1)), 'other.zip': zip(work(2)) }));
    for (const at of [outer.indexOf(name), outer.lastIndexOf(name)]) outer.set(bytes, at);
    return outer;
  };
  const rows = await rowsIn({
    '.ana.ZIP': zip(under('work/final', work(7))),
    'dist/outer.zip': zip({ 'inner.zip': zip({ 'my game\\src\\engine\\index.ts': '7' }) }),
    'game.zip': zip({ 'index.html': '', 'assets/index.js': '' }),
    'group/di.zip': zip(work(7)),
    'group/ed.zip': 'not a zip',
    'inside src.zip': zip({ 'main.ts': '', 'engine/index.ts': '6', 'game/index.ts': '' }),
    'mac.zip': unflagged(Buffer.from('Mun\u0303oz')),
    'marks.zip': zip(work(4)),
    'windows.zip': unflagged(Buffer.from('Mu\xa4oz', 'latin1')),
    ...{ 'grades-2.csv': '', 'report.html': '', 'marks (1).json': '', 'feedback-2/Ana.html': '' },
  });
  const told = rows.map(
    ({ student, problem, fingerprint }) => `${student.submission} ${problem ?? fingerprint}`,
  );
  expect(told.sort()).toEqual([
    '.ana.ZIP 7',
    'dist 7',
    expect.stringMatching(/^game.zip This is the built game.*npm run submit/),
    'group/di.zip 7',
    expect.stringContaining('group/ed.zip It cannot be opened'),
    'inside src.zip 6',
    'mac.zip/Muñoz.zip 1',
    'mac.zip/other.zip 2',
    'marks.zip 4',
    'windows.zip/Muñoz.zip 1',
    'windows.zip/other.zip 2',
  ]);
  expect(await rowsIn({ 'grades.csv': '' })).toEqual([]);
});
