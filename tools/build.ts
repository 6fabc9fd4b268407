// `npm run build`: `vite build` with any options that were typed, and then the game's type errors.
import { spawnSync } from 'node:child_process';
import { fileOfCommand } from './project/programs.js';
import { reportTypeErrors } from './project/type-errors.ts';

const words = [fileOfCommand('vite'), 'build', ...process.argv.slice(2)];
const { status } = spawnSync(process.execPath, words, { stdio: 'inherit' });
if (status === 0) reportTypeErrors();
else process.exitCode = 1;
