// Proves that no check can be passed by accident, and that none fails a right answer by accident.
import { describe, expect, test } from 'vitest';
import { loadAnswer } from '../../course/checking/load.ts';
import { ALL_EXERCISES } from '../../course/index.ts';
import { bundleAnswer } from '../../tools/course/bundle.ts';
import { STUDENT_SEED } from '../../tools/course/judge.ts';
import { Project } from '../../tools/course/project.ts';
import { isWork } from '../../tools/course/work.ts';
import { behaviourOf } from './behaviour.ts';
import { verdictHere } from './here.ts';
import { mutantsOf } from './mutate.ts';
import { find, solved, starter, withAnswer, withCode } from './support.ts';

const SEEDS = Array.from({ length: 100 }, (_, seed) => seed);
const work = new Map([...solved].filter(([path]) => isWork(path)));

function behaviourIn(project, number) {
  let steps = 0;
  const hooks = {
    step() {
      if (++steps > 1e8) throw new Error('It does not end.');
    },
    call: (_, given, mine) => mine(...given),
  };
  try {
    return behaviourOf(number, loadAnswer((0, eval)(bundleAnswer(number, project)), number, hooks));
  } catch (error) {
    return [String(error)];
  }
}

describe.each(ALL_EXERCISES)('exercise $number', async ({ number, folder }) => {
  const { right, wrong } = (await import(`../../course/${folder}/answers.ts`)).default;
  const statesOf = async (project, seeds) =>
    (await Promise.all(seeds.map((seed) => verdictHere(number, project, seed)))).map(
      (it) => it.state,
    );

  test('every mutant of the solution that behaves differently fails', async () => {
    const wanted = behaviourIn(new Project(work), number);
    expect(wanted[0]).not.toContain('Error');
    expect(behaviourIn(new Project(starter), number)).not.toEqual(wanted);
    // The table of exercise 3 has entries that the student does not write.
    const given = number === 3 ? find(starter, number).code : '';
    const mutants = mutantsOf(find(solved, number).code).filter(
      ({ line }) => !given.includes(line),
    );

    expect(mutants.length).toBeGreaterThan(5);
    const escaped = [];
    for (const { code, change } of mutants) {
      const project = new Project(withCode(work, number, code));
      if (!(await statesOf(project, [STUDENT_SEED])).includes('solved')) continue;
      if (behaviourIn(project, number).some((it, at) => it !== wanted[at])) escaped.push(change);
    }
    expect(escaped).toEqual([]);
  });

  test('every listed right answer passes under 100 seeds', async () => {
    for (const body of [undefined, ...right]) {
      const project = new Project(withAnswer(work, number, body));
      // Exercise 3 has no random cases.
      expect(new Set(await statesOf(project, number === 3 ? [0] : SEEDS)), body).toEqual(
        new Set(['solved']),
      );
    }
  });

  test('every listed wrong answer fails under other seeds too', async () => {
    for (const { body } of wrong) {
      const project = new Project(withAnswer(work, number, body));
      expect(await statesOf(project, SEEDS.slice(1, 6)), body).not.toContain('solved');
    }
  });
});

test("a table of all that the student's own check asks fails under another seed", async () => {
  const spy = new Project(
    withAnswer(
      work,
      6,
      '(globalThis.asked ??= {})[[top, pivotY]] = top + pivotY;\nreturn top + pivotY;',
    ),
  );
  await verdictHere(6, spy, STUDENT_SEED);
  const table = new Project(withAnswer(work, 6, 'return globalThis.asked[[top, pivotY]];'));
  expect((await verdictHere(6, table, STUDENT_SEED)).state).toBe('solved');
  expect((await verdictHere(6, table, 12345)).state).toBe('failed');
});
