// Finds out whose work is being handed in, for `npm run submit`.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { PROJECT_FOLDER } from './command.ts';
import {
  PROMPTS,
  readStudent,
  STUDENT_FILE,
  writeStudent,
  zipName,
  type Signature,
} from './student.ts';

/** `typed` is what follows the command. It asks only once, and keeps the answer in student.json. */
export async function sign(typed: string): Promise<Signature | undefined> {
  const path = join(PROJECT_FOLDER, STUDENT_FILE);
  const earlier = existsSync(path)
    ? readStudent(new TextDecoder().decode(readFileSync(path)))
    : undefined;
  const signature = signatureIn(typed, earlier) ?? earlier ?? (await askForSignature());
  if (signature) writeFileSync(path, writeStudent(signature));
  return signature;
}

/** Writes the zip into the project's folder, and tells the student. `stem` starts its name. */
export function writeSubmission(
  zip: Uint8Array,
  stem: string,
  typed: string,
  signature?: Signature,
): void {
  const path = join(PROJECT_FOLDER, `${zipName(stem, typed)}.zip`);
  writeFileSync(path, zip);
  const whose = signature
    ? `It is the work of ${`${signature.name} ${signature.id}`.trim()}. To change that`
    : 'It has no name in it. To add yours';
  console.log(`\nHand in this file (${Math.ceil(zip.length / 1000)} kB):\n\n  ${path}\n`);
  console.log(`${whose}: npm run submit NAME NUMBER`);
  console.log('If you change anything, save it and run this again.');
}

/** The words that were typed after the command. The last is an id if it has a digit or an "@". */
function signatureIn(typed: string, earlier?: Signature): Signature | undefined {
  const [, name, id] = /^(.+?)(?: (\S*[\d@]\S*))?$/.exec(typed.trim()) ?? [];
  return name ? { name, id: id ?? earlier?.id ?? '' } : undefined;
}

/** Undefined if there is nobody to ask, as in a script, or if the input ends before a name. */
async function askForSignature(): Promise<Signature | undefined> {
  if (!process.stdin.isTTY) return undefined;
  const input = createInterface({ input: process.stdin });
  // Unlike `question`, this also answers when the input ends.
  const lines = input[Symbol.asyncIterator]();
  const ask = async (prompt: string): Promise<string | undefined> => {
    process.stdout.write(`${prompt}: `);
    const { value, done } = await lines.next();
    if (done) console.log();
    return value?.trim();
  };
  let name: string | undefined = '';
  while (name === '') name = await ask(PROMPTS.name);
  const signature = name ? { name, id: (await ask(PROMPTS.id)) ?? '' } : undefined;
  input.close();
  return signature;
}
