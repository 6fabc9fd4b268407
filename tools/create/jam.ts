// `npm run jam [BRANCH] [STARTER]`: turns a fork into a clean project, as one commit on a new branch.
import { rmSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { PROJECT_FOLDER, runCommand, UserError } from '../project/command.ts';
import { textOf, type Files } from '../project/files.ts';
import { Repository } from '../project/repository.ts';
import { newProject } from './new-project.ts';
import { DEFAULT_STARTER, startersIn } from './starters.ts';

const MESSAGE = 'Start a new game\n\nLeave out the course, the lab and the benchmark.';
const USAGE =
  'Name the branch with one word, and then the starter if you like: adventure, platformer or ' +
  'shooter. For example: npm run jam my-game platformer';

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

function jam(branch = 'jam', typedStarter?: string, ...extra: string[]): void {
  if (extra.length > 0) throw new UserError(USAGE);
  const repository = Repository.open(PROJECT_FOLDER);
  if (!repository) {
    throw new UserError(
      'This needs git, and a folder that git has cloned. Without them, make the project in a ' +
        `new folder:\n\n  node tools/create/bin.js ../my-game ${typedStarter ?? ''}`,
    );
  }
  refuseBranch(repository, branch);
  refuseUncommittedWork(repository);

  const template = repository.read('HEAD');
  // Whoever types `npm run jam shooter` wants the shooter, and not only a branch of that name.
  const named = startersIn(template).find(({ name }) => name === branch.toLowerCase());
  const starter = typedStarter ?? named?.name ?? DEFAULT_STARTER;
  const files = newProject(template, basename(PROJECT_FOLDER), starter);
  const commit = repository.commit(files, MESSAGE, repository.commitOf('HEAD'));
  // Git ignores what prepare.js wrote, so it would stay on the disk.
  rmSync(join(PROJECT_FOLDER, 'tools/create/dist'), { recursive: true, force: true });
  repository.git('switch', '--no-overwrite-ignore', '--create', branch, commit);
  console.log(
    `Left behind: ${leftBehind(template, files)}\n\n` +
      `You are on the new branch "${branch}", with the ${starter} starter and a new README. ` +
      '`git switch -` goes back to everything as it was.\n\n' +
      `  npm start\n  git push -u origin ${branch}\n\n` +
      'Then make it yours: docs/sample-game.md shows where everything is.',
  );
  const unsolved = unsolvedIn(files).sort((a, b) => Number(a) - Number(b));
  if (unsolved.length === 0) return;
  console.log(
    `\nYour game has your own code, in which these are still marked TODO: ${unsolved.join(', ')}.`,
  );
}

await runCommand(jam);
