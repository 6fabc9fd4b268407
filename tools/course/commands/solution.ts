// `npm run solution 5` prints an exercise's solution. It changes no file.
import { PROJECT_FOLDER, runCommand, UserError } from '../../project/command.ts';
import { textOf, type Files } from '../../project/files.ts';
import { Repository } from '../../project/repository.ts';
import { exerciseNamed, isHandout, readWork } from '../project.ts';
import { findFunction } from '../source.ts';

function readSolutions(): Files | undefined {
  if (!isHandout()) return readWork();
  const repository = Repository.open(PROJECT_FOLDER);
  const commit =
    repository?.commitOf('refs/heads/solutions') ??
    repository?.commitOf('refs/remotes/origin/solutions');
  return commit ? repository?.read(commit) : undefined;
}

await runCommand((word) => {
  const exercise = exerciseNamed(word, 'solution');
  const { number, title, mapObject } = exercise;
  const files = readSolutions();
  const found = files && findFunction(files, exercise);
  if (!files || !found) {
    throw new UserError(
      `This copy was handed out without solutions: it has no "solutions" branch.\nTry npm run hint ${number}, or ask your teacher.`,
    );
  }
  console.log(`${number}. ${title}\n\nIn ${found.file}:\n\n${found.code}\n`);
  if (!mapObject) return;
  console.log(
    `In ${mapObject.file}:\n\n${textOf(files, mapObject.file).match(mapObject.pattern)?.join('')}`,
  );
});
