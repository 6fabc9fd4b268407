// `create-pivot2d FOLDER`: makes a new project in a folder, from this package's own files.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { PROJECT_FOLDER, runCommand, UserError } from '../project/command.ts';
import { readFolder, setText, writeFolder, type Files } from '../project/files.ts';
import { tidyIgnoreFiles } from './settings.ts';
import { isLeftOut, newProject, UNPACKABLE } from './starter.ts';

const USAGE = 'Name one folder for the new project, for example: create-pivot2d my-game';

/** A checkout may also hold its owner's folders, such as students' work. They stay behind. */
const OURS = /^((src|public|tiled|tools|tests|docs|\.github|\.vscode)\/|[^/]+$)/;

function readTemplate(): Files {
  const files = readFolder(PROJECT_FOLDER, (path) => OURS.test(path) && !isLeftOut(path));
  const stored = join(PROJECT_FOLDER, UNPACKABLE);
  const texts: Record<string, string> = existsSync(stored)
    ? JSON.parse(readFileSync(stored, 'utf8'))
    : {};
  for (const [path, text] of Object.entries(texts)) {
    if (!files.has(path)) setText(files, path, text);
  }
  if (files.has('.gitignore')) return files;
  throw new UserError('This package was packed with scripts switched off. Run `npm pack` again.');
}

function create(typed?: string, ...extra: string[]): void {
  if (typed === '--help' || typed === '-h') return console.log(USAGE);
  if (!typed || typed.startsWith('-') || extra.length > 0) throw new UserError(USAGE);
  const folder = resolve(typed);
  if (existsSync(folder) && !statSync(folder).isDirectory()) {
    throw new UserError(`${folder} is a file, so nothing was written. Name a new folder.`);
  }
  const files = newProject(readTemplate(), basename(folder));
  tidyIgnoreFiles(files);
  writeFolder(folder, files);

  const path = relative('.', folder);
  console.log(`Made a new project in ${folder}. To play it:\n`);
  if (path) console.log(`  cd ${/^[\w./\\-]+$/.test(path) ? path : `"${path}"`}`);
  console.log('  npm start\n\nThen make it yours: docs/first-game.md shows how.');
}

await runCommand(create);
