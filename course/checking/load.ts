// Runs the scripts that tools/course/bundle.ts makes.
import type { AnyFunction, Hooks } from '../exercise.ts';

/** What a stack calls the script. */
export const SCRIPT_NAME = 'answer.js';

type Exports = Record<string, AnyFunction>;
/** What an answer needs of one file. Its imports are places in the same list of modules. */
type Module = [
  imports: [name: string, module: number][],
  run: (exports: Exports, require: (name: string) => Exports, hooks: Hooks) => void,
];

/** The value of a script: by exercise number, an answer's modules. The first has the function. */
export type AnswerScript = Record<number, Module[]>;

/** Gives one exercise's function. Its calls of the others go through `hooks`. */
export function loadAnswer(script: AnswerScript, number: number, hooks: Hooks): AnyFunction {
  // Another exercise is loaded only if the hooks want it, so that its mistakes stay its own.
  const others: Record<string, AnyFunction> = {};
  for (const [key, modules] of Object.entries(script)) {
    let loaded: AnyFunction | undefined;
    others[key] = (...given) => (loaded ??= loadModules(modules, own))(...given);
  }
  const own: Hooks = {
    step: hooks.step,
    call: (called, given) => hooks.call(called, given, others[called], others[called]),
  };
  return loadModules(script[number], own);
}

function loadModules(modules: Module[], hooks: Hooks): AnyFunction {
  const loaded: Exports[] = [];
  function load(at = -1): Exports {
    // A list of exports may name files that the answer does not need.
    if (at < 0) return {};
    if (loaded[at]) return loaded[at];
    const [imports, run] = modules[at];
    run((loaded[at] = {}), (name) => load(new Map(imports).get(name)), hooks);
    return loaded[at];
  }
  return load(0).$answer;
}
