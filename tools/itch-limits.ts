// What itch.io accepts as a browser game, once it has unpacked the zip.
import { posix } from 'node:path';

const MOST_FILES = 1000;
const LONGEST_PATH = 240;
const MEGABYTE = 1e6;
const MOST_MEGABYTES = { file: 200, all: 500 };

/** `sizes` has the bytes of each file, by its path. Throws with the remedy for each broken limit. */
export function checkItchLimits(sizes: Map<string, number>): void {
  const paths = [...sizes.keys()];
  const problems = paths.length > MOST_FILES ? [tooManyFiles(paths)] : [];
  for (const [path, bytes] of sizes) {
    if (path.length > LONGEST_PATH) {
      problems.push(`itch.io takes paths of at most ${LONGEST_PATH} characters. Shorten ${path}`);
    }
    if (bytes > MOST_MEGABYTES.file * MEGABYTE) {
      problems.push(
        `itch.io takes at most ${MOST_MEGABYTES.file} MB a file, and ${path} has ${megabytes(bytes)}. Compress or split it.`,
      );
    }
  }
  const total = [...sizes.values()].reduce((sum, bytes) => sum + bytes, 0);
  if (total > MOST_MEGABYTES.all * MEGABYTE) {
    const largest = [...sizes].sort((a, b) => b[1] - a[1]).slice(0, 5);
    problems.push(
      `itch.io takes at most ${MOST_MEGABYTES.all} MB in all, and this game has ${megabytes(total)}. Compress or remove the largest:`,
      ...largest.map(([path, bytes]) => `  ${path}: ${megabytes(bytes)}`),
    );
  }
  if (problems.length > 0)
    throw new Error([...problems, 'Other hosts take the zip as it is.'].join('\n'));
}

function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / MEGABYTE)} MB`;
}

function tooManyFiles(paths: string[]): string {
  const counts = new Map<string, number>();
  for (const folder of paths.map(posix.dirname)) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  const fullest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, 5);
  return [
    `itch.io takes at most ${MOST_FILES} files, and this game has ${paths.length}. The most are in:`,
    ...fullest.map(([folder, count]) => `  ${folder}: ${count}`),
    'Move the art that the game does not use out of public/, or pack folders of frames into one',
    'sheet each with `npm run sheets`.',
  ].join('\n');
}
