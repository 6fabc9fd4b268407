// `npm run submit [NAME NUMBER]`: packs the built game and its source as one zip, for a teacher's gallery.
import { join, posix } from 'node:path';
import { zipSync } from 'fflate';
import { build } from 'vite';
import { PROJECT_FOLDER, runCommand } from './project/command.ts';
import { readFolder, setText, textOf, type Files } from './project/files.ts';
import { ABOUT_FILE, REPORT_FILE, SOURCE_FOLDER, writeAbout } from './project/game-zip.ts';
import { sign, writeSubmission } from './project/signature.ts';
import { STUDENT_FILE } from './project/student.ts';

const SOURCE = /^((src|public|tiled)\/|(index\.html|package\.json)$)/;
const PICTURE = /\.(png|jpe?g|gif|webp)$/i;

/** Only what is listed, so that nothing private goes along. */
function readSource(): Files {
  const isReport = (path: string): boolean => path.toLowerCase() === REPORT_FILE.toLowerCase();
  const [report] = readFolder(PROJECT_FOLDER, isReport).values();
  const page = new TextDecoder().decode(report);
  const isShown = (name: string): boolean => page.includes(name) || page.includes(encodeURI(name));
  const files = readFolder(
    PROJECT_FOLDER,
    (path) =>
      SOURCE.test(path) ||
      path === STUDENT_FILE ||
      (PICTURE.test(path) && isShown(posix.basename(path))),
  );
  if (report) files.set(REPORT_FILE, report);
  else
    console.warn(
      `There is no ${REPORT_FILE} beside package.json, so the zip has no page about the game.`,
    );
  const { name } = JSON.parse(textOf(files, 'package.json'));
  setText(files, ABOUT_FILE, writeAbout(name));
  return files;
}

/** A game that does not build is still handed in, since its source may earn marks. */
async function buildGame(): Promise<Files> {
  try {
    await build({ logLevel: 'warn' });
    return readFolder(join(PROJECT_FOLDER, 'dist'), () => true);
  } catch (error) {
    console.error(
      `${(error as Error).message}\n\nThe game does not build, so the zip has only its source.`,
    );
    process.exitCode = 1;
    return new Map();
  }
}

await runCommand(async (...words) => {
  const typed = words.join(' ');
  const signature = await sign(typed);
  const files = await buildGame();
  for (const [path, bytes] of readSource()) files.set(SOURCE_FOLDER + path, bytes);
  writeSubmission(zipSync(Object.fromEntries(files)), 'project', typed, signature);
});
