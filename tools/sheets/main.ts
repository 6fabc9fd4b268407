// `npm run sheets <from> <to>`: packs a folder of images into sprite sheets, by hand.
import { resolve } from 'node:path';
import { packFolder } from './pack-folder.ts';

const USAGE = `Packs every PNG in a folder into sprite sheets, or brings earlier sheets up to date.

  npm run sheets art/hero public/hero         writes public/hero/sheet.png and sheet.json
  npm run sheets art/hero public/hero.json    writes public/hero.png and hero.json

The images of your maps do not need this: npm run build packs them.`;

/** One line that rewrites itself in a terminal. A log gets a line for each quarter. */
function showProgress(step: string, done: number, total: number): void {
  const { isTTY } = process.stdout;
  const marks = isTTY ? 100 : 4;
  if (Math.floor((done * marks) / total) === Math.floor(((done - 1) * marks) / total)) return;
  process.stdout.write(`${step}: ${done} of ${total}${isTTY && done < total ? '\r' : '\n'}`);
}

// npm runs scripts in the project's top folder, but paths are meant from where they were typed.
const paths = process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? '', path));
if (paths.length === 2) {
  try {
    console.log(packFolder(paths[0], paths[1], showProgress).join('\n'));
  } catch (error) {
    console.error(`${(error as Error).message}\nThe sheets were not updated.`);
    process.exitCode = 1;
  }
} else {
  console.error(USAGE);
  process.exitCode = 1;
}
