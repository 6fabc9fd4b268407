// `npm run jam [BRANCH]`: turns a fork into a clean project, as one commit on a new branch.
import { rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { PROJECT_FOLDER, runCommand, UserError } from '../project/command.ts';
import { Repository } from '../project/repository.ts';
import { newProject, UNPACKABLE } from './starter.ts';

const MESSAGE = 'Start a new game\n\nLeave out the course, the lab and the benchmark.';

function refuseUncommittedWork(repository: Repository): void {
  const changes = repository.git('status', '--short', '--untracked-files=normal');
  if (!changes) return;
  throw new UserError(
    `This work is not committed, so nothing was changed:\n\n${changes}\n\n` +
      'To take it along, run `git add .` and `git commit -m "My work"`. Then try again.',
  );
}

function jam(branch = 'jam', ...extra: string[]): void {
  const repository = Repository.open(PROJECT_FOLDER);
  if (!repository) {
    throw new UserError(
      'This needs git, and a folder that git has cloned. Without them, make the project in a ' +
        'new folder:\n\n  node tools/create/bin.js ../my-game',
    );
  }
  if (extra.length > 0 || repository.ask('check-ref-format', '--branch', branch) !== branch) {
    throw new UserError('Name the branch with one word, for example: npm run jam my-game');
  }
  // A teammate's branch counts too: a second one of its name could not be pushed.
  if (repository.git('for-each-ref', `refs/heads/${branch}`, `refs/remotes/*/${branch}`)) {
    throw new UserError(
      `There is already a branch "${branch}". Go to it with \`git switch ${branch}\`, ` +
        'or name another: npm run jam my-game',
    );
  }
  refuseUncommittedWork(repository);

  const files = newProject(repository.read('HEAD'), basename(PROJECT_FOLDER));
  const commit = repository.commit(files, MESSAGE, repository.commitOf('HEAD'));
  rmSync(join(PROJECT_FOLDER, dirname(UNPACKABLE)), { recursive: true, force: true });
  repository.git('switch', '--no-overwrite-ignore', '--create', branch, commit);
  console.log(
    `You are on the new branch "${branch}", in a clean project. ` +
      '`git switch -` goes back to everything as it was.\n\n' +
      `  npm start\n  git push -u origin ${branch}\n\n` +
      'Then make it yours: docs/first-game.md shows how.',
  );
}

await runCommand(jam);
