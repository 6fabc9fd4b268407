// The launcher behind every `npm run`, so that any of them works as the first command typed.
// It checks the computer, installs what is missing, and then runs what it is given:
//
//   node tools/run.js vite --open     a package's command
//   node tools/run.js tools/zip.ts    a file of TypeScript or JavaScript
//
// It has no `await` at its top level, so that even an old Node gets as far as saying so.
import { existsSync, realpathSync } from 'fs';
import { dirname, join } from 'path';
import { fileURLToPath } from 'url';
import { install } from './project/install.js';
import { folderFault, nodeFault, stop } from './project/machine.js';
import { runFile, runPackage } from './project/programs.js';

const [program = '', ...words] = process.argv.slice(2);

// From a terminal that says c:\ for C:\, as VS Code's may, Vitest would load itself twice.
process.chdir(realpathSync.native('.'));
stop(nodeFault(process.versions.node) || folderFault(process.cwd(), process.platform));
if (program === 'vitest' && process.cwd().includes('%')) {
  stop(`The tests cannot run in ${process.cwd()}, because of the %. Rename that folder.`);
}

const project = realpathSync.native(dirname(dirname(fileURLToPath(import.meta.url))));
install(project);

if (/\.[cm]?[jt]s$/.test(program)) {
  // A file's top folder may have packages of its own.
  const folder = join(project, program.split('/')[0]);
  if (folder !== project && existsSync(join(folder, 'package.json'))) install(folder);
  runFile(program, words);
} else if (program) {
  runPackage(program, words);
}
