// TypeScript for the playground: it turns a game's files into ES modules, and advises the editor.
import ts from 'typescript';
import { SCRIPT_NAME } from '../../course/checking/load.ts';
import type { Mistake } from '../../course/checking/verdict.ts';
import { markPlaces, placesIn } from '../../tools/course/bundle.ts';
import { syntaxMistake } from '../../tools/course/diagnostics.ts';
import { pathOfImport, resolveImport, type Sources } from '../../tools/course/imports.ts';
import { exportedBy, importedBy } from '../../tools/course/names.ts';
import { remembering } from '../../tools/course/remember.ts';
import { statementsOf } from '../../tools/course/statements.ts';
import { decode, sourcesOf } from '../../tools/course/work.ts';
import { withGameSteps } from '../player/steps.ts';
import { GAME_FILE, MAIN_FILE } from '../playground/project.ts';
import type { Bytes } from '../site.ts';
import { Language, type Explanation, type Problem, type Suggestion } from './language.ts';

/** The game's own code, and the file that a question is about. */
export interface Draft {
  sources: Sources;
  path: string;
}

/** With a `mistake`, the modules cannot run. */
export interface Compiled {
  modules: Record<string, string>;
  /** The text of src/main.ts, which fits what the game exports. */
  main: string;
  mistake?: Pick<Mistake, 'file' | 'line' | 'text'>;
}

/** As in a new project, so that code which runs here runs there. */
const OPTIONS = { strict: true, verbatimModuleSyntax: true };
/** The module 'pivot2d' stands in for all of these. */
const OF_ENGINE = /^src\/(pivot2d|engine|kit|(engine|kit)\/index|debug\/game)(\.ts)?$/;

const remember = remembering<string>();

export class GameCompiler {
  readonly #engine: Sources;
  readonly #roots: string[] = [];
  readonly #language: Language;
  readonly #names: string[];

  /** `compile` needs neither the engine's source nor TypeScript's libraries. */
  constructor(engineNames: string[], engine: Bytes = new Map(), libraries: Bytes = new Map()) {
    this.#names = engineNames;
    this.#engine = sourcesOf(engine);
    const texts = new Map([...libraries].map(([name, bytes]) => [name, decode(bytes)]));
    this.#language = new Language(this.#roots, texts, OPTIONS);
  }

  /** Only the files that the game imports. With `isDev`, they are for the sandbox. */
  compile(own: Sources, isDev: boolean): Compiled {
    const main = mainFor(own.get(GAME_FILE) ?? '');
    const sources = new Map([...own, [MAIN_FILE, main]]);
    const modules: Compiled['modules'] = {};
    const paths = new Set([MAIN_FILE]);
    for (const file of paths) {
      const source = sources.get(file) ?? '';
      let mistake: Compiled['mistake'] = file.endsWith('.json')
        ? undefined
        : syntaxMistake(file, source);
      mistake ??= this.#unknownImport(file, source);
      if (mistake) return { modules, main, mistake };
      const code = remember(`${isDev} ${file} ${source}`, () => transpile(file, source, isDev));
      modules[file] = withImportsRenamed(code, (name) => {
        if (name === 'pivot2d' || OF_ENGINE.test(pathOfImport(file, name))) return 'pivot2d';
        const path = resolveImport(sources, file, name);
        const line = source.split('\n').findIndex((text) => text.includes(name)) + 1;
        const text = `There is no '${name}'. A game here imports 'pivot2d', and its own files as in './enemy.ts'.`;
        if (path) paths.add(path);
        else mistake ??= { file, line, text };
        return path ?? name;
      });
      if (mistake) return { modules, main, mistake };
    }
    return { modules, main };
  }

  /** The innermost "file:line" of the game's own code that a stack goes through. */
  placeOf(stack: string, modules: Compiled['modules']): string | undefined {
    const [, file = '', line] = /(src\/[^\s:()]+):(\d+)/.exec(stack) ?? [];
    const path = Object.keys(modules).find((it) => encodeURI(it) === file);
    return path && path !== MAIN_FILE
      ? placesIn(`${SCRIPT_NAME}:${line}`, modules[path])[0]
      : undefined;
  }

  problems(draft: Draft): Problem[] {
    return this.#about(draft).problems(draft.path);
  }

  suggestions(draft: Draft, at: number, isAskedFor: boolean): Suggestion[] {
    const found = this.#about(draft).suggestions(draft.path, at, isAskedFor);
    const known = new Set(found.map(({ label }) => label));
    // Where a global may stand, so may a name of the engine that is not imported yet.
    const more = known.has('console') ? this.#names.filter((it) => !known.has(it)) : [];
    return [...found, ...more.map((label) => ({ label, isNear: false }))];
  }

  /** Is it a name of the engine, which the file uses at this place and has not imported? */
  needsImport(draft: Draft, at: number, name: string): boolean {
    if (!this.#names.includes(name)) return false;
    const known = this.#about(draft)
      .suggestions(draft.path, at, false)
      .map(({ label }) => label);
    return known.includes('console') && !known.includes(name);
  }

  /** The name at a place, or a suggestion for that place. */
  explain(draft: Draft, at: number, suggestion?: string): Explanation | undefined {
    return suggestion
      ? this.#about(draft).explainSuggestion(draft.path, at, suggestion)
      : this.#about(draft).explain(draft.path, at);
  }

  declaration(draft: Draft, at: number): { file: string; line: number } | undefined {
    return this.#about(draft).declaration(draft.path, at);
  }

  /** The browser would refuse it too, but could not say where it is. */
  #unknownImport(file: string, source: string): Compiled['mistake'] {
    for (const statement of statementsOf(source)) {
      for (const { from, theirs } of importedBy(statement)) {
        if (from !== 'pivot2d' || theirs === '*' || this.#names.includes(theirs)) continue;
        const text = `'pivot2d' has no ${theirs}. Check its spelling. If it is a type, write "type" before it.`;
        return { file, line: statement.line, text };
      }
    }
    return undefined;
  }

  #about({ sources, path }: Draft): Language {
    this.#roots[0] = path;
    this.#language.sources = new Map([...this.#engine, ...sources]);
    return this.#language;
  }
}

/** A program may also start itself, and export nothing. */
function mainFor(game: string): string {
  const exported = statementsOf(game).flatMap(exportedBy);
  const names = ['game', 'start'].filter((name) => exported.some(({ theirs }) => theirs === name));
  return [
    '// Where the program starts. The game itself is in game/index.ts.\n',
    `import { ${names.join(', ')} } from './game/index.ts';\n\n`,
    names.includes('game')
      ? "if (import.meta.env.DEV) (await import('./debug/game.ts')).debugGame(game);\n"
      : '',
    names.includes('start') ? 'start();\n' : '',
  ].join('');
}

function transpile(path: string, source: string, isDev: boolean): string {
  if (path.endsWith('.json')) return `export default JSON.parse(${JSON.stringify(source)});`;
  const { outputText } = ts.transpileModule(isDev ? withGameSteps(source) : source, {
    compilerOptions: { ...OPTIONS, target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ESNext },
    transformers: { before: isDev ? [() => (file) => markPlaces(file, path)] : [] },
  });
  return `import.meta.env = { DEV: ${isDev}, PROD: ${!isDev} };\n${outputText}`;
}

function withImportsRenamed(code: string, rename: (name: string) => string): string {
  return ts.preProcessFile(code).importedFiles.reduceRight((text, { fileName, pos }) => {
    // `pos` is that of the opening quote.
    const end = pos + fileName.length + 2;
    return text.slice(0, pos) + JSON.stringify(rename(fileName)) + text.slice(end);
  }, code);
}
