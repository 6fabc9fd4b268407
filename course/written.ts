// The written questions (1a, 1b, 2a and so on), and ANSWERS.md, in which a student answers them.
import type { Exercise, Settings } from './exercise.ts';
import { ALL_EXERCISES } from './index.ts';
import settings from './settings.ts';

export const ANSWERS_FILE = 'ANSWERS.md';

/** One wording of a question. An answer always stays with the wording that it was written for. */
export interface Question {
  /** What its answer is stored under: "4b" for the first wording, and "4b-2" for the second. */
  id: string;
  /** What people call it: "4b". */
  label: string;
  letter: Letter;
  /** Which wording it is, counted from 0. */
  wording: number;
  text: string;
  isLatest: boolean;
  weight: number;
}

type Letter = (typeof LETTERS)[number];

const LETTERS = ['a', 'b'] as const;
const INTRODUCTION = `# My answers

Write two or three sentences under each question, and leave the headings and the questions as they are.
Question a asks for a prediction: write it down before you try it. Question b asks you to explain a
wrong answer.
`;
const HEADING = /^[ \t]*#+[ \t]*(\d+)[ \t]*([ab])\b[.:)]?/gim;
const EXACT_HEADING = /^##+ (\d+[ab])[ \t]*$/gm;
/** What people write to hold the place of an answer, once all but its letters and digits are gone. */
const PLACEHOLDER =
  /^(idk|i?(do?nt|donot)know|dunno|(ihave)?no(idea|clue)|(im)?notsure|todo|tb[acd]|na|skip(ped)?|later|sorry|x{3}|(your|my)?answer(here)?)*$/;

const { questions: chosen = 'all', pointsPerQuestion = 0 } = settings as Settings;
const isAsked = (label: string): boolean => chosen === 'all' || chosen.includes(label);

/** Every wording of both questions, asked or not, with the oldest first. */
export function wordingsOf(exercise: Exercise & { weight?: number }): Question[] {
  return LETTERS.flatMap((letter, at) => {
    const label = `${exercise.number}${letter}`;
    const texts = [...(exercise.earlierQuestions?.[letter] ?? []), exercise.questions[at]];
    const weight = isAsked(label) && exercise.weight !== 0 ? pointsPerQuestion : 0;
    return texts.map((text, wording) => {
      const id = wording === 0 ? label : `${label}-${wording + 1}`;
      return { id, label, letter, wording, text, isLatest: wording === texts.length - 1, weight };
    });
  });
}

export const ALL_QUESTIONS: readonly Question[] = ALL_EXERCISES.flatMap(wordingsOf);

/**
 * The questions that the teacher asks. A student who has written under an earlier wording, or under
 * a question that is no longer asked, keeps that question.
 */
export function questionsOf(
  exercise: Exercise,
  hasText: (id: string) => boolean = () => false,
): Question[] {
  const wordings = wordingsOf(exercise);
  const begun = wordings.filter(({ id }) => hasText(id)).map(({ label }) => label);
  return wordings.filter(({ id, label, isLatest }) =>
    begun.includes(label) ? hasText(id) : isLatest && isAsked(label),
  );
}

/** False for "idk", "?", "TODO" and the like. */
export function isAnswer(text = ''): boolean {
  return !PLACEHOLDER.test(text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ''));
}

/** The labels of the questions that have a real answer. */
export function answeredLabels(answers: ReadonlyMap<string, string>): Set<string> {
  const answered = ALL_QUESTIONS.filter(({ id }) => isAnswer(answers.get(id)));
  return new Set(answered.map(({ label }) => label));
}

/** `answers` is by id. */
export function writeAnswers(
  exercises: readonly Exercise[],
  answers: ReadonlyMap<string, string> = new Map(),
): string {
  const answerTo = (id: string): string => answers.get(id)?.trim() ?? '';
  const questions = exercises.flatMap((it) => questionsOf(it, (id) => answerTo(id) !== ''));
  return INTRODUCTION + questions.map((it) => sectionOf(it, answerTo(it.id))).join('');
}

/** The text to add to a student's file, for the questions that were set after it was handed out. */
export function missingSections(markdown: string, exercises: readonly Exercise[]): string {
  const labels = sectionsIn(markdown).map(({ label }) => label);
  const missing = exercises
    .flatMap((it) => questionsOf(it))
    .filter((it) => !labels.includes(it.label));
  return missing.map((question) => sectionOf(question, '')).join('');
}

function sectionOf({ label, text }: Question, answer: string): string {
  // Markdown's backslash keeps a line of the answer from being read as a heading.
  const escaped = answer.replace(/^(?=\\*[ \t]*#)/gm, '\\');
  return `\n## ${label}\n\n> ${text}\n${answer && `\n${escaped}\n`}`;
}

/** By id. Questions with nothing under them are left out. */
export function readAnswers(markdown: string): Map<string, string> {
  const isQuoted = (question: Question, text: string): boolean => quoteOf(question).test(text);
  const isNewFile = ALL_QUESTIONS.some((it) => it.wording > 0 && isQuoted(it, markdown));
  const answers = new Map<string, string>();
  for (const { label, body } of sectionsIn(markdown)) {
    const wordings = ALL_QUESTIONS.filter((it) => it.label === label);
    // If the student has deleted the question, the rest of the file tells which wording it had.
    const question = wordings.find((it) => isQuoted(it, body)) ?? wordings.at(isNewFile ? -1 : 0);
    if (!question) continue;
    // An editor may have carried the question's ">" on into the answer.
    const answer = body
      .replace(quoteOf(question), (_, carried: string) => carried.replace(/^> ?/gm, ''))
      .replace(/^\\(?=\\*[ \t]*#)/gm, '');
    const whole = `${answers.get(question.id) ?? ''}\n${answer.trim()}`.trim();
    if (whole) answers.set(question.id, whole);
  }
  return answers;
}

/** A line such as "#1 a" is a heading only if the file has lost the exact one, "## 1a". */
function sectionsIn(markdown: string): { label: string; body: string }[] {
  const exact = [...markdown.matchAll(EXACT_HEADING)];
  const [places, labels] = [
    new Set(exact.map((it) => it.index)),
    new Set(exact.map((it) => it[1])),
  ];
  const labelOf = ([, number, letter]: RegExpExecArray): string => number + letter.toLowerCase();
  const headings = [...markdown.matchAll(HEADING)].filter(
    (it) => places.has(it.index) || !labels.has(labelOf(it)),
  );
  return headings.map((heading, at) => ({
    label: labelOf(heading),
    body: markdown.slice(heading.index + heading[0].length, headings[at + 1]?.index),
  }));
}

/**
 * Finds a question by its words, however an editor has wrapped it or changed its quotation marks.
 * The group is the rest of its block quote.
 */
function quoteOf({ text }: Question): RegExp {
  const words = text.match(/[\p{L}\d]+/gu) ?? [];
  const question = words.join('[^\\p{L}\\d]+');
  return new RegExp(`^[^\\p{L}\\d\\n]*${question}[^\\p{L}\\d\\s]*(.*(?:\\n>.*)*)`, 'mu');
}
