// TypeScript's language service, over the project's files as they are in memory.
import ts from 'typescript';
import type { Mistake } from '../../course/checking/verdict.ts';
import { MERE_DOUBTS, mistakeOf, OPTIONS } from '../../tools/course/diagnostics.ts';
import { resolveImport, type Sources } from '../../tools/course/imports.ts';

/** Positions count characters from the start of the file. */
export interface Problem {
  from: number;
  to: number;
  message: string;
  severity: 'error' | 'warning';
}

export interface Explanation {
  signature: string;
  text: string;
}

export interface Suggestion {
  label: string;
  /** Is it the project's own, and near at hand? */
  isNear: boolean;
}

const LIBRARIES = '/lib/';

export class Language {
  /** Set these before each question. */
  sources: Sources = new Map();
  readonly #service: ts.LanguageService;

  /** `libraries` are TypeScript's own lib.*.d.ts, by name. */
  constructor(roots: string[], libraries: Sources, options: ts.CompilerOptions = {}) {
    const read = (name: string): string | undefined =>
      name.startsWith(LIBRARIES)
        ? libraries.get(name.slice(LIBRARIES.length))
        : this.sources.get(name.slice(1));
    this.#service = ts.createLanguageService({
      getCompilationSettings: () => ({ ...OPTIONS, ...options, types: [] }),
      getScriptFileNames: () => roots.map((path) => `/${path}`),
      getScriptVersion: (name) => read(name) ?? '',
      getScriptSnapshot(name) {
        const text = read(name);
        return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
      },
      getCurrentDirectory: () => '/',
      getDefaultLibFileName: () => `${LIBRARIES}lib.d.ts`,
      useCaseSensitiveFileNames: () => true,
      readFile: read,
      fileExists: (name) => read(name) !== undefined,
      resolveModuleNameLiterals: (literals, importer) =>
        literals.map(({ text }) => {
          const path = resolveImport(this.sources, importer.slice(1), text);
          const found = { resolvedFileName: `/${path}`, extension: ts.Extension.Ts };
          return { resolvedModule: path ? found : undefined };
        }),
    });
  }

  /** What the command line would report. */
  mistakes(path: string): Mistake[] {
    return this.#diagnostics(path)
      .filter(({ code }) => !MERE_DOUBTS.has(code))
      .map((it) => mistakeOf(it, path, this.sources.get(path) ?? ''));
  }

  problems(path: string): Problem[] {
    return this.#diagnostics(path).map(({ start = 0, length = 0, messageText, code }) => ({
      from: start,
      to: start + length,
      message: ts.flattenDiagnosticMessageText(messageText, '\n'),
      severity: MERE_DOUBTS.has(code) ? 'warning' : 'error',
    }));
  }

  suggestions(path: string, at: number, isAskedFor: boolean): Suggestion[] {
    const found = this.#service.getCompletionsAtPosition(`/${path}`, at, {});
    return (found?.entries ?? []).flatMap(({ name, kindModifiers = '', sortText }) => {
      const isGlobal = !found?.isMemberCompletion && kindModifiers.includes('declare');
      // The browser has a thousand globals, which would bury the few that an exercise needs.
      if (isGlobal && !isAskedFor && !USEFUL_GLOBALS.has(name)) return [];
      return { label: name, isNear: sortText <= '11' };
    });
  }

  explainSuggestion(path: string, at: number, label: string): Explanation | undefined {
    const none = undefined;
    const service = this.#service;
    return explained(
      service.getCompletionEntryDetails(`/${path}`, at, label, none, none, none, none),
    );
  }

  explain(path: string, at: number): Explanation | undefined {
    return explained(this.#service.getQuickInfoAtPosition(`/${path}`, at));
  }

  /** Where the name at this place is declared, if that is in the project. */
  declaration(path: string, at: number): { file: string; line: number } | undefined {
    const [found] = this.#service.getDefinitionAtPosition(`/${path}`, at) ?? [];
    const file = found?.fileName.slice(1);
    const before = this.sources.get(file)?.slice(0, found.textSpan.start);
    return before === undefined ? undefined : { file, line: before.split('\n').length };
  }

  #diagnostics(path: string): ts.Diagnostic[] {
    const [service, name] = [this.#service, `/${path}`];
    return [...service.getSyntacticDiagnostics(name), ...service.getSemanticDiagnostics(name)];
  }
}

const USEFUL_GLOBALS = new Set(
  'Array Boolean Infinity JSON Map Math NaN Number Object Set String Int32Array Uint8Array Uint32Array console structuredClone'.split(
    ' ',
  ),
);

function explained(
  info: Pick<ts.QuickInfo, 'displayParts' | 'documentation'> | undefined,
): Explanation | undefined {
  if (!info) return undefined;
  const [signature, text] = [info.displayParts, info.documentation].map(ts.displayPartsToString);
  return { signature, text };
}
