// The report's page from which the teacher saves the marks, the CSV files and the feedback.
import { strToU8, zipSync } from 'fflate';
import settings from '../../../../course/settings.ts';
import { markup, type Markup } from '../../markup.ts';
import { canvasCsv, moodleCsv, type Total } from '../gradebook/csv.ts';
import { download } from '../gradebook/marking.ts';
import { MARKS_FILE, type Marks } from '../gradebook/marks.ts';
import { feedbackFiles } from './feedback.ts';
import { gradesCsv } from './grades-csv.ts';
import { scoreOf, TOTAL } from './score.ts';
import type { Report } from './write.ts';

export function savePage(report: Report, marks: Marks): Markup {
  const answers = report.rows.flatMap((row) => scoreOf(row, marks).answers);
  const waiting = answers.filter((it) => marks.isWaiting(it)).length;
  const offer = (name: string, words: Markup): Markup =>
    markup`<article class="row"><p><button data-file="${name}">Save ${name}</button></p><p>${words}</p></article>`;
  const isFromMoodle = report.rows.some(({ student }) => student.platform === 'Moodle');
  const intoMoodle = isFromMoodle
    ? markup`In the assignment, switch on the feedback type <i>Offline grading worksheet</i>, and choose <i>Upload grading worksheet</i>.`
    : markup`In the course, choose <i>Grades &gt; Import</i>, and match students by <i>ID number</i>.`;
  return markup`<h1>Save</h1>
${waiting > 0 && markup`<p class="problem">Written answers with no mark yet: ${waiting}. They count as 0 in these files.</p>`}
${offer(MARKS_FILE, markup`Your marks and comments. Put it in <code>${report.folder}</code>, and grading again keeps them, on any computer.`)}
${offer('grades.csv', markup`Every mark and note, for a spreadsheet.`)}
${offer('feedback.zip', markup`One page for each student, with no key and no classmate in it. You can also <a href="#feedback">see or print them all</a>.`)}
${offer('moodle.csv', intoMoodle)}
${offer('canvas.csv', markup`In <i>Grades</i>, choose <i>Import</i>.`)}
<p><label>The assignment's maximum grade in Moodle or Canvas: <input id="maximum" type="number" required min="0.01" step="any" value="${marks.maximum ?? TOTAL}"></label>
<span class="aside">The totals in those two files are scaled to it.</span></p>`;
}

/** `name` is one of those that the page offers, other than the marks file. */
export function save(name: string, { rows }: Report, marks: Marks): void {
  const field = document.querySelector<HTMLInputElement>('#maximum');
  const maximum = marks.maximum ?? TOTAL;
  const totals = (): Total[] =>
    rows.map((row) => {
      const { points } = scoreOf(row, marks);
      return {
        student: row.student,
        points: points && Number(((points / TOTAL) * maximum).toFixed(2)),
      };
    });
  const zipOfFeedback = (): Uint8Array => {
    const files = feedbackFiles(rows, marks, document.querySelector('style')?.textContent ?? '');
    return zipSync(Object.fromEntries([...files].map(([path, html]) => [path, strToU8(html)])));
  };
  if (name === 'grades.csv') download(name, gradesCsv(rows, marks));
  else if (name === 'feedback.zip') download(name, zipOfFeedback());
  else if (!field?.reportValidity()) return;
  else if (name === 'moodle.csv') download(name, moodleCsv(totals()));
  else download(name, canvasCsv(totals(), settings.title, maximum));
}
