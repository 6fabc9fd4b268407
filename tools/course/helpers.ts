// An exercise is its function with the helpers that it uses, in whichever files they are. This finds
// them. Nothing else of a student's project is run, so nothing else can cost the exercise its mark.
import { importedBy, usedBy, declaredBy, type Binding } from './names.ts';
import { Outline } from './outline.ts';
import type { Project } from './project.ts';
import type { Found } from './source.ts';
import type { Statement } from './statements.ts';

/** What an answer needs of one file. */
export interface Slice {
  outline: Outline;
  statements: Set<Statement>;
  imports: Map<string, Binding & { statement: Statement }>;
  /** The other exercises that it calls, by the name that they have here, and for other files. */
  calls: Map<string, number>;
  exportedCalls: Map<string, number>;
}

const known = new WeakMap<Found, Slice[]>();

/** The function's own file comes first. */
export function slicesOf(found: Found, work: Project): Slice[] {
  const slices = known.get(found) ?? new Slicer(found, work).slices;
  known.set(found, slices);
  return slices;
}

class Slicer {
  readonly slices: Slice[] = [];
  readonly #asked = new Set<string>();

  constructor(found: Found, work: Project) {
    const outline = Outline.of(found.file, work);
    this.#take(
      outline,
      outline.statements.filter(({ start }) => start === found.start),
    );
  }

  #sliceOf(outline: Outline): Slice {
    const slice = this.slices.find((it) => it.outline === outline);
    if (slice) return slice;
    const [calls, exportedCalls] = [new Map(), new Map()];
    this.slices.push({ outline, statements: new Set(), imports: new Map(), calls, exportedCalls });
    return this.#sliceOf(outline);
  }

  #take(outline: Outline, roots: Statement[]): void {
    const slice = this.#sliceOf(outline);
    for (const user of outline.neededBy(roots)) {
      if (slice.statements.has(user) || importedBy(user).length > 0) continue;
      slice.statements.add(user);
      for (const name of usedBy(user)) this.#follow(slice, name, user);
    }
  }

  /** Follows a name that leads out of the slice: to another exercise, or to another file. */
  #follow(slice: Slice, name: string, user: Statement): void {
    const { outline } = slice;
    const statement = outline.declarationOf(name, user);
    if (!statement) return;
    const number = outline.exercises.get(statement);
    if (number !== undefined && !slice.statements.has(statement)) slice.calls.set(name, number);
    const binding = importedBy(statement).find(({ ours }) => ours === name);
    if (!binding) return;
    slice.imports.set(name, { ...binding, statement });
    this.#takeExport(outline.imported(binding.from ?? ''), binding.theirs);
  }

  #takeExport(outline: Outline | undefined, name: string): void {
    const key = `${outline?.path} ${name}`;
    if (!outline || this.#asked.has(key)) return;
    this.#asked.add(key);
    const slice = this.#sliceOf(outline);
    const number = outline.exerciseNamed(name);
    if (number !== undefined) return void slice.exportedCalls.set(name, number);
    for (const { statement, ours, theirs, from } of outline.exportsOf(name)) {
      if (outline.exercises.has(statement)) this.#takeExport(outline, theirs);
      else this.#take(outline, [statement]);
      if (from) this.#takeExport(outline.imported(from), theirs === '*' ? name : ours);
    }
  }
}

/** The function's statement, and those of its helpers that the student wrote: `course` lacks them. */
export function writtenFor(found: Found, work: Project, course: Project): Statement[] {
  const slices = slicesOf(found, work);
  const written = new Set([...slices[0].statements].slice(0, 1));
  const isGiven = (statement: Statement): boolean =>
    declaredBy(statement).some((name) => course.exportedNames.has(name));
  for (const { outline, statements } of slices) {
    // What a given function needs is given too.
    const given = outline.neededBy([...statements].filter((it) => !written.has(it) && isGiven(it)));
    for (const statement of statements) {
      const isList = /^export\s*[{*]/.test(statement.code);
      if (!given.has(statement) && !isList) written.add(statement);
    }
  }
  return [...written];
}

/** The same as text, for a teacher to read. */
export function codeOf(found: Found, work: Project, course: Project): string {
  return writtenFor(found, work, course)
    .map(({ code }) => code)
    .join('\n\n');
}
