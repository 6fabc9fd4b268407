#!/usr/bin/env node
// The `create-pivot2d` command. Plain JavaScript, because Node 20 cannot run TypeScript unaided.
import { fileURLToPath } from 'url';
import { nodeFault, stop } from '../project/machine.js';
import { runFile } from '../project/programs.js';

stop(nodeFault(process.versions.node));
runFile(fileURLToPath(new URL('./create.ts', import.meta.url)), process.argv.slice(2));
