// Marks one copy of the exercises, and keeps all that the report will show of it.
import { createHash } from 'node:crypto';
import type { Progress } from '../../../course/exercise.ts';
import { EXERCISES } from '../../../course/index.ts';
import { readStudent, STUDENT_FILE } from '../../project/student.ts';
import { ANSWERS_FILE, readAnswers } from '../../../course/written.ts';
import type { Files } from '../../project/files.ts';
import { Checker } from '../checker.ts';
import { slicesOf, writtenFor } from '../helpers.ts';
import { STUDENT_SEED } from '../judge.ts';
import { isInside } from '../mistakes.ts';
import { Project } from '../project.ts';
import type { Found } from '../source.ts';
import { exercisesCalled } from '../words.ts';
import { decode, STARTERS_FILE } from '../work.ts';
import type { Copy } from './class/students.ts';
import { Compiling } from './compiling.ts';
import { wasLeftToWrite } from './handed-out.ts';

export interface Result {
  state: 'solved' | 'not solved' | 'not begun' | 'not in this copy';
  message: string;
  /** The function, and the helpers that it uses. It is empty unless the student wrote some. */
  code: string;
  /** For each line of `code`, its number in its file. It is 0 between two statements. */
  lineNumbers: number[];
  /** Does the code fail to parse? */
  isBroken: boolean;
  fingerprint: string;
}

export interface Grade extends Copy {
  /** By exercise number. */
  results: Record<number, Result | undefined>;
  /** By the question's id. */
  answers: Record<string, { text: string; fingerprint: string } | undefined>;
  /** The student gets these too. */
  notes: string[];
}

export function fingerprintOf(...texts: string[]): string {
  return createHash('sha256').update(JSON.stringify(texts)).digest('base64url').slice(0, 12);
}

export class Grader {
  readonly #ours: Project;
  readonly #checker: Checker;
  readonly #compiling = new Compiling();

  /**
   * `ours` is the finished project, whose checks are used. `classId` picks the random cases, so that
   * they are not the students' own, and are the same when the class is graded again.
   */
  constructor(ours: Project, classId: string) {
    this.#ours = ours;
    const hash = createHash('sha256').update(classId).digest().readUIntBE(0, 3);
    this.#checker = new Checker(ours, STUDENT_SEED + 1 + hash);
  }

  async grade(files: Files): Promise<Grade> {
    const work = new Project(files);
    const given = EXERCISES.filter(({ number }) => wasLeftToWrite(number, work, this.#ours));
    const progress = await this.#checker.checkEach(given, work);
    const results = EXERCISES.map(({ number }): [number, Result] => [
      number,
      resultOf(
        progress.find((it) => it.number === number),
        work,
        this.#ours,
      ),
    ]);
    const markdown = decode(files.get(ANSWERS_FILE));
    const answers = [...readAnswers(markdown)].map(([id, text]) => [
      id,
      { text, fingerprint: fingerprintOf(text) },
    ]);
    const signature = readStudent(decode(files.get(STUDENT_FILE)));
    const texts = [...files.keys()].sort().flatMap((path) => [path, decode(files.get(path))]);
    return {
      signature,
      fingerprint: fingerprintOf(...texts),
      results: Object.fromEntries(results),
      answers: Object.fromEntries(answers),
      notes: [...notesOnFiles(work, progress), ...this.#notesOnCode(work, progress)],
    };
  }

  /** Mistakes that cost no mark. The checks tell of stray lines more plainly than a compiler does. */
  #notesOnCode(work: Project, progress: Progress[]): string[] {
    const slips = new Set(progress.flatMap(({ notes = [] }) => notes));
    if (slips.size > 0) return [...slips].map((note) => note.replace(/\n */g, ' '));
    const mistake = this.#compiling.firstMistake(work);
    // An exercise that fails has a message of its own.
    const failing = progress.flatMap(
      ({ number, state }) => (state !== 'solved' && work.functions.get(number)) || [],
    );
    if (!mistake || failing.some((found) => isInside(mistake, found))) return [];
    return [`It does not compile: ${mistake.file}:${mistake.line}: ${mistake.text}`];
  }
}

function resultOf(progress: Progress | undefined, work: Project, ours: Project): Result {
  const empty = { message: '', code: '', lineNumbers: [], isBroken: false, fingerprint: '' };
  if (!progress) return { ...empty, state: 'not in this copy' };
  const { number, state, message, code } = progress;
  if (state !== 'solved' && work.isUntouched(number)) return { ...empty, state: 'not begun' };
  const found = work.functions.get(number);
  const begun = {
    ...empty,
    ...(found && listingOf(found, work, ours)),
    fingerprint: fingerprintOf(code),
  };
  return state === 'solved' ? { ...begun, state } : { ...begun, state: 'not solved', message };
}

/** The code just as it stands in the student's files, with any fences that the checks leave out. */
function listingOf(
  found: Found,
  work: Project,
  ours: Project,
): Pick<Result, 'code' | 'lineNumbers' | 'isBroken'> {
  const written = writtenFor(found, work, ours);
  const texts = written.map((statement) => {
    const slice = slicesOf(found, work).find(({ statements }) => statements.has(statement));
    const text = work.sources.get(slice?.outline.path ?? found.file) ?? '';
    return text.slice(statement.start, statement.end);
  });
  const numbers = written.flatMap(({ line }, at) => [
    0,
    ...texts[at].split('\n').map((_, below) => line + below),
  ]);
  return {
    code: texts.join('\n\n'),
    lineNumbers: numbers.slice(1),
    isBroken: written.some(({ isBroken }) => isBroken),
  };
}

/** What is missing from the copy, or odd about it. */
function notesOnFiles(work: Project, progress: Progress[]): string[] {
  const notes: string[] = [];
  const absent = EXERCISES.map(({ number }) => number).filter(
    (number) => !progress.some((it) => it.number === number),
  );
  if (absent.length > 0) {
    notes.push(
      `No points for ${exercisesCalled(absent)}: this copy is from a handout in which that code was already written. Do it in the newest handout, and hand in again.`,
    );
  }
  const unmarked = progress.filter(
    ({ number, state }) => state === 'solved' && !work.hasMarker(number),
  );
  if (unmarked.length > 0) {
    const which = exercisesCalled(unmarked.map(({ number }) => number));
    notes.push(
      `There is no @exercise comment on ${which}, as if the code was handed out finished. It still counts.`,
    );
  }
  if (![...work.files.keys()].some((path) => path.startsWith('public/'))) {
    notes.push('It has only src: public/ is missing, and the maps with it.');
  } else if (!work.starters && progress.every(({ state }) => state === 'solved')) {
    notes.push(`It has no ${STARTERS_FILE}, so it may be a copy of the solved main branch.`);
  }
  if (work.files.has(STUDENT_FILE) && !readStudent(decode(work.files.get(STUDENT_FILE)))) {
    notes.push(`Its ${STUDENT_FILE} is damaged, or gives no name.`);
  }
  if (!work.files.has(ANSWERS_FILE) && work.starters?.version !== 1) {
    notes.push(`It has no ${ANSWERS_FILE}.`);
  }
  return notes;
}
