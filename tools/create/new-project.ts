// Makes a new game's files from those of this repository, of a fork or of a handout.
import { randomUUID } from 'node:crypto';
import { GAME } from '../../template/game.ts';
import { OUR_FILES, OUR_SCRIPTS } from '../../template/ours.ts';
import { EXAMPLE_ART } from '../plugin/example-art.ts';
import { setText, textOf, type Files } from '../project/files.ts';
import { STUDENT_FILE } from '../project/student.ts';
import { addWhatIsNeeded, inside, isListed, only } from './contents.ts';
import { zipExampleArt } from './example-art.ts';
import { PACKAGE_FILES, packageName, scriptsOf, writePackage } from './package.ts';
import { DEFAULT_STARTER, putInStarter } from './starters.ts';

/** The files here take the place of the project's own. A handout keeps here all that only a game needs. */
export const GAME_FOLDER = 'template/game/';
const GAME_ID_FILE = 'src/game-id.ts';

/** Is it in one of Pivot2D's own places, and so not something that the owner of a fork added? */
export function isOurs(path: string): boolean {
  return [GAME.files, OUR_FILES, PACKAGE_FILES].some((list) => isListed(list, path));
}

/** The project as a new game sees it. */
export function withGameFolder(project: Files): Files {
  return new Map([...project, ...inside(project, GAME_FOLDER)]);
}

export function newProject(project: Files, name: string, starter = DEFAULT_STARTER): Files {
  const source = withGameFolder(project);
  // Only a student, who comes from a handout, needs the final project's brief and a name.
  const students = project.has('course/starters.json')
    ? ['docs/final-project.md', 'docs/playground.md', STUDENT_FILE]
    : [];
  const listed = [...GAME.files, ...students];
  const files = only(source, (path) => isListed(listed, path) || !isListed(OUR_FILES, path));
  putInStarter(files, source, starter);
  if (!files.has(EXAMPLE_ART)) files.set(EXAMPLE_ART, zipExampleArt(source));

  const added = Object.entries(scriptsOf(project)).filter(
    ([script]) => !(script in GAME.scripts) && !OUR_SCRIPTS.includes(script),
  );
  const scripts = { ...GAME.scripts, ...Object.fromEntries(added) };
  addWhatIsNeeded(files, source, scripts);
  writePackage(files, project, name, scripts);

  giveOwnSaveKey(files, name);
  removeMarkers(files);
  const title = name.replace(/[^\p{Letter}\p{Mark}\d-]+/gu, ' ').trim() || 'Game';
  if (starter.toLowerCase() === 'blank') giveTitle(files, title);
  setText(files, 'README.md', `# ${title}\n\n${textOf(files, 'README.md')}\n${listOfDocs(files)}`);
  return files;
}

/** What `newProject` needs of our own files to make these starters, by their paths in a game. */
export function neededForGames(project: Files, starters: string[]): Files {
  const ours = only(project, isOurs).set(EXAMPLE_ART, zipExampleArt(project));
  const games = starters.map((starter) => newProject(ours, 'game', starter));
  const folders = starters.map((starter) => `starters/${starter}/`);
  const isNeeded = (path: string): boolean =>
    isListed(folders, path) || games.some((game) => game.has(path));
  const packageFiles = only(games[0], (path) => PACKAGE_FILES.includes(path));
  return new Map([...only(withGameFolder(ours), isNeeded), ...packageFiles]);
}

/** The blank starter has no title of its own. `title` holds no mark that needs escaping. */
function giveTitle(files: Files, title: string): void {
  for (const path of ['index.html', 'src/game/index.ts']) {
    setText(files, path, textOf(files, path).replace('New Game', title));
  }
}

/** The folder's name is not enough: itch.io keeps the saves of every "my-game" in one place. */
function giveOwnSaveKey(files: Files, name: string): void {
  const id = `${packageName(name).slice(0, 40)}-${randomUUID().slice(0, 8)}`;
  const [comment] = textOf(files, GAME_ID_FILE).split('export ');
  setText(files, GAME_ID_FILE, `${comment}export const GAME_ID = '${id}';\n`);
}

/** Removes the marks of all exercises but the `kept` ones. Each is a line in a function's comment. */
export function removeMarkers(files: Files, kept: readonly number[] = []): void {
  const goes = (line: string): boolean => {
    const [star, tag, number] = line.trim().split(' ');
    return star === '*' && tag === '@exercise' && !kept.includes(Number(number));
  };
  for (const path of files.keys()) {
    const text = /^src\/.*\.ts$/.test(path) ? textOf(files, path) : '';
    const lines = text.includes('@exercise') ? text.split('\n') : [];
    if (lines.some(goes)) setText(files, path, lines.filter((line) => !goes(line)).join('\n'));
  }
}

/** The README's last section. */
function listOfDocs(files: Files): string {
  const pages = [...files.keys()].filter((path) => /^(docs|tiled)\/.*\.md$/.test(path)).sort();
  const items = pages.map((page) => {
    const title = /^# (.*)/m.exec(textOf(files, page))?.[1] ?? page;
    return `- [${title}](${encodeURI(page)})\n`;
  });
  return `## Docs\n\n${items.join('')}`;
}
