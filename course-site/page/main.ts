// Where the page starts. It joins the lesson, the editor, the check and the game.
import { EXERCISES } from '../../course/index.ts';
import settings from '../../course/settings.ts';
import { element } from '../../src/debug/dom.ts';
import type { Point } from '../../src/engine/index.ts';
import { listOf } from '../../tools/course/words.ts';
import { POST } from '../assemble.ts';
import { attemptAt, check, holdCulprit, isFresh, isHeld, isSolved } from './checker.ts';
import { isTouched, resultOf } from './checker.ts';
import { offerEarlier } from './earlier.ts';
import { Editor } from './editor.ts';
import { GameView } from './game.ts';
import { followAnswers, goToQuestions, revealHint, showLesson } from './lesson.ts';
import { Reader } from './reader.ts';
import { assembler, byId, notify, site, storage } from './shell.ts';
import { askForName } from './signature.ts';
import { nextUnsolved, showPrinted, showStanding } from './standing.ts';
import { clashesWith, downloadWork, readWork } from './transfer.ts';
import { lookForWork, replaceCode, takeIn } from './work.ts';
import './page.css';
import './lesson.css';
import './code.css';

/** A pause in typing that is this long starts the check. */
const PAUSE_MS = 350;

let exercise = nextUnsolved() ?? EXERCISES[0];
let lessonId = '';
let pause: ReturnType<typeof setTimeout> | undefined;
const editor = new Editor();
const reader = new Reader(() => attemptAt(exercise.number).codes);
const game = new GameView();

/** Opens what the address names, and otherwise the first unsolved exercise. */
function route(): void {
  const wanted = site.lessons.find(({ id }) => `#${id}` === location.hash);
  const id = wanted?.id ?? String(nextUnsolved()?.number ?? 'end');
  const lesson = site.lessons.find((it) => it.id === id) ?? site.lessons[0];
  const left = exercise.number;
  exercise = EXERCISES.find(({ number }) => String(number) === id) ?? exercise;
  lessonId = id;
  document.title = `${lesson.title} · ${settings.title}`;
  showLesson(lesson, exercise);
  reader.close();
  editor.show(exercise.number);
  game.show(exercise);
  showPrinted('check', []);
  refresh();
  if (isTouched(left) && !isFresh(left)) void checkNow(left);
  if (!isHeld(exercise.number)) void checkNow();
}

function refresh(): void {
  editor.follow();
  followAnswers();
  showStanding(exercise, lessonId);
  game.update();
}

/** `isAskedFor` also gives the game another try with code that stopped it. */
async function checkNow(number = exercise.number, isAskedFor = false): Promise<void> {
  if (number === exercise.number) clearTimeout(pause);
  await check(number).catch((error: Error) =>
    notify('check', `The check failed: ${error.message}`),
  );
  if (number === exercise.number) showPrinted('check', resultOf(number)?.printed ?? []);
  if (isAskedFor) game.update(true);
  refresh();
}

/** Results are out of date after a zip is opened, or the site is published again. */
async function checkStale(): Promise<void> {
  for (const { number } of EXERCISES) {
    const isBegun = isTouched(number) || isSolved(number);
    if (isBegun && !isFresh(number) && !isHeld(number)) await checkNow(number);
  }
}

/** Shows and checks code that did not come by typing. */
function followReplacement(): void {
  reader.close();
  refresh();
  editor.focus();
  void checkNow();
}

/** `foot` is where it meets the ground. */
function placePost(foot: Point): void {
  const [x, y] = [foot.x - POST.width / 2, foot.y - POST.height].map(Math.round);
  storage.set('post', { x, y });
  refresh();
  void checkNow(POST.exercise);
}

/** Opens a link such as #src/main.ts:7, whose line is the handout's. */
function openSource(event: MouseEvent): void {
  const href = (event.target as Element).closest('a[href^="#"][href*="/"]')?.getAttribute('href');
  if (!href) return;
  event.preventDefault();
  const [path, line] = href.slice(1).split(':');
  const own = assembler.slotOf(exercise.number);
  const wanted = Number(line) || (path === own.file ? own.line : 1);
  void reader.open(path, assembler.line(path, wanted, reader.codes()));
}

async function download(mustAsk = !storage.get('student')): Promise<void> {
  const button = byId('download');
  if (button.ariaBusy || (mustAsk && !(await askForName()))) return;
  button.ariaBusy = 'true';
  try {
    await downloadWork();
    refresh();
    const progress = byId('progress').textContent;
    const text = `The work of ${storage.get('student')?.name} is in submission.zip, among your downloads: ${progress}.`;
    const rename = element('button', { onclick: () => download(true) }, 'Change the name');
    notify('zip', text, 'good', rename);
  } catch (error) {
    notify('zip', `The zip could not be made: ${(error as Error).message}`);
  }
  button.ariaBusy = null;
}

async function openZip(zip: File): Promise<void> {
  try {
    const work = await readWork(zip);
    const clashes = clashesWith(work);
    const question = `The zip has other work than this page for ${listOf(clashes)}. Use the zip's?`;
    if (clashes.length > 0 && !confirm(question)) return;
    takeIn(work);
    // It may hold an answer to an earlier wording of a question.
    route();
    // Its result also depends on the map, which may be all that has changed.
    if (site.slots.some(({ number }) => number === POST.exercise)) await checkNow(POST.exercise);
    await checkStale();
    notify('zip', `Opened ${zip.name}: ${byId('progress').textContent}.`, 'good');
  } catch (error) {
    notify(
      'zip',
      `${zip.name} was not opened, and your work is as it was. ${(error as Error).message}`,
    );
  }
}

editor.onEdit = () => {
  // A reload stays on this exercise, even once it is solved.
  if (!location.hash) history.replaceState(null, '', `#${lessonId}`);
  showStanding(exercise, lessonId);
  clearTimeout(pause);
  pause = setTimeout(() => void checkNow(), PAUSE_MS);
};
editor.onOpen = (file, line) => void reader.open(file, line);
game.onPrint = (lines) => showPrinted('game', lines);
game.onClick = placePost;

const showOwnLesson = (): void => {
  if (lessonId === String(exercise.number)) return;
  history.pushState(null, '', `#${exercise.number}`);
  route();
};
const showEditor = (): void => {
  reader.close();
  editor.focus();
};
const CLICKS: Record<string, () => unknown> = {
  'to-editor': showEditor,
  'to-game': () => game.focus(),
  'to-questions': () => (showOwnLesson(), goToQuestions()),
  mine: showEditor,
  engine() {
    const { file, line } = assembler.slotOf(exercise.number);
    void reader.open(file, assembler.line(file, line, reader.codes()));
  },
  hint: () => (showOwnLesson(), revealHint(exercise)),
  reset() {
    replaceCode(exercise.number, assembler.slotOf(exercise.number).starter);
    followReplacement();
  },
  earlier: () => offerEarlier(exercise, followReplacement),
  check: () => checkNow(exercise.number, true),
  beside: () => game.player && placePost({ x: game.player.x + 2 * POST.width, y: game.player.y }),
  open: () => byId('zip').click(),
  download: () => download(),
};
addEventListener('click', (event) => {
  const button = (event.target as Element).closest('button');
  if (button) CLICKS[button.id]?.();
  else openSource(event);
});
addEventListener('keydown', (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.key.toLowerCase() !== 's') return;
  event.preventDefault();
  if (!event.repeat) void checkNow(exercise.number, true);
});
addEventListener('hashchange', () => {
  route();
  if (lessonId === String(exercise.number)) editor.focus();
});
byId('lesson').addEventListener('input', () => showStanding(exercise, lessonId));
addEventListener('beforeunload', (event) => storage.hasUnsavedWork && event.preventDefault());
byId('zip').onchange = ({ target }) => {
  const input = target as HTMLInputElement;
  if (input.files?.[0]) void openZip(input.files[0]);
  input.value = '';
};

storage.onFailure = () => {
  const remedy = 'Use "Download my work" before you close this page, and "Open a zip" next time.';
  notify(
    'storage',
    `This browser is not keeping your work: its storage is blocked or full. ${remedy}`,
  );
};
storage.set('probe', Date.now());
storage.watch(refresh);

byId('not-started').remove();
document.querySelector('h1')?.append(settings.title);
lookForWork(() => {
  route();
  void checkStale();
});
void holdCulprit().then(() => {
  route();
  editor.focus();
  return checkStale();
});
