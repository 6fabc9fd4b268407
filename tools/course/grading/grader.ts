// Marks one submission, and keeps all that the report will show of it.
import type { Exercise, Progress } from '../../../course/exercise.ts';
import { EXERCISES } from '../../../course/index.ts';
import { ANSWERS_FILE, questionsOf, readAnswers } from '../../../course/written.ts';
import { Checker } from '../checker.ts';
import { withHelpers } from '../mistakes.ts';
import { readProject } from '../own-project.ts';
import { Project } from '../project.ts';
import { markerOf } from '../source.ts';
import { listOf } from '../words.ts';
import { decode, STARTERS_FILE } from '../work.ts';
import { Compiling } from './compiling.ts';
import type { Submission } from './submissions.ts';

/** The first handout ended here. Its copies of later exercises are finished code, and earn nothing. */
const LAST_OF_FIRST_HANDOUT = 14;

export interface Mark {
  number: number;
  result: 'solved' | 'wrong' | 'not begun';
  message: string;
  /** The function, and the helpers that it names. */
  code: string;
}

export interface Grade {
  name: string;
  /** By exercise number. Empty if it could not be checked at all: the notes then say why. */
  marks: Map<number, Mark>;
  solved: number;
  points: number;
  outOf: number;
  /** By question, as in "1a". */
  written: Map<string, string>;
  notes: string[];
  /** A note for the teacher alone, because it may name a classmate's file. */
  aside?: string;
}

export const allNotesOf = ({ notes, aside }: Grade): string[] =>
  aside ? [...notes, aside] : notes;

export class Grader {
  readonly #checker = new Checker(readProject());
  readonly #compiling = new Compiling();

  /** Whatever goes wrong, the submission gets a grade that says so. */
  async grade(submission: Submission): Promise<Grade> {
    const { name } = submission;
    const blank = { name, marks: new Map(), solved: 0, points: 0, outOf: 0, written: new Map() };
    if ('problem' in submission) return { ...blank, notes: [submission.problem] };
    try {
      const grade = await this.#mark(new Project(submission.read()));
      const { notes, beside } = submission;
      const aside = beside.length > 0 ? `Beside it, and not marked: ${listOf(beside)}.` : undefined;
      return { ...grade, name, aside, notes: [...notes, ...grade.notes] };
    } catch (error) {
      return { ...blank, notes: [`It cannot be read: ${(error as Error).message}.`] };
    }
  }

  async #mark(work: Project): Promise<Omit<Grade, 'name'>> {
    const given = EXERCISES.filter((exercise) => wasGiven(exercise, work));
    const progress = await this.#checker.checkEach(given, work);
    const solved = given.filter((_, at) => progress[at].state === 'solved');
    const sum = (some: typeof given): number =>
      Number(some.reduce((total, { weight }) => total + weight, 0).toFixed(6));
    const asked = EXERCISES.flatMap((it) => questionsOf(it)).map(({ id }) => id);
    const answers = [...readAnswers(decode(work.files.get(ANSWERS_FILE)))];

    const notes: string[] = [];
    const absent = EXERCISES.filter((it) => !given.includes(it)).map(({ number }) => number);
    if (absent.length > 0) notes.push(`Not in this handout, so not marked: ${listOf(absent)}.`);
    if (!work.starters && solved.length === given.length) {
      notes.push(`It has no ${STARTERS_FILE}, so it may be a copy of the solved main branch.`);
    }
    if (!work.files.has(ANSWERS_FILE) && work.starters?.version !== 1) {
      notes.push(`It has no ${ANSWERS_FILE}.`);
    }
    const mistake = this.#compiling.firstMistake(work);
    if (mistake)
      notes.push(`It does not compile: ${mistake.file}:${mistake.line}: ${mistake.text}`);
    return {
      marks: new Map(progress.map((it) => [it.number, markOf(it, work)])),
      ...{ solved: solved.length, points: sum(solved), outOf: sum(given), notes },
      written: new Map(answers.filter(([id]) => asked.includes(id))),
    };
  }
}

/** Was it left for this student to write? A zip of src alone has only its markers to tell. */
function wasGiven({ number }: Exercise, { starters, sources }: Project): boolean {
  if (starters) return number in starters.functions;
  const later = EXERCISES.filter((it) => it.number > LAST_OF_FIRST_HANDOUT);
  const isMarked = (it: Exercise): boolean =>
    [...sources.values()].some((text) => markerOf(it.number).test(text));
  return number <= LAST_OF_FIRST_HANDOUT || later.some(isMarked);
}

function markOf({ number, state, message }: Progress, work: Project): Mark {
  const found = work.functions.get(number);
  const parts = found ? withHelpers(found, work) : [];
  const unsolved = work.isUntouched(number) ? 'not begun' : 'wrong';
  const code = parts.map((part) => part.code).join('\n\n');
  return { number, result: state === 'solved' ? 'solved' : unsolved, message, code };
}
