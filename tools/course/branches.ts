// Writes the `exercises` and `solutions` branches. A branch with anybody's own commits stays put.
import { ALL_EXERCISES, EXERCISES } from '../../course/index.ts';
import { ANSWERS_FILE } from '../../course/written.ts';
import type { Files } from '../project/files.ts';
import type { Repository } from '../project/repository.ts';
import { makeHandout, withSolved } from './handout.ts';
import { startersOf } from './work.ts';

/** Makes or updates both from HEAD. Returns the names of those that it had to leave alone. */
export function writeBranches(repository: Repository): string[] {
  const finished = repository.read('HEAD');
  const tipOf = (name: string): string | undefined =>
    // Work that was pushed from another computer counts too.
    repository.commitOf(`refs/heads/${name}`) ?? repository.commitOf(`refs/remotes/origin/${name}`);
  // An update leaves alone what students write in, so that a pull never conflicts with their work:
  // the answers, and the exercises that are no longer set. catch-up.ts does the rest, in their copy.
  const tip = tipOf('exercises');
  const handedOut: Files = tip && repository.isGenerated(tip) ? repository.read(tip) : new Map();
  const answers = handedOut.get(ANSWERS_FILE);
  const numbers = EXERCISES.map(({ number }) => number);
  const wasSet = startersOf(handedOut)?.functions ?? {};
  const withdrawn = ALL_EXERCISES.filter(
    (it) => it.number in wasSet && !numbers.includes(it.number),
  );
  const withAnswers = (files: Files): Files => (answers ? files.set(ANSWERS_FILE, answers) : files);
  const starter = withAnswers(makeHandout(finished, [], EXERCISES, withdrawn));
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
  write('solutions', () =>
    EXERCISES.reduce(
      (parent, { number, title }, at) =>
        repository.commit(
          withAnswers(withSolved(starter, finished, numbers.slice(0, at + 1))),
          `Solve exercise ${number}: ${title}`,
          parent,
        ),
      base,
    ),
  );
  return leftAlone;
}
