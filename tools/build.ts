// `npm run build`: `vite build` with any options that were typed, and then the game's type errors.
import { spawnSync } from 'node:child_process';
import { fileOfCommand } from './project/programs.js';
import { reportTypeErrors } from './project/type-errors.ts';

/** The calls inside the bundler, which would bury the message that says what to mend. */
const BUNDLER_STACK = /(\n +at .*node_modules.*)+(\n +errors: .*\n *\})?/g;

const words = [fileOfCommand('vite'), 'build', ...process.argv.slice(2)];
const { status, stderr } = spawnSync(process.execPath, words, {
  stdio: ['inherit', 'inherit', 'pipe'],
  encoding: 'utf8',
  maxBuffer: Infinity,
});
process.stderr.write(stderr.replace(BUNDLER_STACK, ''));
if (status === 0) reportTypeErrors();
else process.exitCode = 1;
