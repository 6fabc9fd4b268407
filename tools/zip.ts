// `npm run zip`: builds the game and packs it as game.zip, ready to upload to itch.io.
// `npm run zip NAME.zip` writes another file.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { zipSync } from 'fflate';
import { build } from 'vite';

const BUILD_FOLDER = 'dist';

/** By path inside the folder, with the forward slashes that a zip needs even on Windows. */
function filesIn(folder: string): Record<string, Uint8Array> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort();
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll(sep, '/'), readFileSync(join(folder, path))]),
  );
}

async function zipGame(zipFile = 'game.zip'): Promise<void> {
  if (!zipFile.endsWith('.zip')) throw new Error(`Give a name that ends in .zip, not ${zipFile}.`);
  await build({ logLevel: 'warn' });
  const files = filesIn(BUILD_FOLDER);
  const zip = zipSync(files);
  writeFileSync(zipFile, zip);
  console.log(
    `${zipFile}: ${Object.keys(files).length} files, ${Math.ceil(zip.length / 1000)} kB.`,
  );
  console.log(
    'On itch.io, make an HTML project, upload this, and mark it as played in the browser.',
  );
}

try {
  await zipGame(process.argv[2]);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
