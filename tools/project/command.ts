// What the commands behind `npm run` share: where things are, and how a refusal is reported.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROJECT_FOLDER = resolve(fileURLToPath(import.meta.url), '../../..');

/** A problem that the user can mend. Its message says how, and is shown without a stack. */
export class UserError extends Error {}

/** npm runs scripts in the project's folder, but a typed path starts from where it was typed. */
export function typedPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? '.', path);
}

/** Calls `command` with the words that were typed after the script's name. */
export async function runCommand(command: (...words: string[]) => unknown): Promise<void> {
  try {
    await command(...process.argv.slice(2));
  } catch (error) {
    // The system's own errors, such as a folder that cannot be written, name their path.
    const isPlain = error instanceof UserError || (error instanceof Error && 'syscall' in error);
    console.error(isPlain ? error.message : error);
    process.exitCode = 1;
  }
}
