// A student's feedback file. It is made from that student's row alone, so it holds no key and names
// no classmate.
import type { SetExercise } from '../../../../course/exercise.ts';
import { EXERCISES } from '../../../../course/index.ts';
import settings from '../../../../course/settings.ts';
import { markup, type Markup } from '../../markup.ts';
import { exercisesCalled } from '../../words.ts';
import type { Item, Marks, Student } from '../gradebook/marks.ts';
import type { Row } from '../rows.ts';
import { attempt, page, prose, tag, written } from './parts.ts';
import { answerItems, exerciseItem, scoreOf, TOTAL } from './score.ts';

/** In characters. File systems allow 255 bytes. */
const LONGEST_NAME = 50;

/** By file name. */
export function feedbackFiles(rows: Row[], marks: Marks, style: string): Map<string, string> {
  const files = new Map<string, string>();
  const taken = new Set<string>();
  for (const row of rows) {
    const stem = stemOf(row.student);
    let name = `${stem}.html`;
    // Windows and macOS ignore letter case.
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}.html`;
    taken.add(name.toLowerCase());
    files.set(
      name,
      page(`Feedback: ${settings.title}`, style, markup`<main>${feedback(row, marks)}</main>`),
    );
  }
  return files;
}

/** Moodle's "Upload multiple feedback files in a zip" finds a student by this form of name. */
function stemOf({ name, id, platform }: Student): string {
  const plain = (text: string): string =>
    [...text.replace(/[^\p{L}\p{M}\d-]+/gu, ' ').trim()].slice(0, LONGEST_NAME).join('');
  if (platform === 'Moodle') return `${plain(name)}_${id}_assignsubmission_file_feedback`;
  return `${plain(`${name} ${id}`)} feedback`.trim();
}

export function feedback(row: Row, marks: Marks): Markup {
  const { exercises, answers, total, points } = scoreOf(row, marks);
  const notes = [row.problem ?? [], row.notes].flat();
  const waiting = answers.filter((it) => marks.isWaiting(it)).length;
  const parts = markup`Exercises: ${marks.pointsOf(...exercises)}. ${answers.length > 0 && `Written answers: ${marks.pointsOf(...answers)}${waiting > 0 ? `, with ${waiting} not marked yet` : ''}.`}`;
  const hasNews = (exercise: SetExercise): boolean =>
    isBegun(row, exercise) ||
    [exerciseItem(row, exercise), ...answerItems(row, exercise)].some((it) => hasMark(it, marks));
  const rest = EXERCISES.filter(
    (it) => !hasNews(it) && row.results[it.number]?.state === 'not begun',
  );
  return markup`<section class="feedback"><h1>Feedback for ${row.student.name}</h1><p class="aside">${settings.title}</p>
<p><b>${points === undefined ? 'This could not be marked.' : `${points} of ${TOTAL} points.`}</b>
${marks.isByHand(total) ? 'Your teacher has set this total.' : !row.problem && parts}</p>${comment(total, marks)}
${notes.map((note) => markup`<p class="problem">${note}</p>`)}
${rest.length > 0 && markup`<p>You have not begun ${exercisesCalled(rest.map(({ number }) => number))}.</p>`}
${EXERCISES.filter(hasNews).map((exercise) => onExercise(row, exercise, marks))}</section>`;
}

const isBegun = (row: Row, exercise: SetExercise): boolean =>
  Boolean(row.results[exercise.number]?.fingerprint) ||
  answerItems(row, exercise).some(({ text }) => text);
const hasMark = (item: Item, marks: Marks): boolean =>
  marks.isByHand(item) || Boolean(marks.of(item).comment);

function onExercise(row: Row, exercise: SetExercise, marks: Marks): Markup {
  const { number, title, hints } = exercise;
  const [result, item] = [row.results[number], exerciseItem(row, exercise)];
  // A hint is about the idea, and is no help with a syntax error.
  const hint =
    result?.state === 'not solved' &&
    !result.isBroken &&
    markup`<p><b>Hint:</b> ${prose(hints[0])}</p>`;
  const answers = answerItems(row, exercise).map(
    (
      it,
    ) => markup`<p class="aside"><b>${it.label}.</b> ${(it.text || hasMark(it, marks)) && prose(it.question.text)} ${pointsFor(it, marks)}</p>
${written(it.text)}${comment(it, marks)}`,
  );
  return markup`<article><h3>${number}. ${title} ${result && tag(result)} ${pointsFor(item, marks)}</h3>
${comment(item, marks)}${result && attempt(result)}${hint}${answers}</article>`;
}

function pointsFor(item: Item, marks: Marks): Markup | false {
  const words = marks.isWaiting(item)
    ? 'not marked yet'
    : `${marks.pointsOf(item)} of ${item.weight}`;
  return item.weight > 0 && markup`<span class="tag">${words}</span>`;
}

function comment(item: Item, marks: Marks): Markup {
  const text = marks.of(item).comment;
  return markup`${text && markup`<p class="key"><b>Your teacher:</b> ${text}</p>`}`;
}
