// Lists the type errors in the game's code, after `npm run build` and `npm run zip`. They never
// fail the command: the game is built by then, and many such errors do no harm.
import ts from 'typescript';

const MOST_SHOWN = 10;

export function reportTypeErrors(): void {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config ?? {}, ts.sys, process.cwd());
  // With this file, the next run checks only what has changed.
  const tsBuildInfoFile = 'node_modules/.cache/game-types';
  Object.assign(options, { noEmit: true, incremental: true, tsBuildInfoFile });
  const host = ts.createIncrementalCompilerHost(options);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  const rootNames = fileNames.filter((path) => /\/src\/(main|.*\.d)\.ts$/.test(path));
  const program = ts.createIncrementalProgram({ rootNames, options, host });
  const errors = program.getSemanticDiagnostics();
  program.emit();
  if (errors.length === 0) return;

  const count = errors.length === 1 ? 'a type error' : `${errors.length} type errors`;
  console.warn(`\n${ts.formatDiagnostics(errors.slice(0, MOST_SHOWN), host)}`);
  console.warn(`The game is built, but its code has ${count}. Play it before you publish it.`);
  if (errors.length > MOST_SHOWN) console.warn('`npm run typecheck` lists them all.');
}
