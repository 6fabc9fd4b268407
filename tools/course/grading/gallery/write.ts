// Writes the gallery of final projects: a page that opens with no network, and a script for each game.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withStyle } from '../../../../course-site/frame.ts';
import { NO_NAVIGATION } from '../../../../course-site/player/messages.ts';
import { servedFiles } from '../../../../course-site/player/served.ts';
import settings from '../../../../course/settings.ts';
import { isListed } from '../../../create/contents.ts';
import { removeMarkers } from '../../../create/new-project.ts';
import { hashOf } from '../../../plugin/public-folder.ts';
import { PROJECT_FOLDER } from '../../../project/command.ts';
import { readFolder, type Files } from '../../../project/files.ts';
import { ABOUT_FILE, isGameCode, readAbout } from '../../../project/game-zip.ts';
import { readStudent, STUDENT_FILE } from '../../../project/student.ts';
import { markup, trusted } from '../../markup.ts';
import { decode, sourcesOf } from '../../work.ts';
import { sortByStudent, type Copy, type Find, type HandIn } from '../class/students.ts';
import { findSubmissions } from '../class/submissions.ts';
import { unusedPaths } from '../gradebook/folder.ts';
import type { Marks } from '../gradebook/marks.ts';
import { bundlePage, dataScript, STYLE } from '../report/write.ts';
import { bundleGame } from './bundle.ts';
import { NO_GAME, recognizeGame } from './game-projects.ts';
import { readRubric } from './rubric.ts';
import type { Exhibit, Gallery, Game } from './score.ts';
import { studentPage } from './student-page.ts';

/** A zip from the playground has no engine, and runs on ours. */
const ENGINE = ['src/pivot2d.ts', 'src/engine/', 'src/kit/', 'src/debug/'];

type Read = Copy & Omit<Exhibit, 'student'>;

/** `path` has the submissions. Gives the path of the page, which is in `folder`. */
export async function writeGallery(
  path: string,
  folder: string,
  classId: string,
  marks: Marks,
): Promise<string> {
  const rubric = readRubric();
  const engine = readFolder(PROJECT_FOLDER, (it) => isListed(ENGINE, it));
  removeMarkers(engine);
  const [page, games] = unusedPaths(folder, ['gallery.html', 'gallery']);
  mkdirSync(games);

  const finds: Find<Read>[] = [];
  for (const { read, ...place } of findSubmissions(path, recognizeGame)) {
    try {
      const project = read && (await writeGame(read(), engine, games));
      finds.push({ ...place, project });
    } catch (error) {
      finds.push({ ...place, problem: `It cannot be read: ${(error as Error).message}.` });
    }
  }
  const exhibits = sortByStudent(finds, basename(path)).map(exhibitOf);
  for (const { student, title, problem } of exhibits)
    console.log(`${student.submission}: ${problem ?? title}`);

  const player = withStyle(
    await bundlePage(new URL('../../../../course-site/player/inside.ts', import.meta.url)),
  );
  writeFileSync(
    page,
    await pageOf({ classId, rubric, exhibits, savedMarks: marks.write(), player }),
  );
  return page;
}

async function writeGame(own: Files, engine: Files, folder: string): Promise<Read> {
  const title = own.has(ABOUT_FILE) ? readAbout(decode(own.get(ABOUT_FILE))) : 'Game';
  const game: Game = { main: '', files: {}, sources: {}, report: studentPage(own) };
  let problem: string | undefined;
  try {
    game.main = await bundleGame(own.has('src/pivot2d.ts') ? own : new Map([...engine, ...own]));
    const served = servedFiles(own).set('index.html', own.get('index.html') ?? new Uint8Array());
    for (const [path, bytes] of served) game.files[path] = Buffer.from(bytes).toString('base64');
  } catch (error) {
    problem = `It cannot be played. ${(error as Error).message}`;
  }
  // The game's own code comes first, and then what the student has changed in the engine.
  const changed = [...sourcesOf(own)].filter(([path, text]) => text !== decode(engine.get(path)));
  changed.sort(([a], [b]) => Number(isGameCode(b)) - Number(isGameCode(a)));
  game.sources = Object.fromEntries(changed);

  const fingerprint = hashOf([...own].flat());
  const script = `${basename(folder)}/${fingerprint}.js`;
  writeFileSync(
    join(folder, basename(script)),
    `document.currentScript.game = ${JSON.stringify(game)};`,
  );
  return {
    title,
    fingerprint,
    script,
    problem,
    signature: readStudent(decode(own.get(STUDENT_FILE))),
  };
}

/** Of several copies, the last that plays is shown. */
function exhibitOf({ student, copies, problem = NO_GAME }: HandIn<Read>): Exhibit {
  const shown = copies.findLast(({ project }) => !project.problem) ?? copies.at(-1);
  if (!shown) return { student, title: '', fingerprint: '', problem };
  const remarks = copies
    .filter(({ project }) => project.fingerprint !== shown.project.fingerprint)
    .map(({ path }) => `Two copies differ. ${shown.path} is shown, and not ${path}.`);
  const submission = remarks.length > 0 ? shown.path : student.submission;
  return {
    ...shown.project,
    student: { ...student, submission, remarks: [...remarks, ...student.remarks] },
  };
}

async function pageOf(gallery: Gallery): Promise<string> {
  const { script, style } = await bundlePage(new URL('./main.ts', import.meta.url));
  return markup`<!doctype html>
<html lang="en"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${NO_NAVIGATION}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Gallery: ${settings.title}</title><link rel="icon" href="data:,"><style>${trusted(STYLE + style)}</style>
<body>${trusted(readFileSync(fileURLToPath(new URL('./body.html', import.meta.url)), 'utf8'))}
${dataScript(gallery)}
<script>${trusted(script)}</script>
`.text;
}
