// Runs a program inside this process, so that Ctrl+C and its exit code work as if it were typed.
import { readFileSync } from 'fs';
import { createRequire } from 'module';
import { dirname, join, resolve } from 'path';
import { pathToFileURL } from 'url';

/**
 * Node 20 cannot run TypeScript unaided, so Vite compiles the file and what it imports.
 * @param {string} path
 * @param {string[]} words
 */
export async function runFile(path, words) {
  const file = resolve(path);
  process.argv = [process.execPath, file, ...words];
  const { runnerImport } = await import('vite');
  // A reader may stop early, as `head` does. That is no error.
  process.stdout.on('error', () => {});
  const isModeSet = 'NODE_ENV' in process.env;
  const leaveMode = {
    name: 'pivot2d:leave-mode',
    // Vite has just set "development", with which a build by the file would keep the debug tools.
    configResolved: () => void (isModeSet || delete process.env.NODE_ENV),
  };
  await runnerImport(file, {
    root: dirname(file),
    publicDir: false,
    logLevel: 'error',
    resolve: { tsconfigPaths: true },
    plugins: [leaveMode],
  }).catch(reportSyntaxError);
}

/**
 * A slip in a file that users edit, such as the course's settings, needs its place and no stack.
 * @param {Error & { plugin?: string }} error
 */
function reportSyntaxError(error) {
  if (error.plugin !== 'vite:oxc') throw error;
  console.error(error.message);
  process.exitCode = 1;
}

/**
 * @param {string} command
 * @param {string[]} words
 */
export async function runPackage(command, words) {
  process.argv = [process.execPath, fileOfCommand(command), ...words];
  await import(pathToFileURL(process.argv[1]).href);
}

/**
 * The script behind a package's command, which has the package's name.
 * @param {string} command
 */
export function fileOfCommand(command) {
  const name = command === 'tsc' ? 'typescript' : command;
  const manifest = createRequire(import.meta.url).resolve(`${name}/package.json`);
  const { bin } = JSON.parse(readFileSync(manifest, 'utf8'));
  return join(dirname(manifest), typeof bin === 'string' ? bin : bin[command]);
}
