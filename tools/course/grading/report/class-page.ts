// The report's first page: the marks at a glance, and what the teacher should look at.
import { EXERCISES } from '../../../../course/index.ts';
import settings from '../../../../course/settings.ts';
import { isAnswer } from '../../../../course/written.ts';
import { markup, type Markup } from '../../markup.ts';
import type { Marks } from '../gradebook/marks.ts';
import { groupBy } from '../group-by.ts';
import type { Row } from '../rows.ts';
import { listOf } from '../../words.ts';
import { classOf, prose } from './parts.ts';
import { scoreOf, teachersNotes, TOTAL } from './score.ts';
import type { Report } from './write.ts';

const SIGNS = { solved: '✓', 'not solved': '✗', 'not begun': '·', 'not in this copy': '' };
const MOST_SHOWN = { failures: 8, pairs: 10 };

export const nameLink = ({ rows }: Report, row: Row): Markup =>
  markup`<a href="#student-${rows.indexOf(row)}">${row.student.name}</a>`;

export const nameLinks = (report: Report, rows: Row[]): Markup[] =>
  rows.map((row, at) => markup`${at > 0 && ', '}${nameLink(report, row)}`);

export function classPage(report: Report, marks: Marks): Markup {
  return markup`<h1>${settings.title}</h1>
<p>Click a number to mark everyone's answers to that exercise, or a name to see one student's work.</p>
${table(report, marks)}${notes(report, marks)}${failures(report)}${likeness(report)}`;
}

function table(report: Report, marks: Marks): Markup {
  const { rows } = report;
  const heads = EXERCISES.map(
    ({ number, title }) =>
      markup`<th title="${title}"><a href="#exercise-${number}">${number}</a></th>`,
  );
  const lines = rows.map(
    (row) =>
      markup`<tr><th>${nameLink(report, row)}</th><td>${row.student.id}</td>${cells(row, marks)}</tr>\n`,
  );
  const solvers = EXERCISES.map(
    ({ number }) =>
      markup`<td>${rows.filter(({ results }) => results[number]?.state === 'solved').length}</td>`,
  );
  return markup`<div class="wide"><table>
<thead><tr><th>Student</th><th>Id</th>${heads}<th>Answers marked</th><th>Total of ${TOTAL}</th></tr></thead>
<tbody>${lines}</tbody><tfoot><tr><th colspan="2">Solved, of ${rows.length} students</th>${solvers}<td></td><td></td></tr></tfoot></table></div>
<p class="aside">✓ solved, ✗ not solved, · not begun, blank: not in that copy. Points that you have set are <span class="by-hand">yellow</span>.</p>`;
}

function cells(row: Row, marks: Marks): Markup {
  const { exercises, answers, total, points } = scoreOf(row, marks);
  const last = markup`<td class="${marks.isByHand(total) && 'by-hand'}"><b>${points}</b></td>`;
  if (row.problem) {
    return markup`<td class="not-solved" colspan="${EXERCISES.length + 1}">Could not be marked: see the notes</td>${last}`;
  }
  const signs = EXERCISES.map(({ number }, at) => {
    const [result, item] = [row.results[number], exercises[at]];
    if (!result || marks.isByHand(item))
      return markup`<td class="by-hand">${marks.pointsOf(item)}</td>`;
    return markup`<td class="${classOf(result)}" title="${result.state}">${SIGNS[result.state]}</td>`;
  });
  const given = answers.filter(({ text }) => isAnswer(text));
  const marked = given.filter((it) => marks.isByHand(it));
  return markup`${signs}<td>${given.length > 0 && `${marked.length} of ${given.length}`}</td>${last}`;
}

/** A note that several students share stands once. */
function notes(report: Report, marks: Marks): Markup {
  const all = report.rows.flatMap((row) =>
    teachersNotes(row, marks).map((note) => ({ row, note })),
  );
  const items = [...groupBy(all, ({ note }) => note)].map(([note, some]) => {
    const isEveryone = some.length > 1 && some.length === report.rows.length;
    const who = isEveryone
      ? 'Everyone'
      : nameLinks(
          report,
          some.map(({ row }) => row),
        );
    return markup`<li>${who}: ${note}</li>`;
  });
  return listed('Notes', items);
}

function failures(report: Report): Markup {
  const all = report.rows.flatMap((row) =>
    EXERCISES.flatMap(({ number }) => {
      const [line] = (row.results[number]?.message ?? '').split('\n');
      return line ? { row, number, line } : [];
    }),
  );
  // The same slip on another line, or with other figures, is the same failure.
  const kinds = groupBy(all, ({ number, line }) => `${number} ${line.replace(/-?[\d.]+/g, '')}`);
  const shared = [...kinds.values()].filter(({ length }) => length > 1);
  const items = shared
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_SHOWN.failures)
    .map(
      ({ 0: { number, line }, length }) =>
        markup`<li><a href="#exercise-${number}">${length} students in exercise ${number}</a>: ${prose(line)}</li>`,
    );
  return listed('Failures that several students share', items);
}

function likeness({ pairs, rows }: Report): Markup {
  const items = pairs.map(({ first, second, parts }, at) => {
    const other = second === undefined ? 'our solutions' : rows[second].student.name;
    return markup`<li><a href="#pair-${at}">${rows[first].student.name} and ${other}</a>: ${listOf(parts.map(labelOf))}</li>`;
  });
  const rest = items.splice(MOST_SHOWN.pairs);
  return markup`${listed('Work that is alike', items)}
${rest.length > 0 && markup`<details><summary>${rest.length} weaker pairs</summary><ul>${rest}</ul></details>`}
${items.length > 0 && markup`<p class="aside">Other names, comments or layout do not hide a copy. Honest work can be alike, so read it yourself. It changes no mark.</p>`}`;
}

/** From "4" to "exercise 4", and from "4b-2" to "question 4b". */
export const labelOf = (id: string): string =>
  /^\d+$/.test(id) ? `exercise ${id}` : `question ${id.split('-')[0]}`;

function listed(title: string, items: Markup[]): Markup {
  return markup`${items.length > 0 && markup`<h2>${title}</h2><ul>${items}</ul>`}`;
}
