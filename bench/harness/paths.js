// Paths under bench/, wherever the command was started.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const inBench = (...parts) => join(fileURLToPath(new URL('..', import.meta.url)), ...parts);
