// Writes a new game into a folder of its own, and says how to go on.
import { existsSync, statSync } from 'node:fs';
import { basename, relative } from 'node:path';
import { UserError } from '../project/command.ts';
import { writeFolder, type Files } from '../project/files.ts';
import { folderFault } from '../project/machine.js';
import { newProject } from './new-project.ts';

export const NEXT_STEP = 'Then make it yours: docs/sample-game.md shows where everything is.';

/** Gives the files that it wrote. */
export function writeProject(folder: string, source: Files, starter?: string): Files {
  const fault = folderFault(folder, process.platform);
  if (fault) throw new UserError(fault);
  if (existsSync(folder) && !statSync(folder).isDirectory()) {
    throw new UserError(`${folder} is a file, so nothing was written. Name a new folder.`);
  }
  const files = newProject(source, basename(folder), starter);
  writeFolder(folder, files);

  const path = relative(process.env.INIT_CWD ?? '.', folder);
  console.log(`Made a new project in ${folder}. To play it:\n`);
  if (path) console.log(`  cd ${/^[\w./\\-]+$/.test(path) ? path : `"${path}"`}`);
  console.log(`  npm start\n\n${NEXT_STEP}`);
  return files;
}
