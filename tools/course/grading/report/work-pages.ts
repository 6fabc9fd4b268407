// The report's pages that show students' work: by exercise, by student, and two side by side.
import type { SetExercise } from '../../../../course/exercise.ts';
import { EXERCISES } from '../../../../course/index.ts';
import { inPoints } from '../../../../course/points.ts';
import { isAnswer, wordingsOf, type Question } from '../../../../course/written.ts';
import { markup, type Markup } from '../../markup.ts';
import type { Marking } from '../gradebook/marking.ts';
import type { Pair } from '../likeness.ts';
import type { Row } from '../rows.ts';
import { labelOf, nameLink, nameLinks } from './class-page.ts';
import { attempt, codeBlock, prose, tag, written } from './parts.ts';
import { answerItems, exerciseItem, scoreOf, type Labelled } from './score.ts';
import type { Report } from './write.ts';

const fieldsFor = (marking: Marking, { student }: Row, item: Labelled): Markup =>
  marking.fields(item, `${item.label} of ${student.name}`);

const asked = ({ label, text, isLatest }: Question): Markup =>
  markup`<b>${label}${!isLatest && ', as it was worded earlier'}.</b> ${prose(text)}`;

export function exercisePage(report: Report, marking: Marking, exercise: SetExercise): Markup {
  const { number, title, task, weight } = exercise;
  const codeOf = (state: string): Markup[] =>
    report.rows.flatMap((row) => {
      const result = row.results[number];
      if (result?.state !== state) return [];
      return markup`<article class="row"><h3>${nameLink(report, row)}</h3><div>${attempt(result)}${fieldsFor(marking, row, exerciseItem(row, exercise))}</div></article>`;
    });
  const [wrong, right] = [codeOf('not solved'), codeOf('solved')];
  const rest = report.rows.filter(({ results }) => results[number]?.state === 'not begun');
  return markup`<h1>${number}. ${title} <span class="tag">${inPoints(weight)}</span></h1><p>${prose(task)}</p>
<details><summary>Our code</summary>${codeBlock(report.keys[number].code)}</details>
${wrong.length > 0 && markup`<details><summary>Not solved by ${wrong.length} of ${report.rows.length}</summary>${wrong}</details>`}
${right.length > 0 && markup`<details><summary>Solved by ${right.length} of ${report.rows.length}</summary>${right}</details>`}
${rest.length > 0 && markup`<details><summary>Not begun by ${rest.length} of ${report.rows.length}</summary><p>${nameLinks(report, rest)}</p></details>`}
${wordingsOf(exercise).map((question) => questionPart(report, marking, exercise, question))}`;
}

/** Everyone's answers to one wording of a question, under its key. */
function questionPart(
  report: Report,
  marking: Marking,
  exercise: SetExercise,
  question: Question,
): Markup {
  const all = report.rows.flatMap((row) =>
    answerItems(row, exercise).flatMap((item) =>
      item.question.id === question.id ? { row, item } : [],
    ),
  );
  if (all.length === 0) return markup``;
  const answers = all
    .filter(({ item }) => isAnswer(item.text))
    .map(
      ({ row, item }) =>
        markup`<article class="row"><h3>${nameLink(report, row)}</h3><div>${written(item.text)}${fieldsFor(marking, row, item)}</div></article>`,
    );
  const key = report.keys[exercise.number].answers[question.id];
  return markup`<section><header><p>${asked(question)}</p>${key && markup`<p class="key"><b>Key:</b> ${prose(key)}</p>`}</header>
${answers}<p class="aside">Answered by ${answers.length} of ${all.length}.</p></section>`;
}

export function studentPage(report: Report, marking: Marking, row: Row): Markup {
  const { name, id, submission, remarks } = row.student;
  const notes = [row.problem ?? [], remarks, row.notes].flat();
  const exercises = EXERCISES.map((exercise) => {
    const { number, title } = exercise;
    const result = row.results[number];
    const answers = answerItems(row, exercise)
      .filter((item) => item.text || marking.marks.isByHand(item))
      .map(
        (item) =>
          markup`<p class="aside">${asked(item.question)}</p>${written(item.text)}${fieldsFor(marking, row, item)}`,
      );
    return markup`<article><h3><a href="#exercise-${number}">${number}. ${title}</a> ${result && tag(result)}</h3>
${result && attempt(result)}${fieldsFor(marking, row, exerciseItem(row, exercise))}${answers}</article>`;
  });
  const next = report.rows[report.rows.indexOf(row) + 1];
  return markup`<h1>${name}</h1><p class="aside">${id && `Id ${id}. `}From ${submission}. ${next && markup`Next: ${nameLink(report, next)}`}</p>
${notes.map((note) => markup`<p class="problem">${note}</p>`)}
<h3>Total</h3>${fieldsFor(marking, row, scoreOf(row, marking.marks).total)}${exercises}`;
}

export function pairPage(report: Report, { first, second, parts }: Pair): Markup {
  const sides = [report.rows[first], second === undefined ? undefined : report.rows[second]];
  const workOf = (row: Row | undefined, id: string): Markup => {
    const number = parseInt(id);
    const key = report.keys[number];
    if (id === String(number)) return codeBlock((row ? row.results[number] : key)?.code ?? '');
    return written((row ? row.answers[id]?.text : key.answers[id]) ?? '');
  };
  const side = (row: Row | undefined, id: string): Markup =>
    markup`<div><h3>${row ? nameLink(report, row) : 'Our solutions'}</h3>${workOf(row, id)}</div>`;
  const both = parts.map(
    (id) =>
      markup`<article><h2>In ${labelOf(id)}</h2><div class="sides">${sides.map((row) => side(row, id))}</div></article>`,
  );
  return markup`<h1>Work that is alike</h1>${both}`;
}
