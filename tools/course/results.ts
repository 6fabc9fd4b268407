// A student's progress in the forms that others read: a line, JUnit's XML, and a table for GitHub.
import type { Progress } from '../../course/exercise.ts';
import { EXERCISES } from '../../course/index.ts';
import { pointsSoFar } from '../../course/points.ts';
import settings from '../../course/settings.ts';
import { answeredLabels, ANSWERS_FILE, questionsOf, readAnswers } from '../../course/written.ts';
import { markup } from './markup.ts';
import type { Project } from './project.ts';
import { listOf } from './words.ts';
import { decode } from './work.ts';

export const isSolved = ({ state }: Progress): boolean => state === 'solved';

/** Each of these takes the progress of every exercise, in order. */
export function summaryOf(all: Progress[], work: Project): string {
  const { files } = work;
  const numbers = all.filter(isSolved).map(({ number }) => number);
  const solved = `${numbers.length} of ${all.length} solved: ${pointsSoFar(numbers)}.${doubtsAbout(numbers, work)}`;
  const questions = EXERCISES.flatMap((it) => questionsOf(it));
  if (!files.has(ANSWERS_FILE) || questions.length === 0) return solved;
  const answers = readAnswers(decode(files.get(ANSWERS_FILE)));
  const labels = answeredLabels(answers);
  const answered = questions.filter(({ label }) => labels.has(label)).length;
  const counts = `${solved}\n${answered} of ${questions.length} questions answered in ${ANSWERS_FILE}.`;
  const held = questions.filter(({ id, label }) => answers.get(id) && !labels.has(label));
  if (held.length === 0) return counts;
  return `${counts}\nWords such as "idk" or "TODO" do not count. Write your best guess under ${listOf(held.map(({ label }) => label))}.`;
}

/** An exercise that was withdrawn, and then set again, holds the finished code and has lost its marker. */
function doubtsAbout(solved: number[], work: Project): string {
  const doubt = (number: number): string =>
    `\nExercise ${number} has lost its @exercise comment. Code that was finished for you earns nothing, so if you did not write it: npm run reset ${number}`;
  const unmarked = solved.filter((number) => work.starters && !work.hasMarker(number));
  return unmarked.map(doubt).join('');
}

export function junitOf(all: Progress[]): string {
  const cases = EXERCISES.map(({ number, title, weight }, at) => {
    const { message, place } = all[at];
    const failure = markup`<failure message="${message.split('\n')[0]}">${place}\n${message}</failure>`;
    return markup`    <testcase classname="exercises" name="${number}. ${title}">
      <properties><property name="weight" value="${weight}"/></properties>${!isSolved(all[at]) && failure}
    </testcase>\n`;
  });
  const counts = markup`tests="${all.length}" failures="${all.length - all.filter(isSolved).length}"`;
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${counts}>
  <testsuite name="${settings.title}" ${counts}>
${cases}  </testsuite>
</testsuites>\n`.text;
}

/** HTML on one line, so that nothing in a message is read as Markdown. */
export function tableOf(all: Progress[]): string {
  const rows = EXERCISES.map(({ number, title }, at) => {
    const result = isSolved(all[at]) ? 'Solved' : `Not solved: ${all[at].message.split('\n')[0]}`;
    return markup`<tr><td>${isSolved(all[at]) ? '✅' : '❌'}</td><td>${number}. ${title}</td><td>${result}</td></tr>`;
  });
  return markup`<table>${rows}</table>\n`.text;
}
