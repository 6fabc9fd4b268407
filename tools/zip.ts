// `npm run zip`: builds the game and packs it as game.zip, ready to upload to itch.io.
// `npm run zip NAME.zip` writes another file.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { zipSync } from 'fflate';
import { build } from 'vite';
import { listFolder } from './project/files.ts';
import { reportTypeErrors } from './project/type-errors.ts';

const BUILD_FOLDER = 'dist';
/** itch.io refuses a browser game with more files than this. */
const MOST_FILES = 1000;

/** What to do about too many files, with the folders that hold the most. */
function tooMany(paths: string[]): string {
  const counts = new Map<string, number>();
  for (const folder of paths.map(posix.dirname)) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  const fullest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, 5);
  return [
    `itch.io takes at most ${MOST_FILES} files, and this game has ${paths.length}. The most are in:`,
    ...fullest.map(([folder, count]) => `  ${folder}: ${count}`),
    'Move the art that the game does not use out of public/, or pack folders of frames into one',
    'sheet each with `npm run sheets`. Other hosts take the zip as it is.',
  ].join('\n');
}

async function zipGame(zipFile = 'game.zip'): Promise<void> {
  if (!zipFile.endsWith('.zip')) throw new Error(`Give a name that ends in .zip, not ${zipFile}.`);
  await build({ logLevel: 'warn' });
  const paths = listFolder(BUILD_FOLDER, { isSkipped: (path) => path.endsWith('.DS_Store') });
  const files = paths.map((path) => [path, readFileSync(join(BUILD_FOLDER, path))] as const);
  const zip = zipSync(Object.fromEntries(files));
  writeFileSync(zipFile, zip);
  console.log(`${zipFile}: ${paths.length} files, ${Math.ceil(zip.length / 1000)} kB.`);
  if (paths.length > MOST_FILES) throw new Error(tooMany(paths));
  console.log(
    'On itch.io, make an HTML project, upload this, and mark it as played in the browser.',
  );
  reportTypeErrors();
}

try {
  await zipGame(process.argv[2]);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
