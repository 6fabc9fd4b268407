// How the top-level statements of one file depend on each other, and which of them are exercises.
import ts from 'typescript';
import { ALL_EXERCISES } from '../../course/index.ts';
import { resolveImport } from './imports.ts';
import { declaredBy, exportedBy, isAction, usedBy, type Binding } from './names.ts';
import type { Project } from './project.ts';
import { statementsOf, type Statement } from './statements.ts';

/** A statement that gives a name to other files. */
export interface Export extends Binding {
  statement: Statement;
}

const outlines = new WeakMap<Project, Map<string, Outline>>();

export class Outline {
  readonly statements: readonly Statement[];
  /** The number of each exercise that is here. */
  readonly exercises = new Map<Statement, number>();
  readonly #declarations = new Map<string, Statement[]>();
  readonly #exports: Export[] = [];
  readonly #actions: Statement[];
  /** Where each `@exercise` is in the text. */
  readonly #markers: number[];

  static of(path: string, work: Project): Outline {
    const known = outlines.get(work) ?? new Map<string, Outline>();
    const outline = known.get(path) ?? new Outline(path, work);
    outlines.set(work, known.set(path, outline));
    return outline;
  }

  private constructor(
    readonly path: string,
    readonly work: Project,
  ) {
    const text = work.sources.get(path) ?? '';
    this.statements = statementsOf(text);
    this.#actions = this.statements.filter(isAction);
    this.#markers = [...text.matchAll(/@exercise \d/g)].map(({ index }) => index);
    for (const statement of this.statements) {
      for (const name of declaredBy(statement)) {
        if (!this.#declarations.get(name)?.push(statement))
          this.#declarations.set(name, [statement]);
      }
      for (const binding of exportedBy(statement)) this.#exports.push({ ...binding, statement });
    }
    for (const [number, { file, start }] of work.functions) {
      const statement = file === path && this.statements.find((it) => it.start === start);
      if (statement) this.exercises.set(statement, number);
    }
  }

  /**
   * What `name` stands for in `user`. On the course's site each exercise is typed alone, so two may
   * have helpers of one name. Each then means the one that is under its own `@exercise`.
   */
  declarationOf(name: string, user?: Statement): Statement | undefined {
    const all = this.#declarations.get(name) ?? [];
    const sectionOf = ({ start }: Statement): number =>
      this.#markers.findLastIndex((at) => at < start);
    const whole = all.filter(({ isBroken }) => !isBroken);
    return (
      all.find((it) => this.exercises.has(it)) ??
      whole.findLast((it) => user && sectionOf(it) === sectionOf(user)) ??
      whole.at(-1) ??
      all.at(-1)
    );
  }

  /** `roots`, and the statements here that they need, directly or not. It stops at other exercises. */
  neededBy(roots: Iterable<Statement>): Set<Statement> {
    const needed = new Set(roots);
    for (const statement of needed) {
      for (const name of usedBy(statement)) {
        const declaration = this.declarationOf(name, statement);
        if (declaration && !this.exercises.has(declaration)) needed.add(declaration);
      }
      if (this.exercises.has(statement) || !ts.isVariableStatement(statement.node)) continue;
      for (const name of declaredBy(statement)) {
        for (const action of this.#actions) if (this.#setsUp(action, name)) needed.add(action);
      }
    }
    return needed;
  }

  /** A loop that fills a table sets it up. A line that tries an exercise out, or prints, does not. */
  #setsUp(action: Statement, variable: string): boolean {
    const names = usedBy(action);
    return names.has(variable) && !names.has('console') && !this.triesAnExercise(action);
  }

  triesAnExercise(statement: Statement): boolean {
    const names = usedBy(statement);
    const known = [...ALL_EXERCISES, ...this.work.functions.values()];
    return known.some(({ name }) => names.has(name));
  }

  /** The exercise that other files may mean by `name`, even if it is renamed, hidden or deleted. */
  exerciseNamed(name: string): number | undefined {
    const { functions } = this.work;
    const here = [...this.exercises.values()].find(
      (number) => functions.get(number)?.name === name,
    );
    const number = here ?? ALL_EXERCISES.find((it) => it.name === name)?.number;
    const found = number === undefined ? undefined : functions.get(number);
    return found && found.file !== this.path ? undefined : number;
  }

  /** The statements that may give `name` to other files: its own export, or else each `export *`. */
  exportsOf(name: string): Export[] {
    if (name === '*') return this.#exports;
    const own = this.#exports.findLast(({ theirs }) => theirs === name);
    return own ? [own] : this.#exports.filter(({ theirs }) => theirs === '*');
  }

  /** The file that an import here stands for. */
  imported(from: string): Outline | undefined {
    const path = resolveImport(this.work.sources, this.path, from);
    return path === undefined ? undefined : Outline.of(path, this.work);
  }

  /** Can other files import `name` from here? */
  offers(name: string): boolean {
    const isWhole = name === '*' || this.path.endsWith('.json');
    return isWhole || this.exerciseNamed(name) !== undefined || this.exportsOf(name).length > 0;
  }
}
