// `create-pivot2d FOLDER [STARTER]`: makes a new project in a folder, from this package's own files.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PROJECT_FOLDER, runCommand, UserError } from '../project/command.ts';
import { readFolder, setText, type Files } from '../project/files.ts';
import { isOurs } from './new-project.ts';
import { writeProject } from './write-project.ts';

const USAGE =
  'Name one folder for the new project, and then the starter if you like: blank, adventure, ' +
  'platformer or shooter. For example: create-pivot2d my-game platformer';

/** Where prepare.js keeps the lock file, which npm will not pack. */
const PACKED_LOCK = join(PROJECT_FOLDER, 'tools/create/dist/lock.json');

function readTemplate(): Files {
  // A checkout may also hold its owner's files, such as students' work. They stay behind.
  const files = readFolder(
    PROJECT_FOLDER,
    (path) => isOurs(path) || /^(src|public|tools)\//.test(path),
  );
  // If npm ran no scripts there is none, and the project's first install writes one.
  if (!files.has('package-lock.json') && existsSync(PACKED_LOCK)) {
    files.set('package-lock.json', readFileSync(PACKED_LOCK));
  }
  // npm packs neither of these, whatever folder they are in.
  setText(
    files,
    '.gitignore',
    'node_modules/\ndist/\ntest-results/\n*.zip\n!/examples/art.zip\n*.tiled-session\n.DS_Store\n',
  );
  setText(files, '.npmrc', 'omit-lockfile-registry-resolved=true\nsave-exact=true\n');
  return files;
}

function create(typed?: string, starter?: string, ...extra: string[]): void {
  if (typed === '--help' || typed === '-h') return console.log(USAGE);
  if (!typed || typed.startsWith('-') || extra.length > 0) throw new UserError(USAGE);
  writeProject(resolve(typed), readTemplate(), starter);
}

await runCommand(create);
