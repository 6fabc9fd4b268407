// What becomes of a teacher's marks when the class is graded again.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readMarks } from '../../tools/course/grading/gradebook/folder.ts';
import { Marks } from '../../tools/course/grading/gradebook/marks.ts';
import { markedButAbsent } from '../../tools/course/grading/report/score.ts';

function reopened(...saved) {
  const marks = new Marks();
  for (const json of saved) marks.read(json);
  return marks;
}
function marked(item, share) {
  const marks = new Marks();
  marks.set(item, { share });
  return reopened(marks.write());
}
const failed = { key: '5 Ana', weight: 2, share: 0, fingerprint: 'old' };
const mended = { ...failed, share: 1, fingerprint: 'new' };

test('points for failed work give way to new work that passes, also after a comment', () => {
  const marks = marked(failed, 0.5);
  expect(marks.pointsOf({ ...failed, fingerprint: 'new' })).toBe(1);
  expect([marks.pointsOf(mended), marks.isOutdated(mended)]).toEqual([2, true]);
  marks.set(mended, { comment: 'Better' });
  expect(marks.pointsOf(mended)).toBe(2);
  marks.set(mended, { share: 0.5 });
  expect(marks.pointsOf(mended)).toBe(1);
});

test('an edit does not lift a penalty on work that passed', () => {
  const marks = marked({ ...failed, share: 1 }, 0);
  expect([marks.pointsOf(mended), marks.isOutdated(mended)]).toEqual([0, true]);
});

test('new weights scale a mark, but a total keeps its points, up to the new maximum', () => {
  expect(marked(failed, 0.5).pointsOf({ ...failed, weight: 4 })).toBe(2);
  const total = { ...failed, weight: 12, isTotal: true };
  const marks = marked(total, 0.5);
  expect([19, 12, 4, 0].map((weight) => marks.pointsOf({ ...total, weight }))).toEqual([
    6, 6, 4, 0,
  ]);
  marks.set({ ...total, weight: 19 }, { comment: 'Late' });
  expect(marks.pointsOf({ ...total, weight: 30 })).toBe(6);
});

test('the latest maximum grade is kept, in whichever order the files are read', () => {
  const marks = new Marks();
  const files = [marks.write()];
  for (const points of [20, 100]) {
    marks.setMaximum(points);
    files.push(marks.write());
  }
  expect(reopened(...files).maximum).toBe(100);
  expect(reopened(...files.reverse()).maximum).toBe(100);
  expect(() => reopened(files[0].replace('100', '"all"'))).toThrow('"maximum" is damaged');
});

test("a marks file counts only if it is from the teacher's report, or the teacher names it", () => {
  vi.spyOn(console, 'log').mockImplementation(() => {});
  const folder = mkdtempSync(join(tmpdir(), 'pivot2d marks '));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const save = (name, text) => (writeFileSync(join(folder, name), text), join(folder, name));
  const inReport = reopened(readMarks(folder, 'our stamp').marks.write());
  inReport.set(failed, { share: 0.5 });
  save('marks (3).json', inReport.write());

  // These marks are later than the teacher's.
  const others = [undefined, 'another stamp'].map((stamp, at) => {
    const marks = new Marks(stamp);
    marks.read(inReport.write().replace('our stamp', 'a guess'));
    marks.set(failed, { share: 1 });
    return save(`marks (${at}).json`, marks.write());
  });
  others.push(save('marks.json', 'damaged'));
  const { marks, strangers } = readMarks(folder, 'our stamp');
  expect([marks.pointsOf(failed), strangers]).toEqual([1, others]);

  const named = readMarks(folder, 'our stamp', [others[1]]);
  expect([named.marks.pointsOf(failed), named.strangers.length]).toEqual([2, 2]);
  expect(named.marks.write()).toContain('our stamp');
});

test('marks whose student has no row are pointed out', () => {
  const marks = new Marks();
  const keys = ['5 ana li 7', '1a ana li 7', 'total Moodle 12', '15b ben', 'cy project Depth'];
  for (const key of keys) marks.set({ ...failed, key }, { share: 1 });
  marks.set({ ...failed, key: '6 taken back' }, { share: undefined });
  const rows = [{ student: { key: 'Moodle 12' } }];
  expect(markedButAbsent(rows, marks)).toEqual(['ana li 7', 'ben']);
});
