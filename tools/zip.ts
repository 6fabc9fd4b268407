// `npm run zip`: builds the game and packs it as game.zip, ready to upload to itch.io.
// `npm run zip NAME.zip` writes another file.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { build } from 'vite';
import { checkItchLimits } from './itch-limits.ts';
import { listFolder } from './project/files.ts';
import { reportTypeErrors } from './project/type-errors.ts';

const BUILD_FOLDER = 'dist';
async function zipGame(zipFile = 'game.zip'): Promise<void> {
  if (!zipFile.endsWith('.zip')) throw new Error(`Give a name that ends in .zip, not ${zipFile}.`);
  await build({ logLevel: 'warn' });
  const paths = listFolder(BUILD_FOLDER, { isSkipped: (path) => path.endsWith('.DS_Store') });
  const files = paths.map((path) => [path, readFileSync(join(BUILD_FOLDER, path))] as const);
  const zip = zipSync(Object.fromEntries(files));
  writeFileSync(zipFile, zip);
  console.log(`${zipFile}: ${paths.length} files, ${Math.ceil(zip.length / 1000)} kB.`);
  checkItchLimits(new Map(files.map(([path, bytes]) => [path, bytes.length])));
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
