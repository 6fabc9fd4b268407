// Writes the `exercises` and `solutions` branches. A branch with anybody's own commits stays put.
import { EXERCISES } from '../../course/index.ts';
import { ANSWERS_FILE } from '../../course/written.ts';
import type { Files } from '../project/files.ts';
import type { Repository } from '../project/repository.ts';
import { makeHandout } from './handout.ts';

/** Makes or updates both from HEAD. Returns the names of those that it had to leave alone. */
export function writeBranches(repository: Repository): string[] {
  const finished = repository.read('HEAD');
  const tipOf = (name: string): string | undefined =>
    // Work that was pushed from another computer counts too.
    repository.commitOf(`refs/heads/${name}`) ?? repository.commitOf(`refs/remotes/origin/${name}`);
  // An update leaves this file as it was handed out, so that a pull never conflicts with a student's
  // answers. The student's own commands add any new questions.
  const tip = tipOf('exercises');
  const answers = tip && repository.isGenerated(tip) && repository.read(tip).get(ANSWERS_FILE);
  const handoutWith = (solved: number[]): Files => {
    const files = makeHandout(finished, solved);
    return answers ? files.set(ANSWERS_FILE, answers) : files;
  };
  const starter = handoutWith([]);
  const leftAlone: string[] = [];

  const write = (name: string, makeTip: (earlier?: string) => string): void => {
    const local = repository.commitOf(`refs/heads/${name}`);
    const earlier = tipOf(name);
    if (!earlier || repository.isGenerated(earlier)) {
      repository.git('branch', '--force', name, makeTip(earlier));
      return;
    }
    if (!local) repository.git('branch', '--track', name, `origin/${name}`);
    leftAlone.push(name);
  };

  const first = repository.commit(starter, 'Start the exercises');
  let base = first;
  write('exercises', (earlier) => {
    if (!earlier) return base;
    // An update goes on top of what was handed out, so that students can pull it.
    const unchanged = repository.git('diff', '--name-only', earlier, first, '--') === '';
    return (base = unchanged
      ? earlier
      : repository.commit(starter, 'Update the exercises', earlier));
  });
  const numbers = EXERCISES.map(({ number }) => number);
  write('solutions', () =>
    EXERCISES.reduce(
      (parent, { number, title }, at) =>
        repository.commit(
          handoutWith(numbers.slice(0, at + 1)),
          `Solve exercise ${number}: ${title}`,
          parent,
        ),
      base,
    ),
  );
  return leftAlone;
}
