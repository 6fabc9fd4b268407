// Runs each check in a new JavaScript context, which has the language and nothing else: no files, no
// network and no timers. Only text goes in and comes out, because any object from outside would lead
// to the rest of Node.
const { constants, createContext, Script } = process.getBuiltinModule('node:vm');
const { parentPort } = process.getBuiltinModule('node:worker_threads');

/** By their text. A class is marked with the same few checks. */
const checks = new Map();
const MOST_CHECKS = 40;

parentPort?.on('message', (/** @type {import('./check-process.js').Request} */ request) => {
  const { check, script, scriptName, job } = request;
  if (checks.size > MOST_CHECKS) checks.clear();
  if (!checks.has(check)) checks.set(check, new Script(check));
  const context = createContext(constants.DONT_CONTEXTIFY, {
    codeGeneration: { strings: false, wasm: false },
    // Promises get a queue of their own, so what an answer leaves waiting there never runs.
    microtaskMode: 'afterEvaluate',
  });
  const run = checks.get(check).runInContext(context);
  const answers = new Script(script, { filename: scriptName }).runInContext(context);
  parentPort.postMessage(run(answers, job));
});

// An `async` answer may fail with nobody waiting for it.
process.on('unhandledRejection', () => {});
