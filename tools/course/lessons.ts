// TODO.md as a list of sections, from which a handout takes its own. It uses nothing of Node.
import { marked, type Token } from 'marked';
import type { Exercise, SetExercise } from '../../course/exercise.ts';
import { inPoints } from '../../course/points.ts';
import { ANSWERS_FILE, questionsOf } from '../../course/written.ts';
import { listOf } from './words.ts';

export interface Section {
  /** 1 to 3. A deeper heading starts no section. */
  depth: number;
  title: string;
  /** From a title such as "7. Visit only the visible cells". */
  exercise?: number;
  /** From a comment in it: `<!-- only: main -->` is not for handouts, and `local` needs a terminal. */
  only?: 'main' | 'local';
  /** With its heading. */
  markdown: string;
}

/** A link to `file.ts#:~:text=name%28` leads to a call, on whichever line that is today. */
const BY_TEXT = '#:~:text=';

export function sectionsOf(markdown: string): Section[] {
  const sections: Section[] = [];
  for (const token of marked.lexer(markdown)) {
    if (token.type === 'heading' && token.depth <= 3) {
      const exercise = (token.depth === 3 && parseInt(token.text)) || undefined;
      sections.push({ depth: token.depth, title: token.text, exercise, markdown: '' });
    }
    if (sections.length === 0) sections.push({ depth: 1, title: '', markdown: '' });
    const section = sections[sections.length - 1];
    const only = (['main', 'local'] as const).find(
      (it) => token.raw.trim() === `<!-- only: ${it} -->`,
    );
    section.only ??= only;
    section.markdown += token.raw;
  }
  return sections;
}

/** A handout's TODO.md. `read` gives the text of one of the handout's files. */
export function lessonsFor(
  markdown: string,
  exercises: readonly (Exercise | SetExercise)[],
  read: (path: string) => string,
): string {
  const all = sectionsOf(markdown);
  const isSet = ({ exercise }: Section): boolean => exercises.some((it) => it.number === exercise);
  const kept = all.filter((section, at) => {
    if (section.exercise) return isSet(section);
    const end = all.findIndex(({ depth }, later) => later > at && depth <= 2);
    const inside = all.slice(at + 1, end < 0 ? undefined : end).filter(({ exercise }) => exercise);
    return section.only !== 'main' && (inside.length === 0 || inside.some(isSet));
  });
  return kept
    .map((section) => {
      const text = withLineNumbers(section.markdown, read);
      const exercise = exercises.find(({ number }) => number === section.exercise);
      return exercise ? `${[text.trimEnd(), ...whatCounts(exercise)].join('\n')}\n\n` : text;
    })
    .join('');
}

/** The sentences that end a lesson's last paragraph. They follow the teacher's settings. */
function whatCounts(exercise: Exercise | SetExercise): string[] {
  const sentences =
    'weight' in exercise ? [`The exercise earns ${inPoints(exercise.weight)}.`] : [];
  const questions = questionsOf(exercise).map(
    ({ label, weight }) => `${label} (${inPoints(weight)})`,
  );
  if (questions.length > 0) sentences.push(`Then answer ${listOf(questions)} in ${ANSWERS_FILE}.`);
  return sentences;
}

export function linksIn(markdown: string): string[] {
  const links: string[] = [];
  void marked.walkTokens(marked.lexer(markdown), (token: Token) => {
    if (token.type === 'link' || token.type === 'image') links.push(token.href);
  });
  return links;
}

/** Editors follow `#L42`, but not `#:~:text=`. A link whose text has gone leads to the file's top. */
function withLineNumbers(markdown: string, read: (path: string) => string): string {
  return linksIn(markdown).reduce((text, link) => {
    const [path, wanted] = link.split(BY_TEXT);
    if (!wanted) return text;
    const line = lineWith(read(path), decodeURIComponent(wanted));
    return text.replaceAll(`(${link})`, line ? `(${path}#L${line})` : `(${path})`);
  }, markdown);
}

/** The first line of code with these words that does not declare them, counted from 1; or 0. */
function lineWith(code: string, words: string): number {
  const isUse = (line: string): boolean =>
    line.includes(words) && !line.includes(`function ${words}`) && !/^\s*(\/\/|\/?\*)/.test(line);
  return code.split('\n').findIndex(isUse) + 1;
}
