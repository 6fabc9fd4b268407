// Checks answers in this process, with no type errors. It is for tests of very many trusted answers.
import { constants, createContext, runInContext } from 'node:vm';
import { bundleCheck } from '../../tools/course/bundle-check.ts';
import { judge } from '../../tools/course/judge.ts';
import { Project } from '../../tools/course/project.ts';
import { exercise, starter } from './support.ts';

const course = new Project(starter);
const realms = new Map();

async function openRealm(number) {
  const context = createContext(constants.DONT_CONTEXTIFY);
  const run = runInContext(await bundleCheck(exercise(number), course), context);
  return ({ script, ...job }) =>
    JSON.parse(run(runInContext(script, context), JSON.stringify(job)));
}

export async function verdictHere(number, work, seed = 0) {
  if (!realms.has(number)) realms.set(number, openRealm(number));
  const run = await realms.get(number);
  return judge(exercise(number), work, { seed, run, compilerFor: () => () => [] });
}
