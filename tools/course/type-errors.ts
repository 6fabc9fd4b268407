// Type-checks a project's files, with the libraries and packages on this computer's disk.
import ts from 'typescript';
import type { Mistake } from '../../course/checking/verdict.ts';
import { PROJECT_FOLDER } from '../project/command.ts';
import { MERE_DOUBTS, mistakeOf, OPTIONS } from './diagnostics.ts';
import { resolveImport, type Sources } from './imports.ts';
import { remembering } from './remember.ts';

/** TypeScript writes every path with forward slashes. */
const ROOT = `${PROJECT_FOLDER.replaceAll('\\', '/')}/`;
const remember = remembering<ts.SourceFile>();
const packages = ts.createModuleResolutionCache(ROOT, (name) => name, OPTIONS);
const libraries = new Map<string, ts.SourceFile>();

/** A `CompilerFor`. The engine as a whole is written for `strict`. */
export function compilerFor(
  sources: Sources,
  roots: string[],
  strict = false,
): (path: string) => Mistake[] {
  const declarations = [...sources.keys()].filter((path) => path.endsWith('.d.ts'));
  const names = [...roots, ...declarations].map((path) => ROOT + path);
  const program = ts.createProgram(names, { ...OPTIONS, strict }, hostFor(sources));
  return (path) => {
    const file = program.getSourceFile(ROOT + path);
    if (!file) return [];
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]
      .filter(({ code }) => !MERE_DOUBTS.has(code))
      .map((diagnostic) => mistakeOf(diagnostic, path, file.text));
  };
}

/** The project's files come from `sources`, and packages from this project's node_modules. */
function hostFor(sources: Sources): ts.CompilerHost {
  const disk = ts.createCompilerHost(OPTIONS);
  const pathOf = (name: string): string => name.slice(ROOT.length);
  return {
    ...disk,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    getCurrentDirectory: () => ROOT,
    getSourceFile(name, version) {
      const text = name.startsWith(ROOT) ? sources.get(pathOf(name)) : undefined;
      if (text !== undefined) {
        return remember(name + text, () => ts.createSourceFile(name, text, version));
      }
      const library = libraries.get(name) ?? disk.getSourceFile(name, version);
      if (library) libraries.set(name, library);
      return library;
    },
    resolveModuleNameLiterals: (literals, importer) =>
      literals.map(({ text }) => {
        const isOurs = sources.has(pathOf(importer));
        const path = isOurs ? resolveImport(sources, pathOf(importer), text) : undefined;
        if (!path && !(isOurs && text.startsWith('.'))) {
          return ts.resolveModuleName(text, importer, OPTIONS, disk, packages);
        }
        const extension = path?.slice(path.lastIndexOf('.')) ?? '';
        return { resolvedModule: path ? { resolvedFileName: ROOT + path, extension } : undefined };
      }),
  };
}
