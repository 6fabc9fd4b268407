// `npm run course` makes the branches `exercises` and `solutions`, and switches to the first.
// `npm run course FOLDER` writes the exercises to a plain folder instead, and needs no git.
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { ALL_EXERCISES, EXERCISES } from '../../../course/index.ts';
import settings from '../../../course/settings.ts';
import { PROJECT_FOLDER, typedPath, UserError } from '../../project/command.ts';
import { readFolder, writeFolder } from '../../project/files.ts';
import { Repository } from '../../project/repository.ts';
import { isHandout, runOrHelp } from '../asking.ts';
import { writeBranches } from '../branches.ts';
import { checkSettings } from '../grading/settings.ts';
import { isMaterial, makeHandout } from '../handout.ts';
import { indent, listOf } from '../words.ts';

const USAGE = `npm run course         makes the branches "exercises" and "solutions", and goes to the first
npm run course FOLDER  writes the exercises to a new folder, and needs no git
course/settings.ts picks the exercises.`;
const LOCK = 'package-lock.json';
const TO_A_FOLDER = 'npm run course ../my-exercises';
const HOW_TO_BEGIN = 'Run npm start, and open TODO.md.';

function toFolder(name: string): void {
  const folder = typedPath(name);
  writeFolder(folder, makeHandout(readFolder(PROJECT_FOLDER, isMaterial)));
  console.log(
    `The exercises are in a folder of their own. Go there:\n\n  cd "${folder}"\n\n${HOW_TO_BEGIN}`,
  );
}

/** npm rewrites its lock file unasked. A handout has a shorter one, so git would refuse to switch. */
function putLockAside(repository: Repository): void {
  const copy = `backups/package-lock-${Date.now()}.json`;
  const lock = join(PROJECT_FOLDER, LOCK);
  if (existsSync(lock)) cpSync(lock, join(PROJECT_FOLDER, copy));
  repository.git('checkout', 'HEAD', '--', LOCK);
  console.log(`${LOCK} is as it was committed. npm had changed it, and that version is ${copy}.`);
}

function toBranches(): void {
  const repository = Repository.open(PROJECT_FOLDER);
  if (!repository) {
    throw new UserError(
      `This folder is not a git clone, or git is not installed. Write the exercises to a folder instead:\n\n  ${TO_A_FOLDER}`,
    );
  }
  const changed = repository.changedFiles().filter((path) => path !== LOCK);
  if (changed.length > 0) {
    throw new UserError(
      `Nothing was done, because these files have changes that are not committed:\n${indent(changed.join('\n'))}\n\n` +
        `Commit them, or put them aside with "git stash", and run this again.\n` +
        `Or leave them be, and write the exercises to a folder: ${TO_A_FOLDER}`,
    );
  }

  const leftAlone = writeBranches(repository);
  if (repository.changedFiles().includes(LOCK)) putLockAside(repository);
  repository.git('switch', '--quiet', '--no-overwrite-ignore', 'exercises');
  for (const name of leftAlone)
    console.log(`The branch "${name}" has work of yours, so it is as you left it.`);
  if (leftAlone.includes('exercises')) {
    console.log(`For a fresh start beside it: git switch -, and then ${TO_A_FOLDER}`);
  }
  console.log(
    'The finished game stays on "main", and "solutions" has one commit for each exercise.',
  );
  console.log(`You are on the branch "exercises". ${HOW_TO_BEGIN}`);
}

function tellWhatIsSet(): void {
  if (EXERCISES.length === ALL_EXERCISES.length) return;
  const numbers = EXERCISES.map(({ number }) => number);
  console.log(`The exercises are ${listOf(numbers)}. The others are handed out finished.\n`);
}

await runOrHelp(USAGE, (folder, ...more) => {
  if (more.length > 0)
    throw new UserError('Name one folder. If its name has spaces, put it in quotes.');
  if (isHandout() && folder) {
    throw new UserError(
      'This is already a copy of the exercises. New ones are made from the branch "main".',
    );
  }
  if (isHandout()) return console.log(`You have the exercises already. ${HOW_TO_BEGIN}`);
  checkSettings(settings);
  tellWhatIsSet();
  if (folder) toFolder(folder);
  else toBranches();
});
