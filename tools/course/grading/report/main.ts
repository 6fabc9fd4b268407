// The report's script. It shows the page that the address names.
import { EXERCISES } from '../../../../course/index.ts';
import { markup, type Markup } from '../../markup.ts';
import { Marking } from '../gradebook/marking.ts';
import { MARKS_FILE } from '../gradebook/marks.ts';
import { classPage } from './class-page.ts';
import { feedback } from './feedback.ts';
import { save, savePage } from './save-page.ts';
import { answerItems, scoreOf } from './score.ts';
import { exercisePage, pairPage, studentPage } from './work-pages.ts';
import type { Report } from './write.ts';

const report: Report = JSON.parse(document.getElementById('data')?.textContent ?? '');
const marking = new Marking(report.classId, report.savedMarks);
const { marks } = marking;
const [nav, main] = document.querySelectorAll('nav, main');

function pageAt(address: string): Markup {
  const [name, number] = address.split('-');
  const exercise = EXERCISES.find((it) => it.number === Number(number));
  const [row, pair] = [report.rows[Number(number)], report.pairs[Number(number)]];
  if (name === '#exercise' && exercise) return exercisePage(report, marking, exercise);
  if (name === '#student' && row) return studentPage(report, marking, row);
  if (name === '#pair' && pair) return pairPage(report, pair);
  if (name === '#feedback') return markup`${report.rows.map((it) => feedback(it, marks))}`;
  return name === '#save' ? savePage(report, marks) : classPage(report, marks);
}

function showPage(): void {
  main.innerHTML = pageAt(location.hash).text;
  scrollTo(0, 0);
  showMarks();
}

function showMarks(): void {
  const tab = (address: string, label: string | number, title = '', isWaiting = false): Markup => {
    const isCurrent = address === (location.hash || '#class');
    return markup`<a href="${address}" aria-current="${String(isCurrent)}" title="${title}" class="${isWaiting && 'waiting'}">${label}</a>`;
  };
  let waiting = 0;
  const tabs = EXERCISES.map((exercise) => {
    const answers = report.rows.flatMap((row) => answerItems(row, exercise));
    const { length } = answers.filter((it) => marks.isWaiting(it));
    waiting += length;
    return tab(`#exercise-${exercise.number}`, exercise.number, exercise.title, length > 0);
  });
  const toDo = waiting > 0 && markup`<b class="waiting">Answers to mark: ${waiting}.</b> `;
  nav.innerHTML =
    markup`${tab('#class', 'The class')}${tabs}${tab('#save', 'Save')}<span>${toDo}${marking.status()}</span>`.text;
  // A student's total follows the other marks.
  const row = report.rows.find((_, at) => location.hash === `#student-${at}`);
  marking.fill(row ? [scoreOf(row, marks).total] : []);
}

marking.onChange = showMarks;
addEventListener('hashchange', showPage);
main.addEventListener('input', ({ target }) => {
  const { id, validity, valueAsNumber } = target as HTMLInputElement;
  if (id === 'maximum' && validity.valid) marking.setMaximum(valueAsNumber);
});
main.addEventListener('click', ({ target }) => {
  const { file } = (target as HTMLElement).dataset;
  if (file === MARKS_FILE) marking.save();
  else if (file) save(file, report, marks);
});
showPage();
