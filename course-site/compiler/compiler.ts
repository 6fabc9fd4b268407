// All that needs TypeScript, which is too large and slow for the page's own thread.
import type { Job } from '../../course/checking/run.ts';
import type { Outcome } from '../../course/checking/verdict.ts';
import type { Exercise, Verdict } from '../../course/exercise.ts';
import { ALL_EXERCISES } from '../../course/index.ts';
import type { Sources } from '../../tools/course/imports.ts';
import { judge, STUDENT_SEED } from '../../tools/course/judge.ts';
import { declaredBy } from '../../tools/course/names.ts';
import { Project } from '../../tools/course/project.ts';
import { INVISIBLE, statementsOf } from '../../tools/course/statements.ts';
import { decode, sourcesOf } from '../../tools/course/work.ts';
import { Assembler, linesIn } from '../assemble.ts';
import type { Attempt, Bytes, Codes, Slot } from '../site.ts';
import { extractCodes } from './extract.ts';
import { Language, type Explanation, type Problem, type Suggestion } from './language.ts';

/** Positions, in questions and in answers, count from the start of the editor's text. */
export class Compiler {
  readonly #handout: Bytes;
  readonly #assembler: Assembler;
  readonly #language: Language;

  constructor(slots: Slot[], handout: Bytes, libraries: Bytes) {
    this.#handout = handout;
    this.#assembler = new Assembler(slots);
    const texts = new Map([...libraries].map(([name, bytes]) => [name, decode(bytes)]));
    this.#language = new Language([...new Set(slots.map(({ file }) => file))], texts);
  }

  /** `run` runs a check where it can do no harm. */
  async check(
    attempt: Attempt,
    run: (job: Job) => Promise<Outcome>,
  ): Promise<Verdict & { script?: string }> {
    const { number, post } = attempt;
    const codes = this.#withoutClashes(attempt);
    const exercise = ALL_EXERCISES.find((it) => it.number === number) as Exercise;
    const work = new Project(this.#assembler.project(this.#handout, codes, post));
    const { file, line, starter } = this.#assembler.slotOf(number);
    const first = this.#assembler.line(file, line, codes);
    const isTyped = (it: { line: number }): boolean =>
      it.line >= first && it.line < first + linesIn(codes[number] ?? starter);
    const own = work.functions.get(number);
    if (own?.file !== file || !isTyped(own)) {
      const message = `The editor has no function ${exercise.name}. Undo with Ctrl+Z, or start again.`;
      return { state: 'failed', message, printed: [], inGame: 'nothing' };
    }

    let script: string | undefined;
    const verdict = await judge(exercise, work, {
      compilerFor: (sources) => (path) => this.#about(sources).mistakes(path),
      seed: STUDENT_SEED,
      run(job) {
        script = job.script;
        return run(job);
      },
    });
    return { ...verdict, script: verdict.inGame === 'mine' ? script : undefined };
  }

  problems(attempt: Attempt): Problem[] {
    const { language, file, start, length } = this.#open(attempt);
    const inside = (at: number): number => Math.min(at - start, length);
    const onward = language.problems(file).filter(({ from }) => from >= start);
    const typed = onward.filter(({ from }) => from <= start + length);
    // A missing brace is noticed only further down the file.
    const shown = typed.length > 0 ? typed : onward.slice(0, 1);
    const invisible = [...(attempt.codes[attempt.number] ?? '').matchAll(INVISIBLE)].map(
      ({ index: from }): Problem => {
        const message = 'There is an invisible character here. Delete it.';
        return { from, to: from + 1, message, severity: 'warning' };
      },
    );
    return [
      ...invisible,
      ...shown.map((it) => ({ ...it, from: inside(it.from), to: inside(it.to) })),
    ];
  }

  suggestions(attempt: Attempt, at: number, isAskedFor: boolean): Suggestion[] {
    const { language, file, start } = this.#open(attempt);
    return language.suggestions(file, start + at, isAskedFor);
  }

  /** The name at a place, or a suggestion for that place. */
  explain(attempt: Attempt, at: number, suggestion?: string): Explanation | undefined {
    const { language, file, start } = this.#open(attempt);
    return suggestion
      ? language.explainSuggestion(file, start + at, suggestion)
      : language.explain(file, start + at);
  }

  declaration(attempt: Attempt, at: number): { file: string; line: number } | undefined {
    const { language, file, start } = this.#open(attempt);
    return language.declaration(file, start + at);
  }

  extract(files: Bytes): Codes {
    return extractCodes(this.#assembler.slots, new Project(this.#handout), new Project(files));
  }

  #open(attempt: Attempt): {
    language: Language;
    file: string;
    start: number;
    length: number;
  } {
    const { number } = attempt;
    const codes = this.#withoutClashes(attempt);
    const { file, starter } = this.#assembler.slotOf(number);
    return {
      language: this.#about(sourcesOf(this.#assembler.project(this.#handout, codes))),
      file,
      start: this.#assembler.start(number, codes),
      length: (codes[number] ?? starter).length,
    };
  }

  /** Each exercise is typed alone. Others in its file that declare one of its names are left out. */
  #withoutClashes({ number, codes }: Attempt): Codes {
    const namesIn = (code = ''): string[] => statementsOf(code).flatMap(declaredBy);
    const [own, { file }] = [namesIn(codes[number]), this.#assembler.slotOf(number)];
    const others = this.#assembler.slots.filter((it) => it.file === file && it.number !== number);
    const clashing = others.filter((it) =>
      namesIn(codes[it.number]).some((name) => own.includes(name)),
    );
    return { ...codes, ...Object.fromEntries(clashing.map((it) => [it.number, undefined])) };
  }

  #about(sources: Sources): Language {
    return Object.assign(this.#language, { sources });
  }
}
