// A game's zip, as the playground and `npm run submit` write it. The top of the zip is the built game,
// so it plays on itch.io. The folder source/ is laid out as a project is.

export const SOURCE_FOLDER = 'source/';
/** These two are in that folder. The report is the page that a student writes about the game. */
export const ABOUT_FILE = 'project.json';
export const REPORT_FILE = 'REPORT.md';

/** Format 1. Later releases must go on reading it. */
export function writeAbout(title: string): string {
  return `${JSON.stringify({ version: 1, title }, null, 2)}\n`;
}

/** Gives the game's title. Throws if the file is damaged, or is from a later release. */
export function readAbout(json: string): string {
  let about: { version?: unknown; title?: unknown } | undefined;
  try {
    about = JSON.parse(json);
  } catch {
    // The message below is clearer than the parser's.
  }
  if (typeof about?.version !== 'number') throw new Error(`Its ${ABOUT_FILE} is damaged`);
  if (about.version > 1) throw new Error('It was made by a later release of Pivot2D');
  return String(about.title ?? '').slice(0, 100) || 'Game';
}

/** Is this file the game's own code, and not Pivot2D's? The path is from the project's folder. */
export function isGameCode(path: string): boolean {
  return /^src\/(?!(engine|kit|debug)\/|pivot2d\.ts$).*(?<!\.test|\.d)\.(ts|js|json)$/.test(path);
}
