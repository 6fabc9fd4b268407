// The gallery's script. It shows the student that the address names: the work, and the rubric beside it.
import { Player } from '../../../../course-site/player/player.ts';
import { element } from '../../../../src/debug/dom.ts';
import { markup, trusted, type Markup } from '../../markup.ts';
import { canvasCsv, moodleCsv } from '../gradebook/csv.ts';
import { download, Marking } from '../gradebook/marking.ts';
import { MARKS_FILE } from '../gradebook/marks.ts';
import { page, prose } from '../report/parts.ts';
import { commentOn, CSV_FILE, itemOf, outOf, projectsCsv, totalOf } from './score.ts';
import type { Criterion, Exhibit, Gallery, Game } from './score.ts';
import './gallery.css';

const TABS = ['game', 'page', 'source'];
const MOST_PRINTED = 4000;
const PAGE_STYLE =
  'body { margin: 16px 24px; font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere } img { max-width: 100% } td, th { padding: 2px 12px }';

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const gallery: Gallery = JSON.parse(byId('data').textContent);
const { rubric, exhibits } = gallery;
const marking = new Marking(gallery.classId, gallery.savedMarks);
const { marks } = marking;
const player = new Player(byId('game'));
let shown = exhibits[0];
let game: Game | undefined;

/** A page that is opened as a file cannot fetch, but it can run a script. Only we wrote that one. */
function load(src: string): Promise<Game | undefined> {
  const script = document.head.appendChild(element('script', { src }));
  return new Promise((resolve) => {
    script.onload = script.onerror = () => {
      script.remove();
      resolve(Reflect.get(script, 'game'));
    };
  });
}

async function showStudent(): Promise<void> {
  const at = Math.min(Number(location.hash.slice('#'.length)) || 0, exhibits.length - 1);
  const exhibit = (shown = exhibits[at]);
  const { student, title, script, problem } = exhibit;
  byId('tabs').children[0].textContent = [student.name, title].filter(Boolean).join(': ');
  const next = exhibits[at + 1] && markup`<a href="#${at + 1}">Next student</a>`;
  byId('rubric').innerHTML =
    markup`${rubric.map((it) => rubricLine(exhibit, it))}<footer><b id="total"></b>${next}</footer>`.text;
  showMarks();
  showWork(undefined, [problem, ...student.remarks]);
  if (!script) return;
  const loaded = await load(script);
  const missing = !loaded && `${script} is missing. Keep that folder beside this page.`;
  if (shown === exhibit) showWork(loaded, [problem, missing, ...student.remarks]);
}

function rubricLine(exhibit: Exhibit, criterion: Criterion): Markup {
  const [best, ...others] = criterion.levels;
  const levels = others.map(({ title, text }) => markup`<p><b>${title}:</b> ${prose(text)}</p>`);
  return markup`<article><details><summary><b>${criterion.name}.</b> ${prose(best?.text ?? '')}</summary>${levels}</details>
${marking.fields(itemOf(exhibit, criterion), criterion.name)}</article>`;
}

function showWork(work: Game | undefined, problems: (string | false | undefined)[]): void {
  game = work;
  byId('problems').innerHTML =
    markup`${problems.map((it) => it && markup`<p class="problem">${it}</p>`)}`.text;
  const report = work?.report ? trusted(work.report) : markup`<p>No page was handed in.</p>`;
  (byId('page') as HTMLIFrameElement).srcdoc = page('Page', PAGE_STYLE, report);
  const files = Object.entries(work?.sources ?? {}).map(
    ([path, code]) =>
      markup`<details ${path.startsWith('src/game/') && 'open'}><summary>${path}</summary><pre>${code.split('\n').map((line) => markup`<span>${line}\n</span>`)}</pre></details>`,
  );
  byId('source').innerHTML = markup`${files}`.text;
  player.memory = {};
  play();
}

function play(): void {
  player.stop();
  byId('printed').textContent = '';
  if (!game?.main) return;
  const bytesOf = (base64: string): Uint8Array =>
    Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
  const files = new Map(Object.entries(game.files).map(([path, it]) => [path, bytesOf(it)]));
  player.memory.place = undefined;
  player.play(gallery.player, { modules: { main: game.main }, files });
}

function showTab(wanted: string): void {
  for (const tab of TABS) byId(tab).hidden = tab !== wanted;
  for (const button of document.querySelectorAll<HTMLElement>('[data-tab]')) {
    button.ariaPressed = String(button.dataset.tab === wanted);
  }
}

function showMarks(): void {
  const totals = exhibits.map((it) => totalOf(it, rubric, marks));
  const rows = exhibits.map((exhibit, at) => {
    const { student, title, problem } = exhibit;
    const about = markup`<small class="${problem && 'not-solved'}">${problem ? 'Does not play' : title}</small>`;
    return markup`<li><a href="#${at}" aria-current="${String(exhibit === shown)}"><span>${student.name}</span><b>${totals[at]}</b>${about}</a></li>`;
  });
  byId('students').innerHTML = markup`${rows}`.text;
  const total = totalOf(shown, rubric, marks);
  byId('total').textContent =
    total === undefined ? 'No total until every line is marked' : `${total} of ${outOf(rubric)}`;
  const marked = totals.filter((it) => it !== undefined).length;
  byId('status').textContent = `Marked: ${marked} of ${exhibits.length}. ${marking.status()}`;
  marking.fill();
}

function save(name: string): void {
  if (document.querySelector<HTMLInputElement>('#rubric input:invalid')?.reportValidity() === false)
    return;
  const totals = exhibits.map((it) => ({
    student: it.student,
    points: totalOf(it, rubric, marks),
    comment: commentOn(it, rubric, marks),
  }));
  if (name === MARKS_FILE) marking.save();
  else if (name === CSV_FILE) download(name, projectsCsv(exhibits, rubric, marks));
  else if (name === 'moodle.csv') download(name, moodleCsv(totals));
  else download(name, canvasCsv(totals, 'Final project', outOf(rubric)));
}

player.onPrint = ({ text }) => {
  const printed = byId('printed');
  printed.textContent = `${printed.textContent}${text}\n`.slice(-MOST_PRINTED);
  printed.scrollTop = printed.scrollHeight;
};
marking.onChange = showMarks;
addEventListener('hashchange', () => void showStudent());
addEventListener('click', ({ target }) => {
  const { id, dataset } = target as HTMLElement;
  if (dataset.file) save(dataset.file);
  if (dataset.tab) showTab(dataset.tab);
  if (id !== 'restart') return;
  showTab('game');
  play();
});
showTab('game');
void showStudent();
