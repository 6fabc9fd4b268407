// `npm run jam [BRANCH] [STARTER]`: turns a fork into a clean project, as one commit on a new branch.
// Where there is no git, as in a handout from a zip, the project goes into a new folder beside this one.
import { rmSync } from 'node:fs';
import { basename, join, posix, resolve } from 'node:path';
import { parseSync } from 'vite';
import { PROJECT_FOLDER, runCommand, typedPath, UserError } from '../project/command.ts';
import { readFolder, textOf, type Files } from '../project/files.ts';
import { Repository } from '../project/repository.ts';
import { newProject, withGameFolder } from './new-project.ts';
import { DEFAULT_STARTER, starterNamed, startersIn } from './starters.ts';
import { NEXT_STEP, writeProject } from './write-project.ts';

const MESSAGE = 'Start a new game\n\nLeave out the course, the lab and the benchmark.';
const DEFAULT_BRANCH = 'jam';
const USAGE =
  'Name the game with one word, and then the starter if you like. ' +
  'For example: npm run jam my-game blank';

function refuseUncommittedWork(repository: Repository): void {
  const changes = repository.git('status', '--short', '--untracked-files=normal');
  if (!changes) return;
  throw new UserError(
    `This work is not committed, so nothing was changed:\n\n${changes}\n\n` +
      'To take it along, run `git add .` and `git commit -m "My work"`. Then try again.',
  );
}

function refuseBranch(repository: Repository, branch: string): void {
  if (repository.ask('check-ref-format', '--branch', branch) !== branch) throw new UserError(USAGE);
  // A teammate's branch counts too: a second one of its name could not be pushed.
  if (repository.git('for-each-ref', `refs/heads/${branch}`, `refs/remotes/*/${branch}`)) {
    throw new UserError(
      `There is already a branch "${branch}". Go to it with \`git switch ${branch}\`, ` +
        'or name another: npm run jam my-game',
    );
  }
}

/** A handout's own commands get round a slip in an exercise, but a game would not start. */
function refuseBrokenCode(project: Files, starter: string): void {
  const files = withGameFolder(project);
  const kept =
    starter.toLowerCase() === DEFAULT_STARTER ? /^src\/(?!lab|course)/ : /^src\/(engine|kit)\//;
  for (const path of files.keys()) {
    const text = kept.test(path) && path.endsWith('.ts') ? textOf(files, path) : '';
    const [mistake] = text ? parseSync(path, text).errors : [];
    if (!mistake) continue;
    const line = text.slice(0, mistake.labels[0]?.start).split('\n').length;
    throw new UserError(
      `${path}:${line}: ${mistake.message}\nA game could not start with that, so nothing was changed. ` +
        'Mend it, and try again. In an exercise, `npm run check` helps.',
    );
  }
}

/** What `after` lacks: the folders that are wholly gone, by name, and the other files as a count. */
function leftBehind(before: Files, after: Files): string {
  const kept = [...after.keys()];
  const widest = (path: string): string => {
    const folder = `${posix.dirname(path)}/`;
    return folder === './' || kept.some((one) => one.startsWith(folder)) ? path : widest(folder);
  };
  const gone = [...new Set([...before.keys()].filter((path) => !after.has(path)).map(widest))];
  const folders = gone.filter((path) => path.endsWith('/'));
  const others = gone.length - folders.length;
  return `${folders.join(' ')} and ${others} other files. \`git show --stat\` names them all.`;
}

/** The numbers of the exercises that a student has not begun. */
function unsolvedIn(files: Files): string[] {
  const sources = [...files.keys()].filter((path) => path.startsWith('src/'));
  return sources.flatMap((path) => textOf(files, path).match(/(?<=\/\/ TODO )\d+(?=:)/g) ?? []);
}

function toBranch(repository: Repository, branch = DEFAULT_BRANCH, typedStarter?: string): Files {
  refuseBranch(repository, branch);
  refuseUncommittedWork(repository);

  const project = repository.read('HEAD');
  const starter = typedStarter ?? starterNamed(branch, startersIn(withGameFolder(project)));
  refuseBrokenCode(project, starter);
  const isNamed = branch !== DEFAULT_BRANCH && branch.toLowerCase() !== starter.toLowerCase();
  const files = newProject(project, isNamed ? branch : basename(PROJECT_FOLDER), starter);
  const commit = repository.commit(files, MESSAGE, repository.commitOf('HEAD'));
  // Git ignores what prepare.js wrote, so it would stay on the disk.
  rmSync(join(PROJECT_FOLDER, 'tools/create/dist'), { recursive: true, force: true });
  repository.git('switch', '--no-overwrite-ignore', '--create', branch, commit);
  console.log(
    `Left behind: ${leftBehind(project, files)}\n\n` +
      `You are on the new branch "${branch}", with the ${starter} starter, and with a game's ` +
      'README and settings for TypeScript, ESLint and Vitest. ' +
      '`git switch -` goes back to everything as it was.\n\n' +
      `  npm start\n  git push -u origin ${branch}\n\n${NEXT_STEP}`,
  );
  return files;
}

function toFolder(name = 'my-game', typedStarter?: string): Files {
  if (name.startsWith('-')) throw new UserError(USAGE);
  // A plain name goes beside this folder. A path goes where it says.
  const folder = basename(name) === name ? resolve(PROJECT_FOLDER, '..', name) : typedPath(name);
  const project = readFolder(PROJECT_FOLDER, () => true);
  const starter = typedStarter ?? starterNamed(name, startersIn(withGameFolder(project)));
  refuseBrokenCode(project, starter);
  return writeProject(folder, project, starter);
}

function jam(name?: string, starter?: string, ...extra: string[]): void {
  if (extra.length > 0) throw new UserError(USAGE);
  const repository = Repository.open(PROJECT_FOLDER);
  const files = repository ? toBranch(repository, name, starter) : toFolder(name, starter);
  const unsolved = unsolvedIn(files).sort((a, b) => Number(a) - Number(b));
  if (unsolved.length === 0) return;
  console.log(
    `\nYour game has your own code, in which these are still marked TODO: ${unsolved.join(', ')}.`,
  );
}

await runCommand(jam);
